"""A puzzle's solution as text and as JSON, for `solve` and the engine."""

from __future__ import annotations

from collections.abc import Iterable

import notation
from apsaras_core import Goal, Move, Position, search
from apsaras_core.messages import Phrase

from ._messages import phrase


def move_texts(start: Position, moves: Iterable[Move], words: notation.Language = "en") -> list[str]:
    return notation.format_line(moves, start, words=words).split()


def key_texts(start: Position, solution: search.Solution, words: notation.Language = "en") -> list[str]:
    return sorted(notation.format_move(key, start, words=words) for key in solution.keys)


def flaw_phrase(start: Position, goal: Goal, flaw: search.Flaw, words: notation.Language = "en") -> Phrase:
    line = move_texts(start, flaw.line, words)
    if flaw.code != "refuted":
        return phrase(f"flaw.{flaw.code}", line=line)
    if len(line) % 2:
        return phrase("flaw.misses", move=line[-1], line=line)
    return phrase("flaw.refuted", move=line[-2], color=goal.color.opponent, reply=line[-1], line=line)


def solution_json(start: Position, solution: search.Solution) -> dict[str, object]:
    return {
        "sound": solution.sound,
        "keys": key_texts(start, solution),
        "shortest": solution.shortest,
        "duals": [move_texts(start, dual)[-1] for dual in solution.duals],
        "difficulty": solution.difficulty,
        "themes": solution.themes,
    }
