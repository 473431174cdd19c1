"""The move generator. Listing a position's turns, playing one, and searching all use it."""

from __future__ import annotations

from typing import TypeVar

from .grid import BIT, CENTRE, SHIFTED, align, connected_landings
from .move_tables import MAY_LEAP, MoveTable
from .paths import PathTable
from .slots import ALL_APSARAS, BITS_OF_FLAGS

_T = TypeVar("_T")

_OWN_SQUARE = BIT[CENTRE]


def generate(
    squares: bytes,
    board: int,
    slot: int,
    paths: PathTable,
    move_table: MoveTable[_T],
    found: list[_T],
    targets: int = ALL_APSARAS,
) -> list[_T]:
    """For each legal dance of one apsara among `paths`, add its turns from `move_table` to `found`.

    An apsara outside the bitmask `targets` counts as out of range.
    """
    shift = CENTRE - squares[slot]
    centred = board << shift
    centred_squares = squares.translate(SHIFTED[shift])
    landings = connected_landings(centred) if paths.can_change_cell else _OWN_SQUARE
    turns = move_table.turns
    for motion, fills, over, in_range, _ in paths.lookup(centred & paths.mask):
        # The newly filled square must keep the cards in one group, and she must be allowed to leap over the card
        # on `over`, if any. `paths.Path` explains each field.
        if fills & landings and (not over or MAY_LEAP[slot][centred_squares.index(over)]):
            reached = BITS_OF_FLAGS[centred_squares.translate(in_range)] & targets
            found += turns[motion][reached] or move_table.get(motion, reached)
    return found


def move_cards(squares: bytes, board: int, slot: int, paths: PathTable) -> tuple[bytes, int]:
    """The squares and board after a legal dance. `paths` must be the table for that dance's motion alone."""
    start = squares[slot]
    shift = CENTRE - start
    ((_, fills, _, _, moved),) = paths.lookup(board << shift & paths.mask)
    squares = squares.translate(SHIFTED[shift]).translate(moved).translate(SHIFTED[-shift])
    return align(squares, board ^ (BIT[start] | fills >> shift))
