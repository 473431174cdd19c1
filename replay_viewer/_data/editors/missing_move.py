"""Opens a log in which a move was forgotten, and offers the moves that the library finds to fit there."""

from __future__ import annotations

import io

import notation
from apsaras_core.messages import Phrase

from ..messages import phrase
from ..schema import EditorPage
from .controls import button, note, parse_records, record_of, setting
from .round_log import RoundLog, as_logged

INSERT_SETTING = "insert"

_MAX_BUTTONS = 3  # more moves than this are offered in a menu


def _first_error(text: str) -> notation.NotationError | None:
    return next(iter(next(notation.scan(io.StringIO(text))).errors), None)


def _missing_moves(error: notation.NotationError | None) -> list[notation.Slip]:
    return [slip for slip in error.slips if slip.missing] if error else []


def round_log_of(entry: notation.Entry) -> RoundLog:
    """If a move is missing, those after it wait. Raises ValueError for any other error."""
    error = None if entry.ok else _first_error(entry.text)  # read alone, so that its lines count from 1
    slips = _missing_moves(error)
    # A log that does not reach its result may as well have a wrong move, which the refusal then names too.
    if not error or not slips or (error.code == "wrong-result" and len(slips) < len(error.slips)):
        return RoundLog(record_of(entry))
    # Any move that fits will do to read the later moves with their notes. It is then taken out again.
    slip, lines = slips[0], entry.text.split("\n")
    line, at = lines[slip.line - 1], slip.column - 1
    lines[slip.line - 1] = line[:at] + slip.instead + line[at + len(slip.written) :]
    (record,) = parse_records("\n".join(lines))
    assert slip.ply is not None
    if record.start.cells:
        return RoundLog(record_of(entry))
    return RoundLog(as_logged(record)).without_move(slip.ply - 1)


def offer_missing_move(page: EditorPage, log: RoundLog) -> None:
    record = log.record
    so_far = notation.dumps(notation.Record.of_log(record.start.mover, record.moves, rules=record.rules))
    text = " ".join([so_far.removesuffix("*\n"), *log.waiting_moves("en"), log.waiting_end])
    moves = [slip.missing for slip in _missing_moves(_first_error(text)) if slip.missing]

    def label(key: str, move: str) -> Phrase:
        return phrase(key, move=lambda lang: notation.translate_move(move, lang, record.rules))

    if log.waiting:
        facts = {"color": record.final.mover, "move": lambda lang: log.waiting_moves(lang)[0]}
        page["notes"] = [note(phrase("log.missing", **facts), "bad")]
    else:
        page["notes"] = [note(phrase("log.missing.last", color=record.final.mover), "bad")]
    page["notes"].append(note(phrase("log.missing.fits" if moves else "log.missing.enter", count=len(moves))))
    if len(moves) > _MAX_BUTTONS:
        options = [(None, phrase("set.choose")), *((move, label("set.move", move)) for move in moves)]
        page["boardSettings"] = [setting(INSERT_SETTING, phrase("set.insert"), None, options, size="wide")]
        return
    for number, move in enumerate(moves):
        offer = button("move", label("do.insert", move), primary=True, context=page["context"], text=move)
        page["buttons"].append({**offer, "id": f"insert-{number}"})
