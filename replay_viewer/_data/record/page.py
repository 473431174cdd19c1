"""Assembles the data for a record's page, whether it is served or exported."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import islice

import notation
from apsaras_core import Color, search

from ..schema import Localized, RecordInfo, Replay
from .match import SummaryLookup, match_summary
from .replay import MOVES_PER_PART, build_replay, without_solution
from .solution import soundness, with_solution
from .summary import RecordSummary
from .viewpoint import VIEWPOINTS, Viewpoint, default_viewpoint

_MAX_RECORDS_TO_NEXT_PUZZLE = 2000  # the search for the next puzzle reads no further
_MAX_PROBLEMS = 10


def record_info(
    summary: RecordSummary,
    lookup: SummaryLookup,
    later: Iterable[RecordSummary],
    *,
    show_solution: bool = False,
    exported_viewpoints: Sequence[Viewpoint] | None = None,
) -> RecordInfo:
    """Return what the page shows besides the replay.

    `later` yields the records after this one. It is read only for a puzzle, and only as far as the next puzzle.
    """
    candidates = islice(later, _MAX_RECORDS_TO_NEXT_PUZZLE if summary.has_goal else 0)
    errors, warnings = (
        [summary.problem(each, show_solution=show_solution) for each in diagnostics[:_MAX_PROBLEMS]]
        for diagnostics in (summary.errors, summary.warnings)
    )
    return RecordInfo(
        title=summary.title,
        chapter=summary.name("Chapter"),
        difficulty=summary.difficulty,
        players={Color.RED: summary.name("Red"), Color.BLUE: summary.name("Blue")},
        errors=errors,
        warnings=warnings,
        match=match_summary(summary, lookup, is_excerpt=exported_viewpoints is not None),
        nextPuzzle=next((each.url for each in candidates if each.is_puzzle), None),
        viewpoints=list(exported_viewpoints or VIEWPOINTS),
        isPlayable=True,
    )


def puzzle_replay(record: notation.Record, sprites: dict[str, Localized]) -> Replay:
    """Return a replay that has only the puzzle's first position, from the solver's viewpoint."""
    return build_replay(without_solution(record), default_viewpoint(record), sprites)


def solution_replay(
    record: notation.Record,
    solution: search.Solution,
    viewpoint: Viewpoint,
    sprites: dict[str, Localized],
    *,
    around: str = "0",
    max_moves: int = MOVES_PER_PART,
) -> Replay:
    replay = build_replay(
        with_solution(record, solution), viewpoint, sprites, around=around, max_moves=max_moves
    )
    replay["solverNote"] = soundness(solution)["solverNote"]
    return replay
