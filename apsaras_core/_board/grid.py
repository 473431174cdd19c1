"""Squares and bitboards: where the cards lie, and whether they form one group.

A *square* numbers a cell of a 16 x 16 grid, row by row, so it fits in a byte and a neighbour is at a fixed offset.
The eight apsaras' squares are one `bytes`, and `bytes.translate` moves or tests all eight at once. A *board* is a
bitboard: an int with one bit for each occupied square.

A position is kept *aligned*: its top cards are in the grid's second row, and its leftmost in the second column.
That leaves a margin for a card that steps outside, and gives equal positions equal bytes. To check a dance, squares
and board are *centred*: shifted until the dancer stands on CENTRE, so that one table serves every cell. Eight
connected cards are at most seven cells apart, so nothing falls off the grid or wraps around it.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from .._model.terms import Cell
from .._rules.group import groups
from .memo import Memo

ROW = 16
CENTRE = 8 * ROW + 8
OFF = 255  # the square of an apsara that is not placed yet

BIT = [1 << square for square in range(ROW * ROW)]
CELLS = [Cell(square % ROW - 1, square // ROW - 1) for square in range(ROW * ROW)]
SQUARES = {cell: square for square, cell in enumerate(CELLS)}

_TOP = sum(BIT[:ROW])
_LEFT = sum(BIT[::ROW])
_SECOND_ROW = _TOP << ROW
_SECOND_COLUMN = _LEFT << 1
_CENTRE_BIT = BIT[CENTRE]
_EVERYWHERE = -1  # all bits, even beyond the grid, where a pushed chain of seven can end

# `squares.translate(SHIFTED[n])` adds n, which may be negative, to every square.
SHIFTED = [bytes(range(n, 256)) + bytes(range(n)) for n in range(256)]
_SHIFTED_ON_TABLE = [table[:OFF] + bytes([OFF]) for table in SHIFTED]


def square_offset(offset: Cell) -> int:
    """The number to add to a square to move it by `offset`."""
    return offset.y * ROW + offset.x


def board_of(squares: Iterable[int]) -> int:
    return sum(BIT[square] for square in squares)


def squares_of(board: int) -> Iterator[int]:
    """The board's squares, north to south and west to east."""
    while board:
        lowest = board & -board
        yield lowest.bit_length() - 1
        board ^= lowest


def with_neighbours(board: int) -> int:
    """The board's squares and all their neighbours."""
    board |= board << 1 | board >> 1
    return board | board << ROW | board >> ROW


def align(squares: bytes, board: int) -> tuple[bytes, int]:
    """Realign a position after one move, which shifts each edge of the group by at most one cell."""
    shift = ROW if board & _TOP else 0 if board & _SECOND_ROW else -ROW
    shift += 1 if board & _LEFT else 0 if board & _SECOND_COLUMN else -1
    if not shift:
        return squares, board
    return squares.translate(_SHIFTED_ON_TABLE[shift]), board << shift if shift > 0 else board >> -shift


def _neighbour_groups(ring: int) -> tuple[tuple[int, int], ...]:
    """Split the dancer's neighbours into connected groups, and drop the largest.

    Returns two bitboards for each group: its squares, and its squares with their neighbours.
    """
    found = groups(CELLS[square] for square in squares_of(ring))
    boards = [board_of(SQUARES[cell] for cell in group) for group in found[1:]]
    return tuple((board, with_neighbours(board)) for board in boards)


_RING = with_neighbours(_CENTRE_BIT) ^ _CENTRE_BIT
_NEIGHBOUR_GROUPS = Memo(_neighbour_groups)


def connected_landings(board: int) -> int:
    """Given a centred board: the squares that a dance may fill while keeping the cards in one group.

    Whatever it pushes, a dance empties one square and fills one. Without the dancer, the other cards form one or
    more connected parts, and the filled square must be free and touch them all. Each part contains a neighbour of
    the dancer. So a flood fill from every group of neighbours but one finds all parts but at most one, and any
    cards left over are the last part.
    """
    others = board ^ _CENTRE_BIT
    landings = _EVERYWHERE
    for part, touched in _NEIGHBOUR_GROUPS[others & _RING]:
        if part & others:
            while (grown := touched & others) != part:
                part = grown
                row = part | part << 1 | part >> 1  # `with_neighbours`, inlined for speed
                touched = row | row << ROW | row >> ROW
            landings &= touched ^ part
            others ^= part
    if not others:
        return landings
    row = others | others << 1 | others >> 1
    return landings & ((row | row << ROW | row >> ROW) ^ others)
