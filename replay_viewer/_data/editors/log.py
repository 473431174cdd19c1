"""The editor that logs a match at a real table."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date

import attrs

import notation
from apsaras_core import Color, Position
from apsaras_core.messages import Phrase

from ..i18n import localize, translate
from ..messages import phrase
from ..players import Player, with_players
from ..schema import Arrow, Button, EditorPage, MoveData, Note
from ..table.choices import legal_moves
from ..table.scenes import SceneBuilder
from .controls import (
    Action,
    button,
    check_context,
    context_of,
    note,
    unavailable_action,
    untrusted_input,
)
from .illegal_tap import explain_tap
from .log_draft import deserialize, is_first_form, serialize
from .log_settings import (
    COMMENT_FIELD,
    apply_setting,
    move_name,
    reveal_settings,
    sidebar_settings,
    starter_setting,
)
from .logged_moves import positions_as_known
from .lost_notes import ask_first, has_review_from, losses_between, review_size
from .match_log import MatchLog
from .match_panel import player_name
from .missing_move import INSERT_SETTING, offer_missing_move, round_log_of
from .round_log import RoundLog, as_logged, loggable_moves
from .round_page import round_page, snapshot_after


def new_draft(action: Action, sources: Sequence[notation.Entry]) -> str:
    """Resume the log in `sources`. If they hold only rules, start a new log under those rules."""
    rounds = list(map(round_log_of, sources))
    if any(
        each.record.moves or each.record.score or each.record.start.cells or each.waiting for each in rounds
    ):
        book = MatchLog.resumed(rounds)
        book = book.with_current(attrs.evolve(book.current, record=as_logged(book.current.record)))
        gaps = (index for index, each in enumerate(rounds) if each.lacks_move)
        return serialize(book.opened(next(gaps, book.index)), None)
    with untrusted_input():
        players = {color: Player(action.get(color.title(), "")) for color in Color}
        tags = with_players({"Date": date.today().isoformat()}, players)
        book = MatchLog.new(Color(action["starter"]), rounds[0].record.rules, tags)
        return serialize(book.tagged("Match", action.get("Match", "")), None)


def _apply(book: MatchLog, selected: int | None, action: Action) -> tuple[MatchLog, int | None]:
    do, log, count = action["do"], book.current, len(book.current.record.moves)
    if do == "move" and (selected is not None or not log.record.termination):
        index = count if selected is None else selected
        move = notation.parse_move(action["text"], positions_as_known(log.record)[index])
        return book.with_current(log.play(move, index)), None
    if do == "select-move":
        return book, range(count)[int(action["index"])]
    if do == "set":
        book = apply_setting(book, action["name"], action["value"])
        return book, None if action["name"] == "result" else selected
    if do in ("show", "explain-tap"):
        return book, selected
    if do == "swap-colors":
        return book.swapped(), selected
    if do == "take-back":
        return book.undo(), None
    if do == "next-round":
        return book.next_round(), None
    if do == "open-round":
        return book.opened(int(action["index"])), None
    if do == "drop-waiting":
        return book.with_current(log.without_waiting()), None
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


def _round_buttons(book: MatchLog) -> list[Button]:
    """Return a button for each round, of which the open one's is primary, and one that changes its colours."""

    def entry(index: int) -> Button:
        record = book.records[index]
        names = {color.value: player_name(record, color).get for color in Color}
        label = phrase("round.players", number=index + 1, result=record.score or "…", **names)
        found = button("open-round", label, primary=index == book.index, index=str(index))
        return {**found, "id": f"round-{index}"}

    swap = button("swap-colors", phrase("do.swap-colors.round", number=book.index + 1))
    return [*map(entry, book.editable), {**swap, "id": "swap-round"}] if len(book.rounds) > 1 else []


def _waiting_note(log: RoundLog) -> Note:
    if log.record.final.is_over:
        return note(phrase("log.waiting.over", count=len(log.waiting)), "bad")

    def reason(lang: notation.Language) -> str:
        why = log.why_waiting(lang)
        if why:
            return phrase("draft.sentence", clause=why).text(lang)
        return phrase("log.waiting.next", move=log.waiting_moves(lang)[0]).text(lang)

    return note(phrase("log.waiting", reason=reason, count=len(log.waiting)), "bad")


def _dice_note(position: Position) -> Note:
    dice = {color: [each.die for each in position.apsaras if each.color is color] for color in Color}
    return note(phrase("log.dice", red=dice[Color.RED], blue=dice[Color.BLUE]))


def _add_selected_move(page: EditorPage, move: MoveData, name: Phrase) -> None:
    page["arrows"] = [Arrow(animation=move["animation"], kind="bad")] if move["animation"] else []
    page["notes"] = [note(phrase("log.change", move=name), "good"), note(move["description"])]
    page["buttons"] = [button("latest-move")]


def _add_latest_move_controls(page: EditorPage, book: MatchLog, *, is_after_correction: bool) -> None:
    log, record = book.current, book.current.saved
    if log.lacks_move and not (record.final.is_over or record.score):
        offer_missing_move(page, log)
    elif log.waiting:
        page["notes"] = [_waiting_note(log)]
    elif not record.moves and not record.score:
        page["notes"].append(note(phrase("log.begin.later" if book.index else "log.begin")))
        page["boardSettings"] = [starter_setting(book)]
        page["buttons"] += [button("swap-colors")] * bool(book.index)
    if log.waiting:
        page["buttons"].append(button("drop-waiting"))
    if record.final.is_over:
        page["boardSettings"] = reveal_settings(log)
        if not all(each.card for each in record.final.apsaras):
            page["notes"].insert(1, note(phrase("log.reveal")))
    if book.can_undo:
        # After a correction, a plain "Take back" would promise to undo that.
        is_ambiguous = is_after_correction and not log.waiting and not record.termination
        page["buttons"].append(button("take-back", phrase("do.take-back.last") if is_ambiguous else None))


def _match_notes(book: MatchLog) -> list[Note]:
    """Say if the open round is not the latest, and what keeps other rounds out of the match."""
    notes = []
    if book.index < len(book.rounds) - 1:
        notes.append(note(phrase("log.earlier-round", number=book.index + 1)))
    waiting = [index + 1 for index, each in enumerate(book.rounds) if each.waiting and index != book.index]
    if waiting:
        notes.append(note(phrase("log.waiting.elsewhere", number=waiting[0]), "bad"))
    counted = sum("Match" in each.tags for each in book.records)
    if 0 < counted < len(book.rounds):
        notes.append(note(phrase("log.decided-early", number=counted), "bad"))
    return notes


def _context(book: MatchLog, selected: int | None) -> dict[str, str]:
    position = positions_as_known(book.current.record)[-1 if selected is None else selected]
    return context_of([each.record for each in book.rounds[: book.index + 1]], position.mover, position)


def _page(
    book: MatchLog, selected: int | None, action: Action, *, is_after_correction: bool = False
) -> EditorPage:
    log, builder = book.current, SceneBuilder()
    record = log.saved if selected is None else log.record
    positions, count = positions_as_known(record), len(record.moves) if selected is None else selected
    frames = record.frames()
    position, frame = positions[count], frames[count]
    snapshot = snapshot_after(builder, record, positions, frames, count)
    page = round_page(serialize(book, selected), book.records, book.index, builder, snapshot)
    page["context"] = _context(book, selected)
    if waiting := book.waiting_count:
        page["textWarning"] = translate(phrase("log.waiting.unsaved", count=waiting))
    page["rounds"] = _round_buttons(book)
    page["moves"] = _move_list(record, positions)
    page["settings"] = sidebar_settings(book, count if selected is None else selected + 1)
    picker = notation.Picker(position, loggable_moves(position))
    if selected is not None or not record.termination:
        page["legalMoves"] = legal_moves(picker, frame)
    if selected is None:
        _add_latest_move_controls(page, book, is_after_correction=is_after_correction)
    else:
        page["selectedMove"] = page["moves"][selected]["id"]
        _add_selected_move(
            page, builder.move_data(position, record.moves[selected], frame), move_name(record, selected)
        )
        own = notation.without_review(record).line.plies[selected]
        page["notes"] += [note(phrase("log.notes-stay"))] * bool(own.mark or own.comments)
        page["notes"] += [note(phrase("log.review.goes"))] * has_review_from(log, selected)
    if not position.in_set_up and "ending" not in page["snapshot"]["scene"]:
        page["notes"].append(_dice_note(position))
    page["notes"] += _match_notes(book)
    if log.waiting and selected is None:
        page["notes"].append(
            note(phrase("log.waiting.moves", moves=lambda lang: " ".join(log.waiting_moves(lang))))
        )
    if action["do"] == "explain-tap":
        page["tapError"] = explain_tap(picker, frame, action)
    return page


def _names_a_player_first(book: MatchLog, action: Action) -> bool:
    unnamed = [color.title() for color, player in book.players(book.current).items() if not player.name]
    return action["do"] == "set" and action["name"] in unnamed


def apply_action(draft: str, action: Action) -> EditorPage:
    """Apply `action` to `draft`, and return the page to show. Raises ValueError if either is invalid.

    If the action would drop a person's notes or the waiting moves, the page names them and asks first.
    """
    with untrusted_input():
        before, selected = deserialize(draft)
        if action["do"] == "set" and action["name"] == INSERT_SETTING and before.current.lacks_move:
            action = {"do": "move", "text": action["value"]}
        check_context(action, _context(before, selected))
        book, now_selected = _apply(before, selected, action)
        if is_first_form(draft) and _names_a_player_first(before, action):
            # An unanswered action that was stored with such a draft was made for the last round alone.
            book = before.with_current(book.current)
        # Whoever edits a comment sees what changes.
        is_intended = "confirmed" in action or COMMENT_FIELD.fullmatch(action.get("name", ""))
        if not is_intended and (losses := losses_between(before, book, action)):
            return ask_first(_page(before, selected, action), action, losses)
        was_waiting = before.current.waiting or before.current.lacks_move
        is_correction = action["do"] == "move" and (selected is not None or bool(was_waiting))
        page = _page(book, now_selected, action, is_after_correction=is_correction)
    if action["do"] == "show":
        page["draft"] = draft
    page["isAnimated"] = action["do"] == "move" and not is_correction
    if is_correction and not book.current.waiting:
        is_insertion = selected is None and before.current.lacks_move
        page["notes"].insert(0, note(phrase("log.inserted" if is_insertion else "log.corrected"), "good"))
    if action["do"] in ("move", "take-back", "set") and review_size(book) < review_size(before):
        page["notes"].insert(1, note(phrase("log.review.gone")))
    return page
