"""A record's page: with the one story that was asked for, or for an export with all of them."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Sequence
from itertools import islice

import notation
from apsaras_core import Color, Refusal, search
from apsaras_core._words import phrase

from ..schema import Export, ExportedRecord, Localized, RecordInfo, Replay
from .match import Numbered, match_summary
from .replay import PART, build_replay, unsolved
from .solution import SOLVER_SECONDS, solved, soundness, with_solution
from .summary import Listing
from .viewpoint import EYES, Eyes, first_eyes

MOST_MOVES_OF_A_RECORD = 1_000
MOST_MOVES_OF_A_PAGE = 5_000

_EXPORT_SOLVER_SECONDS = 60.0  # for all of its puzzles
_FARTHEST_PUZZLE = 2000  # records to read in search of the next one
_MOST_PROBLEMS = 10


def record_info(
    listing: Listing,
    numbered: Numbered,
    later: Iterable[Listing],
    *,
    with_solution: bool = False,
    exported_eyes: Sequence[Eyes] | None = None,
) -> RecordInfo:
    """`later` has the records that follow, and is read only as far as a puzzle's next one."""
    within_reach = islice(later, _FARTHEST_PUZZLE if listing.has_goal else 0)
    errors, warnings = (
        [listing.problem(each, with_solution=with_solution) for each in findings[:_MOST_PROBLEMS]]
        for findings in (listing.errors, listing.warnings)
    )
    return RecordInfo(
        title=listing.title,
        chapter=listing.name("Chapter"),
        difficulty=listing.difficulty,
        players={Color.RED: listing.name("Red"), Color.BLUE: listing.name("Blue")},
        errors=errors,
        warnings=warnings,
        match=match_summary(listing, numbered, is_excerpt=exported_eyes is not None),
        nextPuzzle=next((each.url for each in within_reach if each.is_puzzle), None),
        viewpoints=list(exported_eyes or EYES),
    )


def puzzle_story(record: notation.Record, sprites: dict[str, Localized]) -> Replay:
    """A puzzle's start alone, through its solver's eyes."""
    return build_replay(unsolved(record), first_eyes(record), sprites)


def solution_story(
    record: notation.Record,
    solution: search.Solution,
    viewpoint: Eyes,
    sprites: dict[str, Localized],
    *,
    around: str = "0",
    most: int = PART,
) -> Replay:
    told = build_replay(with_solution(record, solution), viewpoint, sprites, around=around, most=most)
    told["solverNote"] = soundness(solution)["solverNote"]
    return told


def _check_size(records: Sequence[notation.Record]) -> None:
    sizes = [record.line._size for record in records]
    for number, moves in enumerate(sizes, start=1):
        if moves > MOST_MOVES_OF_A_RECORD:
            raise Refusal(
                phrase("export.long-record", number=number, moves=moves, most=MOST_MOVES_OF_A_RECORD)
            )
    if (moves := sum(sizes) + len(sizes)) > MOST_MOVES_OF_A_PAGE:  # a start costs as much as a move
        raise Refusal(phrase("export.too-many", moves=moves, most=MOST_MOVES_OF_A_PAGE))


def known_to(records: Sequence[notation.Record], side: notation.Side | None) -> list[notation.Record]:
    """What a page for `side` may hold. Raises ValueError for no record, too many moves, or no such side."""
    if not records or side not in (None, *notation.SIDES):
        raise Refusal(phrase("export.nothing"))
    _check_size(records)
    return [record.seen_by(notation.SIDES[side]) if side else record for record in records]


def _stories(
    record: notation.Record, all_eyes: Sequence[Eyes], sprites: dict[str, Localized], seconds: float
) -> dict[str, Replay]:
    if not record.goal:
        return {
            viewpoint: build_replay(record, viewpoint, sprites, most=MOST_MOVES_OF_A_RECORD)
            for viewpoint in all_eyes
        }
    solution, start = solved(record, seconds=seconds), puzzle_story(record, sprites)
    start["solverNote"] = None if solution.keys else soundness(solution)["solverNote"]
    told = {
        viewpoint: solution_story(record, solution, viewpoint, sprites, most=MOST_MOVES_OF_A_RECORD)
        for viewpoint in all_eyes
    }
    return {**{str(viewpoint): each for viewpoint, each in told.items()}, "puzzle": start}


def export(
    known: Sequence[notation.Record],
    side: notation.Side | None,
    progress: Callable[[int, int | None], object] | None = None,
) -> Export:
    """Of records that `known_to` has passed."""
    listings = {
        number: Listing(
            url=f"#record={number}",
            number=number,
            tags=record.tags,
            result=record.result,
            score=record.score,
            goal=record.goal,
            has_goal=bool(record.goal),
        )
        for number, record in enumerate(known, start=1)
    }
    data, deadline = Export(records=[], sprites={}), time.monotonic() + _EXPORT_SOLVER_SECONDS
    for number, record in enumerate(known, start=1):
        all_eyes = (side,) if side and not record.final.is_over else EYES
        later = (listings[each] for each in range(number + 1, len(known) + 1))
        seconds = min(SOLVER_SECONDS, max(0.0, deadline - time.monotonic()))
        data["records"].append(
            ExportedRecord(
                info=record_info(listings[number], listings.get, later, exported_eyes=all_eyes),
                defaultViewpoint=side or first_eyes(record),
                replays=_stories(record, all_eyes, data["sprites"], seconds),
            )
        )
        if progress:
            progress(number, len(known))
    return data
