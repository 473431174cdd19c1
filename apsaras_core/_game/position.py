"""Positions: the full State, and the View that holds only what someone knows."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from random import Random
from typing import Any, ClassVar, TypeVar

import attrs

from .._board import legal_moves, packed
from .._board.legal_moves import is_legal, turns
from .._board.make_move import after_dance, after_pass
from .._board.packed import Packed
from .._model.apsara import Apsara
from .._model.cards import Card, as_card
from .._model.errors import IllegalMove, InvalidPosition, Reason
from .._model.moves import Dance, Move, Pass, Placement
from .._model.ruleset import STANDARD, Rules
from .._model.score import Outcome, Score
from .._model.table import Table
from .._model.terms import COLORS, NAMES, Cell, Color, Step, as_color
from .._rules import secrets, set_up
from .._rules.defects import UncheckedPosition
from .._rules.ending import check_round_goes_on
from .._rules.turn import take_turn
from .preview import Preview, preview

_P = TypeVar("_P", bound="Position")


# The attrs fields mirror the constructor's arguments and are read through properties. The data is in `_packed`.
_FIELDS = {name: attrs.field() for name in ("apsaras", "mover", "markers", "hands", "rules")}


@attrs.frozen(these=_FIELDS, init=False, eq=False, repr=False, slots=False)
class Position:
    """What State and View have in common. Two positions are equal if their contents and rules are equal.

    Where the group lies on the table is not part of a position: cells count from its north-west corner.
    """

    __slots__ = ("_known_legal", "_packed")

    _packed: Packed
    # The turns that `legal_moves` returned, which `play` need not check again.
    _known_legal: tuple[Move, ...]
    _UNKNOWN_ALLOWED: ClassVar[bool] = False

    def __init__(
        self,
        apsaras: Iterable[Apsara],
        mover: Color,
        markers: Mapping[Color, Step | None] | None = None,
        hands: Mapping[Color, Iterable[Card | None]] | None = None,
        rules: Rules = STANDARD,
    ) -> None:
        """Build a position, which need not be reachable by play. Raises InvalidPosition with every defect.

        `markers` has each player's last step, and `hands` the cards that are still to be placed. Only a View may have
        unknown cards, which are None.
        """
        if not isinstance(rules, Rules):
            raise TypeError(f"rules must be a Rules value, not {rules!r}")
        steps = {Color(color): Step(step) for color, step in (markers or {}).items() if step is not None}
        held = {Color(color): tuple(map(as_card, hand)) for color, hand in (hands or {}).items()}
        unchecked = UncheckedPosition(
            tuple(apsaras), Color(mover), steps, dict.fromkeys(COLORS, ()) | held, rules
        )
        if defects := list(unchecked.defects(unknown_allowed=self._UNKNOWN_ALLOWED)):
            raise InvalidPosition(defects)
        _set_packed(self, packed.pack(unchecked.table()))
        _set_known_legal(self, ())

    @property
    def _table(self) -> Table:
        return packed.unpack(self._packed)

    @property
    def rules(self) -> Rules:
        """The rules that it is played under."""
        return self._packed.holdings.rules

    @property
    def mover(self) -> Color:
        """Whose move it is. In a finished round, the last mover's opponent."""
        return COLORS[self._packed.side]

    def marker(self, color: Color) -> Step | None:
        """Where that player's marker is on the wheel: their last step, or None before their first dance."""
        return packed.marker_of(self._packed, as_color(color))

    @property
    def markers(self) -> dict[Color, Step | None]:
        """Each player's `marker`."""
        return {color: self.marker(color) for color in Color}

    def hand(self, color: Color) -> tuple[Card | None, ...]:
        """The cards that player has yet to place, in deck order. In a View, unknown ones come last, as None."""
        return self._packed.holdings.hand(as_color(color))

    @property
    def hands(self) -> dict[Color, tuple[Card | None, ...]]:
        """Each player's `hand`."""
        return {color: self.hand(color) for color in Color}

    @property
    def apsaras(self) -> tuple[Apsara, ...]:
        """The cards on the table, from R1 to B4."""
        placed = self._packed.holdings.cards
        return tuple([packed.apsara_of(self._packed, name) for name in NAMES if name in placed])

    def apsara(self, name: str) -> Apsara:
        """The apsara of that name. Raises KeyError if it is not on the table."""
        return packed.apsara_of(self._packed, name)

    @property
    def cells(self) -> dict[str, Cell]:
        """Where each apsara lies, by name. Much cheaper than `apsaras`."""
        return packed.cells_of(self._packed)

    def cards_of(self, color: Color) -> tuple[Card | None, ...]:
        """That player's four cards: those on the table in the order placed, then the hand. Unknown ones are None."""
        return tuple(secrets.cards_of(self._packed.holdings, as_color(color)))

    @property
    def next_name(self) -> str | None:
        """The name that the mover's next card will get, such as "B2"; None once all cards are placed."""
        side = self._packed.side
        hand = self._packed.holdings.hands[side]
        return set_up.next_name(COLORS[side], hand) if hand else None

    @property
    def dice(self) -> dict[str, int]:
        """What each apsara's die shows, by name. Much cheaper than `apsaras`."""
        return packed.dice_of(self._packed)

    @property
    def in_set_up(self) -> bool:
        """Whether cards are still to be placed."""
        return self._packed.tables is None

    @property
    def is_over(self) -> bool:
        """Whether a die shows 6, or nobody can dance."""
        return legal_moves.is_over(self._packed)

    @property
    def outcome(self) -> Outcome | None:
        """None while the round goes on, and in a View whose unknown cards leave the points open."""
        return packed.outcome(self._packed) if self.is_over else None

    def scores(self) -> Mapping[Score, int]:
        """The score if the round ended now. A View may have several, each weighted by its share of worlds.

        A die that is not on the table yet counts as 1.
        """
        return dict(packed.scores(self._packed))

    def legal_moves(self) -> tuple[Move, ...]:
        """Every legal move, in a fixed order; empty exactly when the round is over.

        A View gives the moves that are legal in some world, those from an unknown hand in `public()` form.
        """
        if moves := turns(self._packed):
            _set_known_legal(self, moves)
            return moves
        return set_up.placements(self._packed.holdings, self.cells, self.mover) if self.in_set_up else ()

    def final_moves(self) -> tuple[Move, ...]:
        """The legal moves that end the round, in the order of `legal_moves`."""
        return legal_moves.final_turns(self._packed)

    def play(self: _P, move: Move) -> _P:
        """The position after `move`, of the same class. Its cells may have shifted: see `Preview.shift`.

        Raises IllegalMove, with a code and a sentence, if the move is not legal, and TypeError if it is no move.
        A State's refusal can name a hidden card, so judge a player's move on their own view.
        """
        if isinstance(move, Dance):
            for legal in self._known_legal:
                if legal is move:
                    return _wrap(type(self), after_dance(self._packed, move))
            if is_legal(self._packed, move):
                return _wrap(type(self), after_dance(self._packed, move))
        return _wrap(type(self), self._play_by_rule_book(move))

    def _play_by_rule_book(self, move: Move) -> Packed:
        """Play a move that the move tables do not cover, or raise the rule book's error for it."""
        if isinstance(move, Placement):
            if self._packed.tables:
                check_round_goes_on(self._table)
            return packed.place(self._packed, move)
        if not isinstance(move, (Dance, Pass)):
            raise TypeError(f"a move is a Placement, a Dance or a Pass, not {move!r}")
        if isinstance(move, Pass) and move in turns(self._packed):
            return after_pass(self._packed)
        return packed.pack(take_turn(self._table, move))

    def preview(self, move: Move) -> Preview:
        """What `move` would do, for drawing. Takes a dance without its music too. Raises IllegalMove."""
        try:
            self.play(move)
        except IllegalMove as refusal:
            if refusal.code is not Reason.MUSIC_MISSING:
                raise
            return preview(self._table, move, complete=False)
        return preview(self._table, move, complete=True)

    def view(self, color: Color | None) -> View:
        """What that player knows; None for an onlooker. Once the round is over, that is everything."""
        others = COLORS if color is None else (as_color(color).opponent,)
        if self.is_over:
            return _wrap(View, self._packed)
        return _wrap(View, packed.pack(secrets.without_secrets(self._table, others)))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return packed.identity(self._packed) == packed.identity(other._packed)

    def __hash__(self) -> int:
        return hash(packed.identity(self._packed))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), attrs.astuple(self, recurse=False)

    def __deepcopy__(self: _P, memo: object) -> _P:
        return self

    def __repr__(self) -> str:
        cards = (f"{each.name}={each.card or '?'}:{each.die}" for each in self.apsaras)
        state = "over" if self.is_over else f"{self.mover} to move"
        return f"<{type(self).__name__}, {state}: {' '.join(cards) or 'an empty table'}>"


# Positions made by `play` are always valid, so `_wrap` builds them without the validating constructor.
_new = object.__new__
_set_packed = vars(Position)["_packed"].__set__
_set_known_legal = vars(Position)["_known_legal"].__set__


def _wrap(kind: type[_P], value: Packed) -> _P:
    position = _new(kind)
    _set_packed(position, value)
    _set_known_legal(position, ())
    return position


class State(Position):
    """A position with every card known. It holds both players' secrets: show them `view(color)` instead.

    >>> from apsaras_core import new_round
    >>> state = new_round(seed=7)
    >>> state.play(state.legal_moves()[0]).mover
    Color.BLUE
    """

    __slots__ = ()


class View(Position):
    """A position as someone knows it. It reads and plays as a State does, and an unknown card is None.

    It holds no secret: two states that differ only in what a side cannot know give that side equal views.
    """

    __slots__ = ()

    _UNKNOWN_ALLOWED: ClassVar[bool] = True

    def worlds(self) -> Iterator[State]:
        """Every State that this view could be, each once. Lazy: during set-up there can be over a million."""
        return (_wrap(State, world) for world in packed.worlds(self._packed))

    def sample(self, chance: Random) -> State:
        """One of `worlds()`, all equally likely, drawn with a `random.Random`. Quick during set-up too."""
        if not isinstance(chance, Random):
            raise TypeError(f"sample takes a random.Random, such as random.Random(1), not {chance!r}")
        return _wrap(State, packed.random_world(self._packed, chance))

    def candidates(self, name: str) -> tuple[Card, ...]:
        """The cards that an apsara could be, in deck order. Raises KeyError as `apsara` does."""
        card = self.apsara(name).card
        return (card,) if card else secrets.candidates(self._packed.holdings, name)
