"""The data of an exported page: all that its script would otherwise ask a server for."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import notation
from apsaras_core import Refusal, search

from .._data.i18n import translate
from .._data.messages import phrase
from .._data.record.page import puzzle_replay, record_info, solution_replay
from .._data.record.replay import build_replay
from .._data.record.solution import solve_puzzle, soundness, with_solution
from .._data.record.summary import RecordSummary
from .._data.record.viewpoint import ALL_CARDS, VIEWPOINTS, Viewpoint, default_viewpoint
from .._data.schema import ExportedRecord, Localized
from .answers import answers_to

MAX_MOVES_PER_RECORD = 1_000
MAX_MOVES_PER_PAGE = 5_000


def _check_size(records: Sequence[notation.Record]) -> None:
    sizes = [record.line.move_count for record in records]
    for number, moves in enumerate(sizes, start=1):
        if moves > MAX_MOVES_PER_RECORD:
            raise Refusal(phrase("export.long-record", number=number, moves=moves, most=MAX_MOVES_PER_RECORD))
    if (moves := sum(sizes) + len(sizes)) > MAX_MOVES_PER_PAGE:  # a record's start counts as one move
        raise Refusal(phrase("export.too-many", moves=moves, most=MAX_MOVES_PER_PAGE))


def exportable_records(
    records: Sequence[notation.Record], side: notation.Side | None
) -> list[notation.Record]:
    """Return the records without what `side` may not know.

    Raises ValueError if there is no record, if there are too many moves, or if `side` is not a side.
    """
    if not records or side not in (None, *notation.SIDES):
        raise Refusal(phrase("export.nothing"))
    _check_size(records)
    return [record.seen_by(notation.SIDES[side]) if side else record for record in records]


def _viewpoints(record: notation.Record, side: notation.Side | None) -> Sequence[Viewpoint]:
    if side and not record.final.is_over:
        return (side,)
    wanted = (ALL_CARDS, default_viewpoint(record), side) if record.goal else VIEWPOINTS
    return [each for each in VIEWPOINTS if each in wanted]


def _add_puzzle(
    exported: ExportedRecord,
    record: notation.Record,
    solution: search.Solution,
    viewpoints: Sequence[Viewpoint],
    sprites: dict[str, Localized],
) -> None:
    exported["replays"] = {
        each: solution_replay(record, solution, each, sprites, max_moves=MAX_MOVES_PER_RECORD)
        for each in viewpoints
    }
    exported["replays"]["puzzle"] = puzzle_replay(record, sprites)
    exported["soundness"] = soundness(solution)
    if solution.finished and solution.keys and (answer := answers_to(record, sprites)):
        exported["answer"] = answer
    exported["info"]["isPlayable"] = "answer" in exported


def flaws_of(exported: ExportedRecord) -> list[Localized]:
    """Return what the page of a puzzle says against it."""
    if "soundness" not in exported:
        return []
    is_too_large = "answer" not in exported and not exported["soundness"]["isUnsolvable"]
    too_large = translate(phrase("puzzle.too-large")) if is_too_large else None
    return list(filter(None, [exported["soundness"]["solverNote"], too_large]))


def export_records(
    records: Sequence[notation.Record], side: notation.Side | None, sprites: dict[str, Localized]
) -> Iterator[tuple[notation.Record, ExportedRecord]]:
    """Yield each of `exportable_records`, with its solution if it is a puzzle, and its data."""
    summaries = {
        number: RecordSummary(
            url=f"#record={number}",
            number=number,
            tags=record.tags,
            result=record.result,
            score=record.score,
            goal=record.goal,
            has_goal=bool(record.goal),
        )
        for number, record in enumerate(records, start=1)
    }
    for number, record in enumerate(records, start=1):
        later = (summaries[each] for each in range(number + 1, len(records) + 1))
        viewpoints = _viewpoints(record, side)
        exported = ExportedRecord(
            info=record_info(summaries[number], summaries.get, later, exported_viewpoints=viewpoints),
            defaultViewpoint=side or default_viewpoint(record),
            replays={},
        )
        if record.goal:
            solution = solve_puzzle(record)
            _add_puzzle(exported, record, solution, viewpoints, sprites)
            yield with_solution(record, solution), exported
        else:
            exported["replays"] = {
                each: build_replay(record, each, sprites, max_moves=MAX_MOVES_PER_RECORD)
                for each in viewpoints
            }
            yield record, exported
