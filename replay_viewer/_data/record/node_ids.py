"""The places of a record: `0` is its start, `12` a move, and `12.1.3` the third move of that one's first variation."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import notation
from apsaras_core import Move, Position

from .viewpoint import Viewpoint, visible_move, visible_position

ROOT_ID = "0"
Path = tuple[int, ...]


def node_id_of(path: Sequence[int]) -> str:
    return ".".join(str(index + 1) for index in path)


def original_move_path(path: Path) -> Path:
    """The move that a variation's first move stands in for; any other move itself."""
    while len(path) > 1 and path[-1] == 0:
        path = path[:-2]
    return path


def parent_id(path: Path) -> str:
    *line, index = original_move_path(path)
    return node_id_of((*line, index - 1))


def nearest_path(record: notation.Record, node_id: str) -> Path | None:
    """As much of a place as the record has, since a file may have been shortened. None is the start."""
    numbers = [int(part) - 1 if part.isdecimal() and len(part) < 9 else -1 for part in node_id.split(".")]
    line, path = record.line, list[int]()
    for index, variation in zip(numbers[::2], [*numbers[1::2], -1], strict=False):
        if index < 0 or not line.plies:
            return tuple(path[:-1]) or None
        path += [min(index, len(line.plies) - 1), variation]
        if index >= len(line.plies) or not 0 <= variation < len(line.plies[index].variations):
            break
        line = line.plies[index].variations[variation]
    return tuple(path[:-1])


class VisiblePly(NamedTuple):
    """A ply as someone sees it."""

    path: Path
    ply: notation.Ply
    before: Position
    move: Move
    after: Position
    frame: notation.Frame  # of `before`


def visible_plies(
    record: notation.Record, viewpoint: Viewpoint, around: Path | None, max_moves: int
) -> Iterator[VisiblePly]:
    """The plies in the order written. Of a record with more than `max_moves`, only the part that has `around`."""
    part: list[notation.Visit] = []
    is_found = around is None
    for visit in record.walk():
        if len(part) == max_moves:
            if is_found:
                break
            part = []
        part.append(visit)
        is_found = is_found or visit.path == around
    frames: dict[str, notation.Frame] = {}
    for visit in part:
        before = visible_position(visit.before, viewpoint)
        move = visible_move(visit.ply.move, visit.before.mover, viewpoint)
        frame = frames.get(parent_id(visit.path), notation.Frame())
        frames[node_id_of(visit.path)] = frame.after(before, move)
        yield VisiblePly(visit.path, visit.ply, before, move, visible_position(visit.after, viewpoint), frame)
