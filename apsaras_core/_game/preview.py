"""The effects of a move, broken down so that a front end can draw them."""

from __future__ import annotations

from functools import lru_cache

import attrs

from .._model.moves import Dance, Move, Placement
from .._model.table import Table
from .._model.terms import Cell
from .._rules import dance, music, set_up
from .._rules.group import corner

_CORNER = Cell(0, 0)


@attrs.frozen
class Slide:
    """An apsara goes from one cell to another."""

    name: str
    """The apsara's name."""
    start: Cell
    """Her cell before the move."""
    end: Cell
    """Her cell after it, still in the coordinates of the position before."""


@attrs.frozen
class DieChange:
    """An apsara's die changes, by the dance or `by_music`."""

    name: str
    """The apsara's name."""
    before: int
    """What the die shows just before this change."""
    after: int
    """What it shows just after."""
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
    """The cells that its music reaches; empty if it cannot play music at all."""
    targets: tuple[str, ...] = ()
    """The apsaras on those cells."""
    dice: tuple[DieChange, ...] = ()
    """Each die that changes: by the dance first, then by the music."""
    shift: Cell = _CORNER
    """Add this to a cell to get its coordinates in the next position."""
    complete: bool = True
    """False for a dance that still lacks its music, and so cannot be played as it is."""


def preview(table: Table, move: Move, *, complete: bool) -> Preview:
    """Work out a move's effects with the rule book. The move must be legal, except that its music may be missing."""
    if isinstance(move, Dance):
        return _preview_dance(table, move, complete)
    if isinstance(move, Placement):
        name = set_up.next_name(table.mover, table.holdings.hand(table.mover))
        return Preview(apsara=name, cell=move.cell, shift=_CORNER - corner([_CORNER, move.cell]))
    return Preview()


def _preview_dance(table: Table, move: Dance, complete: bool) -> Preview:
    dancer, rules = move.dancer, table.rules
    slides = dance.slides(table.cells, move, rules)
    cells = {**table.cells, **slides}
    die = dance.die_after(move.step, table.dice[dancer])
    dice = [DieChange(dancer, table.dice[dancer], die, by_music=False)]
    if move.target and move.effect:
        own, other = music.dice_after(move.effect, die, table.dice[move.target])
        dice += (
            DieChange(dancer, die, own, True),
            DieChange(move.target, table.dice[move.target], other, True),
        )
    plays = music.effects_of(table.holdings, dancer) and music.can_follow(die)
    return Preview(
        apsara=dancer,
        cell=cells[dancer],
        slides=tuple(Slide(name, table.cells[name], end) for name, end in slides.items()),
        range=_range(cells[dancer], rules.ranges[move.step]) if plays else (),
        targets=music.in_range(cells, move, rules) if plays else (),
        dice=tuple(change for change in dice if change.before != change.after),
        shift=_CORNER - corner(cells.values()),
        complete=complete,
    )


@lru_cache(maxsize=256)
def _range(cell: Cell, offsets: frozenset[Cell]) -> tuple[Cell, ...]:
    return tuple(cell + offset for offset in sorted(offsets))
