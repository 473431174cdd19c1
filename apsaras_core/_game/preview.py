"""A move taken apart for drawing."""

from __future__ import annotations

import attrs

from .. import _refusals
from .._rules import set_up as _set_up
from .._rules import turn as _turn
from .._model.errors import IllegalMove, Reason
from .._board.grid import CELLS
from .._model.moves import Dance, Move, Placement
from .._board.packed import Table
from .._model.terms import NAMES, SLOTS, TOP_DIE, Cell, Step

_CORNER = Cell(0, 0)


@attrs.frozen
class Slide:
    """An apsara goes from one cell to another."""

    name: str
    start: Cell
    end: Cell


@attrs.frozen
class DieChange:
    """An apsara's die changes, by the dance or `by_music`."""

    name: str
    before: int
    after: int
    by_music: bool


@attrs.frozen(kw_only=True)
class Preview:
    """What a move does, in the order it happens. All cells are those of the position before the move."""

    apsara: str | None = None
    """The apsara that is placed or dances; None for a pass."""
    cell: Cell | None = None
    """Where it ends up."""
    slides: tuple[Slide, ...] = ()
    """The dancer, if it leaves its cell, then the cards it pushes."""
    range: tuple[Cell, ...] = ()
    """The cells that its music reaches; empty if it plays none whoever is there."""
    targets: tuple[str, ...] = ()
    """The apsaras on those cells."""
    dice: tuple[DieChange, ...] = ()
    shift: Cell = _CORNER
    """Add this to a cell to get its coordinates in the next position."""
    complete: bool = True
    """False for a dance that still lacks its music, and so cannot be played as it is."""


def _shift(cells: list[Cell]) -> Cell:
    return Cell(-min(cell.x for cell in cells), -min(cell.y for cell in cells))


def preview(table: Table, move: Move) -> Preview:
    if isinstance(move, Dance):
        return _preview_dance(table, move)
    if isinstance(move, Placement):
        _set_up.place(table, move)
        name = NAMES[_set_up.next_slot(table)]
        return Preview(apsara=name, cell=move.cell, shift=_shift([_CORNER, move.cell]))
    _turn.pass_turn(table)
    return Preview()


def _preview_dance(table: Table, move: Dance) -> Preview:
    slot = SLOTS[move.dancer]
    band, path, around = _turn.check_dance(table, move)
    cells = [CELLS[square] for square in _turn.moved(table.squares, slot, around, path)]
    movers = [slot, *map(around.index, path.pushed)] if path.travel else []

    danced = bytearray(table.dice)
    danced[slot] += move.step is not Step.REST
    try:
        final, complete = _turn.dance(table, move).dice, True
    except IllegalMove as refusal:
        if refusal.code is not Reason.MUSIC_MISSING:
            raise
        final, complete = bytes(danced), False
    order = [slot] if move.target is None else [slot, SLOTS[move.target]]
    stages = ((table.dice, bytes(danced), False), (bytes(danced), final, True))

    plays = bool(band.effects[slot]) and danced[slot] < TOP_DIE
    x, y = cells[slot]
    offsets = sorted(table.cast.rules.ranges[move.step]) if plays else []
    return Preview(
        apsara=move.dancer,
        cell=cells[slot],
        slides=tuple(Slide(NAMES[each], CELLS[table.squares[each]], cells[each]) for each in movers),
        range=tuple(Cell(x + dx, y + dy) for dx, dy in offsets),
        targets=_refusals.reached(around.translate(path.in_range)) if plays else (),
        dice=tuple(
            DieChange(NAMES[each], before[each], after[each], by_music)
            for before, after, by_music in stages
            for each in order
            if before[each] != after[each]
        ),
        shift=_shift(cells),
        complete=complete,
    )
