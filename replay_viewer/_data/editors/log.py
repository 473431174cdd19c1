"""The log of a real table. Its draft is the logbook, and which earlier move is being looked at, if any."""

from __future__ import annotations

import json
from collections.abc import Sequence
from datetime import date
from itertools import product

import attrs

import notation
from apsaras_core import Color, Position, Score
from apsaras_core._model.terms import HAND_SIZE
from apsaras_core._words import Phrase, phrase, why
from notation._study.logbook import Logbook, moves_to_note, positions_of

from ..i18n import in_both
from ..schema import Arrow, Button, EditorPage, MoveData, Note, Setting
from ..table.choices import legal_moves
from ..table.scenes import Painter
from .controls import (
    Action,
    button,
    color_setting,
    note,
    plainly,
    records_in,
    senseless,
    setting,
    taken_apart,
    within_limit,
)
from .illegal_tap import why_not
from .round_page import moment_of, page_of

_TAGS = ("Red", "Blue", "Event")


def _draft(book: Logbook, visited: int | None) -> str:
    text = notation.dumps([*book.earlier, book.latest])
    return within_limit(
        json.dumps([text, book.shown, book.waiting, book.waiting_end, visited], ensure_ascii=False)
    )


def _read(draft: str) -> tuple[Logbook, int | None]:
    text, shown, waiting, end, visited = json.loads(within_limit(draft))
    *earlier, latest = records_in(text)
    if latest.start.cells or visited not in (None, *range(len(latest.moves))):
        raise senseless()
    noted = tuple((str(move), tuple(map(str, comments))) for move, comments in waiting)
    reveal = {name: str(lying) for name, lying in shown.items()}
    return Logbook(latest, tuple(earlier), reveal, noted, str(end)), None if visited is None else int(visited)


def form() -> list[Setting]:
    return [color_setting("starter", phrase("set.starter"))]


def begun(asked: Action, sources: Sequence[notation.Record]) -> str:
    """`sources` are a log to go on with, or else give the rules."""
    if any(each.moves or each.score or each.start.cells for each in sources):
        return _draft(Logbook.resumed(sources), None)
    with taken_apart():
        starter = Color(asked["starter"])
    return _draft(Logbook.new(starter, sources[0].rules, {"Date": date.today().isoformat()}), None)


def _set(book: Logbook, name: str, value: str) -> Logbook:
    kind, _, which = name.partition(".")
    if kind in _TAGS:
        return book.tagged(kind, value)
    if kind == "comment" and which.isdecimal():
        return book.commented(int(which), value)
    if kind == "result":
        return book.ended(value)
    if which == "shown":
        return attrs.evolve(book, shown={**book.shown, kind: value})
    raise senseless()


def _after(book: Logbook, visited: int | None, action: Action) -> tuple[Logbook, int | None]:
    do, count = action["do"], len(book.latest.moves)
    if do == "move" and (visited is not None or not book.latest.termination):
        index = count if visited is None else visited
        return book.play(notation.parse_move(action["text"], positions_of(book.latest)[index]), index), None
    if do == "select-move":
        return book, range(count)[int(action["index"])]
    if do == "set":
        return _set(book, action["name"], action["value"]), None if action["name"] == "result" else visited
    if do in ("show", "explain-tap"):
        return book, visited
    if do == "take-back":
        return book.undo(), None
    if do == "next-round":
        return book.next_round(), None
    if do == "drop-waiting":
        return book.without_waiting(), None
    if do == "latest-move":
        return book, None
    raise senseless()


def _move_list(record: notation.Record, positions: list[Position]) -> list[Button]:
    def entry(index: int) -> Button:
        move, before = record.moves[index], positions[index]
        label = in_both(lambda lang: notation.format_move(move, before, words=lang))
        return Button(
            id=f"move-{index}",
            label=label,
            action={"do": "select-move", "index": str(index)},
            isPrimary=False,
        )

    return list(map(entry, range(len(record.moves))))


def _early_ending(record: notation.Record) -> Setting:
    given_up = [notation.Termination(kind, color) for kind in ("resigns", "forfeits") for color in Color]
    points = (pair for pair in product(range(HAND_SIZE + 1), repeat=2) if sum(pair) <= HAND_SIZE)
    options: list[tuple[object, Phrase]] = [
        (None, phrase("set.goes-on")),
        *((each, plainly(each._phrase())) for each in given_up),
        *((f"agreed {Score(*pair)}", phrase("set.agreed", score=str(Score(*pair)))) for pair in points),
    ]
    ending = record.termination
    value = f"{ending} {record.score}" if ending and not ending.color else ending
    return setting("result", phrase("set.early"), value, options)


def _reveal(book: Logbook, revealed: notation.Record) -> list[Setting]:
    """A setting for each unknown card; and for the score, while they leave that open."""
    unknown = (None, phrase("set.unknown"))
    settings = []
    for name, ways in book.ways_to_reveal().items():
        options = [
            (text, phrase("set.lying", card=way.card, lotus=way.card.lotus(way.turned)))
            for text, way in ways.items()
            if way.card
        ]
        value = book.shown.get(name) if revealed.final.apsara(name).card else None
        settings.append(setting(f"{name}.shown", plainly(name), value, [unknown, *options]))
    if len(scores := sorted(map(str, revealed.final.scores()))) > 1:
        options = [(score, plainly(score)) for score in scores]
        settings.append(setting("result", phrase("set.score"), revealed.score, [unknown, *options]))
    return settings


def _which_move(record: notation.Record, index: int) -> Phrase:
    """By the number that it has in the text."""
    return phrase("log.move", color=record.states[index].mover, number=index // 2 + 1)


def _settings(record: notation.Record, count: int) -> list[Setting]:
    comments = record.line.plies[count - 1].comments if count else record.line.before
    label = (
        phrase("set.comment", move=_which_move(record, count - 1)) if count else phrase("set.opening-comment")
    )
    return [
        setting(f"comment.{count}", label, " ".join(comments)),
        *(setting(tag, phrase(f"set.{tag.lower()}"), record.tags.get(tag)) for tag in _TAGS),
        *([] if record.final.is_over else [_early_ending(record)]),
    ]


def _waiting_note(book: Logbook) -> Note:
    if book.latest.final.is_over:
        return note(phrase("log.waiting.over", count=len(book.waiting)), "bad")
    error = book.why_waiting()
    reason = phrase("draft.sentence", clause=why(error)) if error else book.waiting[0][0] + ":"
    return note(phrase("log.waiting", reason=reason, count=len(book.waiting)), "bad")


def _dice_note(position: Position) -> Note:
    dice = {color: [each.die for each in position.apsaras if each.color is color] for color in Color}
    return note(phrase("log.dice", red=dice[Color.RED], blue=dice[Color.BLUE]))


def _add_visit(page: EditorPage, played: MoveData, which: Phrase) -> None:
    page["arrows"] = [Arrow(animation=played["animation"], kind="bad")] if played["animation"] else []
    page["notes"] = [note(phrase("log.change", move=which), "good"), note(played["description"])]
    page["buttons"] = [button("latest-move")]


def _add_end_of_line(page: EditorPage, book: Logbook, revealed: notation.Record) -> None:
    if book.waiting:
        page["notes"] = [_waiting_note(book)]
        page["buttons"].append(button("drop-waiting"))
    if revealed.final.is_over:
        page["boardSettings"] = _reveal(book, revealed)
        page["notes"] += [] if revealed.score else [note(phrase("log.reveal"))]
    if revealed.moves or revealed.termination or book.earlier:
        page["buttons"].append(button("take-back"))
    else:
        page["notes"].append(note(phrase("log.begin")))


def _page(book: Logbook, visited: int | None, action: Action) -> EditorPage:
    records, painter = book.records, Painter()
    record = records[-1] if visited is None else book.latest
    positions, count = positions_of(record), len(record.moves) if visited is None else visited
    frames = record.frames()
    position, frame = positions[count], frames[count]
    snapshot = moment_of(painter, record, positions, frames, count)
    page = page_of(_draft(book, visited), records, painter, snapshot)
    page["moves"] = _move_list(record, positions)
    page["settings"] = _settings(record, count if visited is None else visited + 1)
    if visited is not None or not record.termination:
        page["legalMoves"] = legal_moves(position, frame, moves_to_note(position))
    if visited is None:
        _add_end_of_line(page, book, record)
    else:
        page["selectedMove"] = page["moves"][visited]["id"]
        _add_visit(
            page, painter.move_data(position, record.moves[visited], frame), _which_move(record, visited)
        )
    if not position.in_set_up and "ending" not in page["snapshot"]["scene"]:
        page["notes"].append(_dice_note(position))
    if book.waiting and visited is None:
        page["notes"].append(note(phrase("log.waiting.moves", moves=[text for text, _ in book.waiting])))
    if action["do"] == "explain-tap":
        page["tapError"] = why_not(position, frame, action)
    return page


def answered(draft: str, action: Action) -> EditorPage:
    """Raises ValueError."""
    with taken_apart():
        before, visited = _read(draft)
        book, now_visited = _after(before, visited, action)
        page = _page(book, now_visited, action)
    is_mended = action["do"] == "move" and (visited is not None or bool(before.waiting))
    page["isAnimated"] = action["do"] == "move" and not is_mended
    if is_mended and not book.waiting:
        page["notes"].insert(0, note(phrase("log.mended"), "good"))
    return page
