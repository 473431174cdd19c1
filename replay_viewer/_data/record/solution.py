"""Describes a puzzle's goal, and runs the solver on the puzzle."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Mapping

import attrs

import notation
from apsaras_core import Goal, Position, search

from ..cache import BoundedCache
from ..i18n import localize, translate
from ..messages import phrase
from ..schema import Localized, PuzzleInfo, Soundness

SOLVER_SECONDS = 10.0

Cancel = Callable[[], object] | None

_solutions = BoundedCache[search.Solution](64)


def puzzle_keys(tags: Mapping[str, str], start: Position, goal: Goal) -> list[str]:
    """Return the keys under which a browser may have stored this puzzle as solved. They must never change.

    The first is the one to store. It depends on the rules, the position as the solver sees it and the goal. The
    second was stored by earlier releases, and depends on the text of two tags.
    """
    texts = (
        f"{notation.format_rules(start.rules)} {notation.format_position(goal.solver_view(start))} ({goal})",
        f"{tags.get('Position')} {tags.get('Goal')}",
    )
    return [hashlib.sha256(" ".join(text.split()).encode()).hexdigest()[:10] for text in texts]


def goal_text(goal: Goal) -> Localized:
    return localize(lambda lang: phrase("puzzle.goal", goal=notation.word(goal, lang)).text(lang))


def instruction(goal: Goal) -> Localized:
    return localize(lambda lang: notation.explain(goal, lang))


def puzzle_info(record: notation.Record) -> PuzzleInfo | None:
    if not (goal := record.goal):
        return None
    return PuzzleInfo(
        keys=puzzle_keys(record.tags, record.start, goal),
        goal=goal_text(goal),
        instruction=instruction(goal),
    )


def solve_puzzle(record: notation.Record, cancel: Cancel = None) -> search.Solution:
    """Solve the puzzle, or return its cached solution. Raises ValueError if the record is not a puzzle."""
    if not record.goal:
        raise ValueError("this record is not a puzzle")
    key = record.start, record.goal, record.moves
    solution = _solutions.get(key) or search.solve(*key[:2], SOLVER_SECONDS, line=record.moves, cancel=cancel)
    if solution.finished:
        _solutions.put(key, solution)
    return solution


def soundness(solution: search.Solution) -> Soundness:
    if not solution.finished:
        note = None if solution.keys else translate(phrase("solver.timeout"))
        return Soundness(isUnsolvable=False, solverNote=note)
    codes = dict.fromkeys(flaw.code for flaw in solution.flaws) if solution.keys else ["no-key"]
    flaws = [phrase(f"solver.{code}", count=len(solution.keys), turns=solution.shortest) for code in codes]
    return Soundness(
        isUnsolvable=not solution.keys,
        solverNote=translate(phrase("solver.all", findings=flaws)) if flaws else None,
    )


def with_solution(record: notation.Record, solution: search.Solution) -> notation.Record:
    """Return the puzzle with a solution as its main line.

    The author's moves are kept unless the solver refutes them. Otherwise the solver's line is used, if it found
    one.
    """
    is_refuted = any(flaw.code in ("refuted", "no-key") for flaw in solution.flaws)
    if not record.goal or (record.moves and not is_refuted):
        return record
    line = attrs.evolve(record.line, plies=solution.line or solution.keys[:1])
    tags = {name: value for name, value in record.tags.items() if name != "Result"}
    return notation.Record(record.goal.solver_view(record.start), line, tags)
