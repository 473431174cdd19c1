"""Works out beforehand all that the viewer would answer to a user who solves a puzzle.

A wrong move gets its refutation, and there the line ends. Playing on, as the viewer allows, would take about a hundred
times as many answers in a puzzle of three turns.
"""

from __future__ import annotations

import time
from itertools import count

import notation

from .._data.record import solution
from .._data.record.puzzle import attempt, hints
from .._data.schema import Answer, Localized

MAX_ANSWERS = 200  # about 40 KB


class _TooLarge(Exception):
    pass


def answers_to(record: notation.Record, sprites: dict[str, Localized]) -> Answer | None:
    """Return the answer for the puzzle's start, which holds all others. It is None if they are too many or too slow."""
    deadline, numbers, drawn = time.monotonic() + solution.SOLVER_SECONDS, count(1), dict[str, Localized]()

    def is_late() -> bool:
        return time.monotonic() > deadline

    def answer(earlier: list[str], move: str | None) -> Answer:
        line = attempt(record, [*earlier, move] if move else [], is_late)
        played = [node["move"]["text"] for node in line["nodes"] if node["move"]]
        goes_on = line["verdict"]["kind"] in ("ask", "right")
        legal_moves = line["legalMoves"] if goes_on else []
        own_hints = hints(record, played, is_late) if goes_on else []
        if next(numbers) > MAX_ANSWERS or is_late():
            raise _TooLarge
        drawn.update(line["sprites"])
        return Answer(
            line={**line, "legalMoves": legal_moves, "sprites": {}},
            hints=own_hints,
            next={each["text"]: answer(played, each["text"]) for each in legal_moves},
        )

    try:
        first = answer([], None)
    except _TooLarge:
        return None
    sprites.update(drawn)
    return first
