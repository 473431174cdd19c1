"""The editor that logs a game at a real table. Its draft holds the MatchLog and the selected move's index, if any."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from datetime import date
from itertools import product

import attrs

import notation
from apsaras_core import HAND_SIZE, Color, Position, Score
from apsaras_core.messages import Phrase

from ..i18n import localize
from ..messages import phrase
from ..schema import Arrow, Button, EditorPage, MoveData, Note, Setting
from ..table.choices import legal_moves
from ..table.scenes import SceneBuilder
from .controls import (
    Action,
    apsara_label,
    button,
    check_context,
    check_draft_length,
    color_setting,
    context_of,
    note,
    parse_records,
    setting,
    term_label,
    unavailable_action,
    untrusted_input,
)
from .illegal_tap import explain_tap
from .logged_moves import move_from_json, positions_as_known
from .lost_notes import ask_first, has_review_from, losses_between, review_size
from .round_log import MatchLog, loggable_moves
from .round_page import round_page, snapshot_after

_TAGS = ("Red", "Blue", "Event")
# A comment's field is named by the number of moves before it, and by its index there unless it is the first.
_COMMENT_FIELD = re.compile(r"comment\.(\d+)(?:\.(\d+))?")


def _serialize(book: MatchLog, selected: int | None) -> str:
    text = notation.dumps([*book.earlier, book.latest])
    return check_draft_length(
        json.dumps([text, book.shown, book.waiting, book.waiting_end, selected], ensure_ascii=False)
    )


def _deserialize(draft: str) -> tuple[MatchLog, int | None]:
    text, shown, waiting, end, selected = json.loads(check_draft_length(draft))
    *earlier, latest = parse_records(text)
    if latest.start.cells or selected not in (None, *range(len(latest.moves))):
        raise unavailable_action()
    waiting_moves = tuple(move_from_json(*each) for each in waiting)
    reveal = {name: str(card) for name, card in shown.items()}
    book = MatchLog(latest, tuple(earlier), reveal, waiting_moves, str(end))
    return book, None if selected is None else int(selected)


def start_form() -> list[Setting]:
    return [color_setting("starter", phrase("set.starter"))]


def new_draft(action: Action, sources: Sequence[notation.Record]) -> str:
    """Resume the log in `sources`. If they hold only rules, start a new log under those rules."""
    if any(each.moves or each.score or each.start.cells for each in sources):
        return _serialize(MatchLog.resumed(sources), None)
    with untrusted_input():
        starter = Color(action["starter"])
    return _serialize(MatchLog.new(starter, sources[0].rules, {"Date": date.today().isoformat()}), None)


def _apply_setting(book: MatchLog, name: str, value: str) -> MatchLog:
    kind, _, suffix = name.partition(".")
    if kind in _TAGS:
        return book.tagged(kind, value)
    if found := _COMMENT_FIELD.fullmatch(name):
        return book.commented(int(found[1]), int(found[2] or 0), value)
    if kind == "result":
        return book.ended(value)
    if suffix == "shown":
        return attrs.evolve(book, shown={**book.shown, kind: value})
    raise unavailable_action()


def _apply(book: MatchLog, selected: int | None, action: Action) -> tuple[MatchLog, int | None]:
    do, count = action["do"], len(book.latest.moves)
    if do == "move" and (selected is not None or not book.latest.termination):
        index = count if selected is None else selected
        return book.play(
            notation.parse_move(action["text"], positions_as_known(book.latest)[index]), index
        ), None
    if do == "select-move":
        return book, range(count)[int(action["index"])]
    if do == "set":
        book = _apply_setting(book, action["name"], action["value"])
        return book, None if action["name"] == "result" else selected
    if do in ("show", "explain-tap"):
        return book, selected
    if do == "take-back":
        return book.undo(), None
    if do == "next-round":
        return book.next_round(), None
    if do == "drop-waiting":
        return book.without_waiting(), None
    if do == "latest-move":
        return book, None
    raise unavailable_action()


def _move_list(record: notation.Record, positions: list[Position]) -> list[Button]:
    def entry(index: int) -> Button:
        move, before = record.moves[index], positions[index]
        label = localize(lambda lang: notation.format_move(move, before, words=lang))
        return Button(
            id=f"move-{index}",
            label=label,
            action={"do": "select-move", "index": str(index)},
            isPrimary=False,
        )

    return list(map(entry, range(len(record.moves))))


def _early_ending_setting(record: notation.Record) -> Setting:
    given_up = [notation.Termination(kind, color) for kind in ("resigns", "forfeits") for color in Color]
    points = (pair for pair in product(range(HAND_SIZE + 1), repeat=2) if sum(pair) <= HAND_SIZE)
    options: list[tuple[object, Phrase]] = [
        (None, phrase("set.no-early-ending")),
        *((each, term_label(each.phrase)) for each in given_up),
        *((f"agreed {Score(*pair)}", phrase("set.agreed", score=str(Score(*pair)))) for pair in points),
    ]
    ending = record.termination
    value = f"{ending} {record.score}" if ending and not ending.color else ending
    return setting("result", phrase("set.early"), value, options)


def _reveal_settings(book: MatchLog, revealed: notation.Record) -> list[Setting]:
    """Return a setting for each unknown card, and one for the score if more than one score is still possible."""
    unknown = (None, phrase("set.unknown"))
    settings = []
    for name, ways in book.ways_to_reveal().items():
        options = [
            (text, phrase("set.revealed-card", card=way.card, lotus=way.card.lotus(way.turned)))
            for text, way in ways.items()
            if way.card
        ]
        value = book.shown.get(name) if revealed.final.apsara(name).card else None
        # The setting's name is `shown` because saved drafts contain it.
        settings.append(setting(f"{name}.shown", apsara_label(name), value, [unknown, *options]))
    if len(scores := sorted(map(str, revealed.final.scores()))) > 1:
        options = [(score, term_label(score)) for score in scores]
        settings.append(setting("result", phrase("set.score"), revealed.score, [unknown, *options]))
    return settings


def _move_name(record: notation.Record, index: int) -> Phrase:
    """Name a move by its player and its move number in the record's text."""
    return phrase("log.move", color=record.states[index].mover, number=index // 2 + 1)


def _settings(book: MatchLog, record: notation.Record, count: int) -> list[Setting]:
    label = (
        phrase("set.comment", move=_move_name(record, count - 1)) if count else phrase("set.opening-comment")
    )
    return [
        *(
            setting(f"comment.{count}" + f".{number}" * bool(number), label, text, size="lines")
            for number, text in enumerate(book.comments(count) or [""])
        ),
        *(setting(tag, phrase(f"set.{tag.lower()}"), record.tags.get(tag)) for tag in _TAGS),
        *([] if record.final.is_over else [_early_ending_setting(record)]),
    ]


def _waiting_note(book: MatchLog) -> Note:
    if book.latest.final.is_over:
        return note(phrase("log.waiting.over", count=len(book.waiting)), "bad")

    def reason(lang: notation.Language) -> str:
        why = book.why_waiting(lang)
        return phrase("draft.sentence", clause=why).text(lang) if why else book.waiting_moves(lang)[0] + ":"

    return note(phrase("log.waiting", reason=reason, count=len(book.waiting)), "bad")


def _dice_note(position: Position) -> Note:
    dice = {color: [each.die for each in position.apsaras if each.color is color] for color in Color}
    return note(phrase("log.dice", red=dice[Color.RED], blue=dice[Color.BLUE]))


def _add_selected_move(page: EditorPage, move: MoveData, move_name: Phrase) -> None:
    page["arrows"] = [Arrow(animation=move["animation"], kind="bad")] if move["animation"] else []
    page["notes"] = [note(phrase("log.change", move=move_name), "good"), note(move["description"])]
    page["buttons"] = [button("latest-move")]


def _add_latest_move_controls(page: EditorPage, book: MatchLog, revealed: notation.Record) -> None:
    if book.waiting:
        page["notes"] = [_waiting_note(book)]
        page["buttons"].append(button("drop-waiting"))
    if revealed.final.is_over:
        page["boardSettings"] = _reveal_settings(book, revealed)
        page["notes"] += [] if revealed.score else [note(phrase("log.reveal"))]
    if revealed.moves or revealed.termination or book.earlier:
        page["buttons"].append(button("take-back"))
    else:
        page["notes"].append(note(phrase("log.begin")))


def _context(book: MatchLog, selected: int | None) -> dict[str, str]:
    position = positions_as_known(book.latest)[-1 if selected is None else selected]
    return context_of([*book.earlier, book.latest], position.mover, position)


def _page(book: MatchLog, selected: int | None, action: Action) -> EditorPage:
    records, builder = book.records, SceneBuilder()
    record = records[-1] if selected is None else book.latest
    positions, count = positions_as_known(record), len(record.moves) if selected is None else selected
    frames = record.frames()
    position, frame = positions[count], frames[count]
    snapshot = snapshot_after(builder, record, positions, frames, count)
    page = round_page(_serialize(book, selected), records, builder, snapshot)
    page["context"] = _context(book, selected)
    page["moves"] = _move_list(record, positions)
    page["settings"] = _settings(book, record, count if selected is None else selected + 1)
    picker = notation.Picker(position, loggable_moves(position))
    if selected is not None or not record.termination:
        page["legalMoves"] = legal_moves(picker, frame)
    if selected is None:
        _add_latest_move_controls(page, book, record)
    else:
        page["selectedMove"] = page["moves"][selected]["id"]
        _add_selected_move(
            page, builder.move_data(position, record.moves[selected], frame), _move_name(record, selected)
        )
        own = notation.without_review(record).line.plies[selected]
        page["notes"] += [note(phrase("log.notes-stay"))] * bool(own.mark or own.comments)
        page["notes"] += [note(phrase("log.review.goes"))] * has_review_from(book, selected)
    if not position.in_set_up and "ending" not in page["snapshot"]["scene"]:
        page["notes"].append(_dice_note(position))
    if book.waiting and selected is None:
        page["notes"].append(
            note(phrase("log.waiting.moves", moves=lambda lang: " ".join(book.waiting_moves(lang))))
        )
    if action["do"] == "explain-tap":
        page["tapError"] = explain_tap(picker, frame, action)
    return page


def apply_action(draft: str, action: Action) -> EditorPage:
    """Apply `action` to `draft`, and return the page to show. Raises ValueError if either is invalid.

    If the action would drop a person's notes or the waiting moves, the page names them and asks first.
    """
    with untrusted_input():
        before, selected = _deserialize(draft)
        check_context(action, _context(before, selected))
        book, now_selected = _apply(before, selected, action)
        # Whoever edits a comment sees what changes.
        is_intended = "confirmed" in action or _COMMENT_FIELD.fullmatch(action.get("name", ""))
        if not is_intended and (losses := losses_between(before, book, action)):
            return ask_first(_page(before, selected, action), action, losses)
        page = _page(book, now_selected, action)
    is_correction = action["do"] == "move" and (selected is not None or bool(before.waiting))
    page["isAnimated"] = action["do"] == "move" and not is_correction
    if is_correction and not book.waiting:
        page["notes"].insert(0, note(phrase("log.corrected"), "good"))
    if action["do"] in ("move", "take-back") and review_size(book) < review_size(before):
        page["notes"].insert(1, note(phrase("log.review.gone")))
    return page
