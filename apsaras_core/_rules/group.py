"""Neighbours, and groups of them."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from .._model.terms import Cell, Direction


@lru_cache(maxsize=256)
def neighbours(cell: Cell) -> frozenset[Cell]:
    """Cells that touch at a side or a corner are neighbours."""
    return frozenset(cell + way.offset for way in Direction)


def groups(cells: Iterable[Cell]) -> list[set[Cell]]:
    """The cells as groups of neighbours; the largest comes first."""
    left, found = set(cells), []
    while left:
        group = [min(left)]
        left.remove(group[0])
        for cell in group:
            touching = left & neighbours(cell)
            left -= touching
            group += touching
        found.append(set(group))
    return sorted(found, key=len, reverse=True)


def corner(cells: Iterable[Cell]) -> Cell:
    """The north-west corner of the cells' bounding box, which is the origin of a position's coordinates."""
    xs, ys = tuple(zip(*cells, strict=True)) or ((0,), (0,))
    return Cell(min(xs), min(ys))
