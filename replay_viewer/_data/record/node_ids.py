"""Ids for the nodes of a record's move tree.

`0` is the start, `12` is the twelfth move, and `12.1.3` is the third move of that move's first variation. A path
has the same numbers, counted from 0.
"""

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
    """If `path` is the first move of a variation, return the move that it replaces. Otherwise return `path`."""
    while len(path) > 1 and path[-1] == 0:
        path = path[:-2]
    return path


def parent_id(path: Path) -> str:
    *line, index = original_move_path(path)
    return node_id_of((*line, index - 1))


def nearest_path(record: notation.Record, node_id: str) -> Path | None:
    """Return the path of the existing node nearest to `node_id`, or None for the start.

    The node itself may be missing because the file has been shortened.
    """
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
    """A ply with its move and positions as they appear from one viewpoint."""

    path: Path
    ply: notation.Ply
    before: Position
    move: Move
    after: Position
    frame: notation.Frame  # the frame of `before`


def visible_plies(
    record: notation.Record, viewpoint: Viewpoint, around: Path | None, max_moves: int
) -> Iterator[VisiblePly]:
    """Yield the plies in the order in which they are written.

    A record is split into parts of `max_moves` plies, and only the part that contains `around` is yielded.
    """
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
