"""A Table packed into bytes and ints, which is how positions are kept."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import product
from random import Random
from types import MappingProxyType

from .._model.apsara import Apsara
from .._model.moves import Placement
from .._model.score import Outcome, Score
from .._model.table import Holdings, Table
from .._model.terms import COLORS, MARKERS, NAMES, Cell, Color, Step
from .._rules import scoring, secrets, set_up
from .._rules.group import corner
from .grid import BIT, CELLS, OFF, SQUARES, align, board_of, spread
from .move_tables import MoveTables
from .slots import SLOT_BIT, SLOTS, bits_of, names_in

# A plain tuple, since that is built and unpacked several times faster than a named one:
#   cast, squares, board, dice, turned, heard, side, marker, other_marker, band
# `squares` and `dice` have a byte for each slot, and `turned` and `heard` a bit. `side` and `marker` are the
# mover's. `tables` follows from the cast, and is None during set-up.
Packed = tuple[Holdings, bytes, int, bytes, int, int, int, int, int, MoveTables | None]

_NONE_PLACED = bytes([OFF] * len(NAMES))
_ALL_ONES = bytes([1] * len(NAMES))


def _tables_for(holdings: Holdings) -> MoveTables | None:
    return MoveTables(holdings) if holdings.is_complete else None


def pack(table: Table) -> Packed:
    origin, mover = corner(table.cells.values()), table.mover
    squares = {name: SQUARES[cell - origin] for name, cell in table.cells.items()}
    return (
        table.holdings,
        bytes([squares.get(name, OFF) for name in NAMES]),
        board_of(squares.values()),
        bytes([table.dice.get(name, 1) for name in NAMES]),
        bits_of(table.turned),
        bits_of(table.heard),
        COLORS.index(mover),
        MARKERS.index(table.markers[mover]),
        MARKERS.index(table.markers[mover.opponent]),
        _tables_for(table.holdings),
    )


def before_set_up(holdings: Holdings, starter: Color) -> Packed:
    no_marker = MARKERS.index(None)
    return holdings, _NONE_PLACED, 0, _ALL_ONES, 0, 0, COLORS.index(starter), no_marker, no_marker, None


@lru_cache(maxsize=8)  # one position is often asked many things
def unpack(packed: Packed) -> Table:
    holdings, _, _, _, turned, heard, *_ = packed
    markers = {color: marker_of(packed, color) for color in COLORS}
    return Table(
        holdings,
        cells_of(packed),
        dice_of(packed),
        names_in(turned),
        names_in(heard),
        mover_of(packed),
        markers,
    )


def identity(packed: Packed) -> tuple[object, ...]:
    """What equal positions have in common."""
    return packed[:-1]


def is_set_up(packed: Packed) -> bool:
    return packed[9] is not None


def holdings_of(packed: Packed) -> Holdings:
    return packed[0]


def mover_of(packed: Packed) -> Color:
    return COLORS[packed[6]]


def marker_of(packed: Packed, color: Color) -> Step | None:
    return MARKERS[packed[7] if color is mover_of(packed) else packed[8]]


def cells_of(packed: Packed) -> dict[str, Cell]:
    return {NAMES[slot]: CELLS[square] for slot, square in enumerate(packed[1]) if square != OFF}


def cell_of(packed: Packed, name: str) -> Cell | None:
    """None for an apsara that is not on the table."""
    return CELLS[packed[1][SLOTS[name]]] if name in packed[0].cards else None


def next_name(packed: Packed) -> str:
    """The apsara that the mover's next card becomes; empty after set-up."""
    hand = packed[0].hands[packed[6]]
    return set_up.next_name(COLORS[packed[6]], hand) if hand else ""


def dice_of(packed: Packed) -> dict[str, int]:
    squares = packed[1]
    return {NAMES[slot]: die for slot, die in enumerate(packed[3]) if squares[slot] != OFF}


def apsara_of(packed: Packed, name: str) -> Apsara:
    """Raises KeyError for one that is not on the table."""
    holdings, squares, _, dice, turned, heard, *_ = packed
    card, slot = holdings.cards[name], SLOTS[name]
    effect = card.effect if card else holdings.signs.get(name)
    is_turned, is_heard = turned & SLOT_BIT[slot], heard & SLOT_BIT[slot]
    return Apsara(
        name, card, CELLS[squares[slot]], dice[slot], is_turned, name in holdings.face_down, is_heard, effect
    )


def place(packed: Packed, move: Placement) -> Packed:
    """The position after a placement, which the rule book judges. Raises IllegalMove."""
    holdings, squares, board, dice, turned, heard, side, marker, other_marker, _ = packed
    after = set_up.lay(holdings, COLORS[side], move)
    square = SQUARES.get(move.cell, OFF)
    if not BIT[square] & (spread(board) ^ board):
        set_up.check_cell(cells_of(packed), move.cell)
    slot = SLOTS[set_up.next_name(COLORS[side], holdings.hands[side])]
    laid = bytearray(squares)
    laid[slot] = square
    squares, board = align(bytes(laid), board | BIT[square])
    if move.turned:
        turned |= SLOT_BIT[slot]
    return after, squares, board, dice, turned, heard, 1 - side, other_marker, marker, _tables_for(after)


def worlds(packed: Packed) -> Iterator[Packed]:
    """Each way for the unknown cards to be, with each choice of their ends."""
    holdings, squares, board, dice, turned, heard, side, marker, other_marker, _ = packed
    ends = [sum(bits) for bits in product(*((0, bits_of([name])) for name in secrets.unknown(holdings)))]
    for full in secrets.full_holdings(holdings):
        tables = _tables_for(full)
        for hidden_ends in ends:
            yield full, squares, board, dice, turned | hidden_ends, heard, side, marker, other_marker, tables


def random_world(packed: Packed, chance: Random) -> Packed:
    """One of `worlds`, all equally likely."""
    holdings, squares, board, dice, turned, heard, side, marker, other_marker, _ = packed
    full = secrets.random_full_holdings(holdings, chance)
    turned |= bits_of([name for name in secrets.unknown(holdings) if chance.getrandbits(1)])
    return full, squares, board, dice, turned, heard, side, marker, other_marker, _tables_for(full)


def outcome(packed: Packed) -> Outcome | None:
    return scoring.outcome(packed[0], dice_of(packed), names_in(packed[4]))


def scores(packed: Packed) -> Mapping[Score, int]:
    return _scores(packed[0], packed[3], packed[4])


@lru_cache(maxsize=4096)  # a search meets the same dice again and again, on cards that lie differently
def _scores(holdings: Holdings, dice: bytes, turned: int) -> Mapping[Score, int]:
    return MappingProxyType(scoring.scores(holdings, dict(zip(NAMES, dice, strict=True)), names_in(turned)))
