"""Positions: the full State, and the View that holds only what someone knows."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, ClassVar, NoReturn, TypeVar

import attrs

from .._rules import secrets as _hidden
from .. import _refusals
from .._rules import scoring as _scoring
from .._rules import set_up as _set_up
from .._rules import turn as _turn
from .._model.apsara import Apsara, apsara_in
from .._rules.defects import arrange
from .._model.errors import IllegalMove
from .._board.grid import CELLS, OFF
from .._model.moves import Dance, Move, Pass, Placement
from .preview import Preview, preview
from .._model.ruleset import STANDARD, Card, Rules
from .._rules.scoring import Outcome, Score
from .._board.packed import Table
from .._model.terms import COLORS, MARKERS, NAMES, SLOTS, Cell, Color, Step, side_of

_P = TypeVar("_P", bound="Position")


@attrs.frozen(init=False, eq=False, repr=False, weakref_slot=False)
class Position:
    """What State and View have in common. Two positions are equal if they say the same under equal rules.

    Where the group lies on the table is no part of a position: cells count from its north-west corner.
    """

    _table: Table
    _UNKNOWN_ALLOWED: ClassVar[bool] = False

    def __init__(
        self,
        apsaras: Iterable[Apsara],
        mover: Color,
        markers: Mapping[Color, Step | None] | None = None,
        hands: Mapping[Color, Iterable[Card | None]] | None = None,
        rules: Rules = STANDARD,
    ) -> None:
        """Lay out a position, reachable or not. Raises InvalidPosition with every defect."""
        unknown_allowed = self._UNKNOWN_ALLOWED
        table = arrange(apsaras, mover, markers or {}, hands or {}, rules, unknown_allowed=unknown_allowed)
        _set_table(self, table)

    @property
    def rules(self) -> Rules:
        return self._table.cast.rules

    @property
    def mover(self) -> Color:
        """Whose move it is. In a finished round, the last mover's opponent."""
        return COLORS[self._table.side]

    def marker(self, color: Color) -> Step | None:
        """That player's last step; None before their first dance."""
        table = self._table
        return MARKERS[table.marker if side_of(color) == table.side else table.other_marker]

    def hand(self, color: Color) -> tuple[Card | None, ...]:
        """The cards that player has yet to place, in deck order. In a View, unknown ones come last, as None."""
        return self._table.cast.hands[side_of(color)]

    @property
    def apsaras(self) -> tuple[Apsara, ...]:
        """The cards on the table, from R1 to B4."""
        table = self._table
        return tuple([apsara_in(table, slot) for slot, square in enumerate(table.squares) if square != OFF])

    def apsara(self, name: str) -> Apsara:
        """The apsara of that name. Raises KeyError if it is not on the table."""
        if self._table.squares[SLOTS[name]] == OFF:
            raise KeyError(name)
        return apsara_in(self._table, SLOTS[name])

    @property
    def cells(self) -> dict[str, Cell]:
        """Where each apsara lies, by name. Much cheaper than `apsaras`."""
        squares = self._table.squares
        return {NAMES[slot]: CELLS[square] for slot, square in enumerate(squares) if square != OFF}

    @property
    def dice(self) -> dict[str, int]:
        """What each apsara's die shows, by name. Much cheaper than `apsaras`."""
        table = self._table
        return {NAMES[slot]: die for slot, die in enumerate(table.dice) if table.squares[slot] != OFF}

    @property
    def in_set_up(self) -> bool:
        """Whether cards are still to be placed."""
        return self._table.cast.band is None

    @property
    def is_over(self) -> bool:
        """Whether a die shows 6, or nobody can dance."""
        return _turn.is_over(self._table)

    @property
    def outcome(self) -> Outcome | None:
        """None while the round goes on, and in a View whose unknown cards leave the points open."""
        return _scoring.outcome(self._table) if _turn.is_over(self._table) else None

    def scores(self) -> Mapping[Score, int]:
        """The score if the round ended now. A View may have several, each weighed by its share of worlds.

        A die that is not on the table yet counts as 1.
        """
        return _scoring.scores(self._table)

    def legal_moves(self) -> tuple[Move, ...]:
        """Every legal move, in a fixed order; empty exactly when the round is over.

        A View gives the moves that are legal in some world, those from an unknown hand in `public()` form.
        """
        table = self._table
        band = table.cast.band
        return _turn.turns(table, band) if band else _set_up.placements(table)

    def final_moves(self) -> tuple[Move, ...]:
        """The legal moves that end the round."""
        band = self._table.cast.band
        return _turn.final_turns(self._table, band) if band else ()

    def play(self: _P, move: Move) -> _P:
        """The position after `move`. Raises IllegalMove, with a code and a sentence, if it is not legal."""
        try:
            if isinstance(move, Dance):
                table = _turn.dance(self._table, move)
            elif isinstance(move, Placement):
                table = _set_up.place(self._table, move)
            else:
                _checked(move)
                table = _turn.pass_turn(self._table)
        except IllegalMove as refusal:
            self._refuse(refusal)
        after = _new(type(self))
        _set_table(after, table)
        return after

    def preview(self, move: Move) -> Preview:
        """What `move` would do, for drawing. Takes a dance without its music too. Raises IllegalMove."""
        try:
            return preview(self._table, _checked(move))
        except IllegalMove as refusal:
            self._refuse(refusal)

    def _refuse(self, refusal: IllegalMove) -> NoReturn:
        # A round in which nobody can dance is costly to spot, so that is asked only once a move has failed.
        raise (_refusals.round_over(self._table) if self.is_over else refusal) from None

    def view(self, color: Color | None) -> View:
        """What that player knows; None for an onlooker. Once the round is over, that is everything."""
        own = None if color is None else side_of(color)
        others = [] if self.is_over else [side for side in (0, 1) if side != own]
        return _wrap(View, _hidden.hide(self._table, others))

    def _arguments(self) -> tuple[Any, ...]:
        markers = {color: self.marker(color) for color in Color}
        return self.apsaras, self.mover, markers, {color: self.hand(color) for color in Color}, self.rules

    def __eq__(self, other: object) -> bool:
        return self._table == other._table if isinstance(other, Position) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._table)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self._arguments()

    def __deepcopy__(self: _P, memo: object) -> _P:
        return self

    def __repr__(self) -> str:
        return f"{type(self).__name__}{self._arguments()!r}"


# What `play` makes is valid by the rules, so it skips the checking constructor.
_new = object.__new__
_set_table = vars(Position)["_table"].__set__


def _wrap(kind: type[_P], table: Table) -> _P:
    position = _new(kind)
    _set_table(position, table)
    return position


def _checked(move: Move) -> Move:
    if not isinstance(move, (Placement, Dance, Pass)):
        raise TypeError(f"a move is a Placement, a Dance or a Pass, not {move!r}")
    return move


@attrs.frozen(init=False, eq=False, repr=False, weakref_slot=False)
class State(Position):
    """A position with every card known. It holds both players' secrets: show them `view(color)` instead.

    >>> from apsaras_core import new_round
    >>> state = new_round(seed=7)
    >>> state.play(state.legal_moves()[0]).mover
    Color.BLUE
    """


@attrs.frozen(init=False, eq=False, repr=False, weakref_slot=False)
class View(Position):
    """A position as someone knows it. It reads and plays as a State does, and an unknown card is None.

    It holds no secret: two states that differ only in what a side cannot know give that side equal views.
    """

    _UNKNOWN_ALLOWED: ClassVar[bool] = True

    def worlds(self) -> Iterator[State]:
        """Every State that fits, each once. Lazy: during set-up there can be over a million."""
        return (_wrap(State, table) for table in _hidden.worlds(self._table))

    def candidates(self, name: str) -> tuple[Card, ...]:
        """The cards that an apsara is in some world, in deck order. Raises KeyError as `apsara` does."""
        card = self.apsara(name).card
        return (card,) if card else self._table.cast.candidates(SLOTS[name])
