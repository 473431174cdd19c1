"""The data of an exported page: all that its script would otherwise ask a server for."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence

import notation
from apsaras_core import Refusal

from .._data.messages import phrase
from .._data.record.page import puzzle_replay, record_info, solution_replay
from .._data.record.replay import build_replay
from .._data.record.solution import SOLVER_SECONDS, solve_puzzle, soundness
from .._data.record.summary import RecordSummary
from .._data.record.viewpoint import VIEWPOINTS, Viewpoint, default_viewpoint
from .._data.schema import Export, ExportedRecord, Localized, Replay

MAX_MOVES_PER_RECORD = 1_000
MAX_MOVES_PER_PAGE = 5_000

_EXPORT_SOLVER_SECONDS = 60.0  # for all puzzles of an export together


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


def _replays(
    record: notation.Record, viewpoints: Sequence[Viewpoint], sprites: dict[str, Localized], seconds: float
) -> dict[str, Replay]:
    if not record.goal:
        return {
            viewpoint: build_replay(record, viewpoint, sprites, max_moves=MAX_MOVES_PER_RECORD)
            for viewpoint in viewpoints
        }
    solution, start = solve_puzzle(record, seconds=seconds), puzzle_replay(record, sprites)
    start["solverNote"] = soundness(solution)["solverNote"]
    replays: dict[str, Replay] = {
        viewpoint: solution_replay(record, solution, viewpoint, sprites, max_moves=MAX_MOVES_PER_RECORD)
        for viewpoint in viewpoints
    }
    return {**replays, "puzzle": start}


def export_data(
    records: Sequence[notation.Record],
    side: notation.Side | None,
    progress: Callable[[int, int | None], object] | None = None,
) -> Export:
    """Build the data of an exported page. `records` must come from `exportable_records`."""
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
    data, deadline = Export(records=[], sprites={}), time.monotonic() + _EXPORT_SOLVER_SECONDS
    for number, record in enumerate(records, start=1):
        viewpoints = (side,) if side and not record.final.is_over else VIEWPOINTS
        later = (summaries[each] for each in range(number + 1, len(records) + 1))
        seconds = min(SOLVER_SECONDS, max(0.0, deadline - time.monotonic()))
        data["records"].append(
            ExportedRecord(
                info=record_info(summaries[number], summaries.get, later, exported_viewpoints=viewpoints),
                defaultViewpoint=side or default_viewpoint(record),
                replays=_replays(record, viewpoints, data["sprites"], seconds),
            )
        )
        if progress:
            progress(number, len(records))
    return data
