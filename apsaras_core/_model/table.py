"""A position in plain values, as `_rules` reads it. Its mappings are never mutated."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

import attrs

from .cards import Card
from .ruleset import Rules
from .terms import COLORS, NAMES, Cell, Color, Effect, Step

Hand = tuple[Card | None, ...]
Cells = Mapping[str, Cell]


@attrs.frozen(eq=False, weakref_slot=False)
class Holdings:
    """Which card each apsara is, and what the players hold. After set-up, many positions share one."""

    rules: Rules
    cards: Mapping[str, Card | None]  # for each apsara on the table; None if her card is unknown
    face_down: frozenset[str]
    heard_effects: Mapping[str, Effect]  # the effect of each unknown card that has played music
    hands: tuple[Hand, ...]  # in the order of COLORS
    _hash: int | None = attrs.field(init=False, repr=False, default=None)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Holdings) and self._parts() == other._parts()

    def __hash__(self) -> int:
        if (cached := self._hash) is None:
            cached = hash((*map(self.cards.get, NAMES), *map(self.heard_effects.get, NAMES), self.hands))
            object.__setattr__(self, "_hash", cached)
        return cached

    def _parts(self) -> tuple[object, ...]:
        return self.face_down, self.heard_effects, self.cards, self.hands, self.rules

    def hand(self, color: Color) -> Hand:
        return self.hands[COLORS.index(color)]

    @property
    def is_complete(self) -> bool:
        """Whether all eight cards are placed."""
        return len(self.cards) == len(NAMES)


@attrs.frozen(eq=False)
class Table:
    """Everything on the table. Apsaras are identified by name, such as "R1"."""

    holdings: Holdings
    cells: Cells
    dice: Mapping[str, int]
    turned: frozenset[str]  # never includes an unknown card
    heard: frozenset[str]  # the face-down cards that have played music
    mover: Color
    markers: Mapping[Color, Step | None]

    @property
    def rules(self) -> Rules:
        return self.holdings.rules


def in_deck_order(hand: Iterable[Card | None], rules: Rules) -> Hand:
    """Sort a hand into deck order, with unknown cards last, so that equal hands compare equal."""
    cards = list(hand)
    names = {card.name for card in cards if card}
    return (*(card for card in rules.deck if card.name in names), *(None for card in cards if card is None))
