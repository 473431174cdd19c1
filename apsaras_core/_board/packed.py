"""A Table packed into bytes and ints. State and View store their position in this form."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import product
from random import Random
from types import MappingProxyType
from typing import NamedTuple

from .._model.apsara import Apsara
from .._model.moves import Placement
from .._model.score import Outcome, Score
from .._model.table import Holdings, Table
from .._model.terms import COLORS, MARKERS, NAMES, Cell, Color, Step
from .._rules import scoring, secrets, set_up
from .._rules.group import corner
from .grid import BIT, CELLS, OFF, SQUARES, align, board_of, with_neighbours
from .move_tables import MoveTables
from .slots import SLOT_BIT, SLOTS, bits_of, names_in


class Packed(NamedTuple):
    """A position. `squares` and `dice` have one byte per slot; `turned` and `heard` have one bit per slot."""

    holdings: Holdings
    squares: bytes  # where each apsara lies; OFF until she is placed
    board: int  # the same squares as a bitboard
    dice: bytes
    turned: int
    heard: int
    side: int  # the mover's, as an index into COLORS
    marker: int  # the mover's, as an index into MARKERS
    other_marker: int
    tables: MoveTables | None  # derived from the holdings; None during set-up


def _tables_for(holdings: Holdings) -> MoveTables | None:
    return MoveTables(holdings) if holdings.is_complete else None


def pack(table: Table) -> Packed:
    origin, mover = corner(table.cells.values()), table.mover
    squares = {name: SQUARES[cell - origin] for name, cell in table.cells.items()}
    return Packed(
        holdings=table.holdings,
        squares=bytes([squares.get(name, OFF) for name in NAMES]),
        board=board_of(squares.values()),
        dice=bytes([table.dice.get(name, 1) for name in NAMES]),
        turned=bits_of(table.turned),
        heard=bits_of(table.heard),
        side=COLORS.index(mover),
        marker=MARKERS.index(table.markers[mover]),
        other_marker=MARKERS.index(table.markers[mover.opponent]),
        tables=_tables_for(table.holdings),
    )


@lru_cache(maxsize=8)  # the same position is often unpacked several times in a row
def unpack(packed: Packed) -> Table:
    turned, heard = names_in(packed.turned), names_in(packed.heard)
    markers = {color: marker_of(packed, color) for color in COLORS}
    return Table(
        packed.holdings, cells_of(packed), dice_of(packed), turned, heard, COLORS[packed.side], markers
    )


def identity(packed: Packed) -> tuple[object, ...]:
    """The fields that equality and hashing use: all but `tables`."""
    return packed[:-1]


def marker_of(packed: Packed, color: Color) -> Step | None:
    return MARKERS[packed.marker if color is COLORS[packed.side] else packed.other_marker]


def cells_of(packed: Packed) -> dict[str, Cell]:
    return {NAMES[slot]: CELLS[square] for slot, square in enumerate(packed.squares) if square != OFF}


def dice_of(packed: Packed) -> dict[str, int]:
    squares = packed.squares
    return {NAMES[slot]: die for slot, die in enumerate(packed.dice) if squares[slot] != OFF}


def apsara_of(packed: Packed, name: str) -> Apsara:
    """Raises KeyError if the apsara is not on the table."""
    holdings = packed.holdings
    card, slot = holdings.cards[name], SLOTS[name]
    return Apsara(
        name,
        card,
        CELLS[packed.squares[slot]],
        packed.dice[slot],
        turned=packed.turned & SLOT_BIT[slot],
        face_down=name in holdings.face_down,
        heard=packed.heard & SLOT_BIT[slot],
        effect=card.effect if card else holdings.heard_effects.get(name),
    )


def place(packed: Packed, move: Placement) -> Packed:
    """The position after a placement. Raises IllegalMove if the rule book refuses it."""
    holdings, squares, board, dice, turned, heard, side, marker, other_marker, _ = packed
    after = set_up.lay(holdings, COLORS[side], move)
    square = SQUARES.get(move.cell, OFF)
    if not BIT[square] & (with_neighbours(board) ^ board):
        set_up.check_cell(cells_of(packed), move.cell)
    slot = SLOTS[set_up.next_name(COLORS[side], holdings.hands[side])]
    laid = bytearray(squares)
    laid[slot] = square
    squares, board = align(bytes(laid), board | BIT[square])
    if move.turned:
        turned |= SLOT_BIT[slot]
    return Packed(
        after, squares, board, dice, turned, heard, 1 - side, other_marker, marker, _tables_for(after)
    )


def worlds(packed: Packed) -> Iterator[Packed]:
    """Each way to fill in the unknown cards, with each of those on the table both upright and turned."""
    unknown = secrets.unknown(packed.holdings)
    turned_masks = [sum(bits) for bits in product(*((0, bits_of([name])) for name in unknown))]
    for holdings in secrets.full_holdings(packed.holdings):
        world = packed._replace(holdings=holdings, tables=_tables_for(holdings))
        yield from (world._replace(turned=packed.turned | turned) for turned in turned_masks)


def random_world(packed: Packed, rng: Random) -> Packed:
    """One of `worlds`, all equally likely."""
    holdings = secrets.random_full_holdings(packed.holdings, rng)
    turned = bits_of([name for name in secrets.unknown(packed.holdings) if rng.getrandbits(1)])
    return packed._replace(holdings=holdings, turned=packed.turned | turned, tables=_tables_for(holdings))


def outcome(packed: Packed) -> Outcome | None:
    return scoring.outcome(packed.holdings, dice_of(packed), names_in(packed.turned))


def scores(packed: Packed) -> Mapping[Score, int]:
    return _scores(packed.holdings, packed.dice, packed.turned)


@lru_cache(maxsize=4096)  # a search often sees the same dice with the cards in different cells
def _scores(holdings: Holdings, dice: bytes, turned: int) -> Mapping[Score, int]:
    return MappingProxyType(scoring.scores(holdings, dict(zip(NAMES, dice, strict=True)), names_in(turned)))
