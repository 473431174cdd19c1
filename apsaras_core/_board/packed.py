"""What a position is made of. The rest of the core is pure functions from one Table to the next."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from operator import attrgetter
from typing import NamedTuple

import attrs

from .._rules.music import Turns, turns_for
from .paths import Paths, paths_for
from .._model.ruleset import Card, Rules
from .._model.terms import Effect

Hand = tuple[Card | None, ...]


@attrs.frozen(eq=False, weakref_slot=False)
class Cast:
    """Which card each apsara is. After set-up, position after position shares one Cast."""

    rules: Rules
    cards: tuple[Card | None, ...]  # by slot; None if unknown or not placed yet
    signs: tuple[Effect | None, ...]  # by slot: what an unknown card was heard to play
    face_down: int  # a bit for each slot
    hands: tuple[Hand, Hand]
    band: Band | None = attrs.field(init=False, repr=False)
    _hash: int | None = attrs.field(init=False, repr=False, default=None)

    # As attrs would write these, but through tuples, which skip the comparison of identical parts.
    def __eq__(self, other: object) -> bool:
        return isinstance(other, Cast) and _parts(self) == _parts(other)

    def __hash__(self) -> int:
        if (known := self._hash) is None:
            object.__setattr__(self, "_hash", known := hash(_parts(self)))
        return known

    @band.default
    def _band(self) -> Band | None:
        if self.hands[0] or self.hands[1]:
            return None
        effects = tuple(map(self._playable, range(len(self.cards))))
        optional = self.rules.music == "may"
        turns = tuple([turns_for(slot, each, optional) for slot, each in enumerate(effects)])
        return Band(paths_for(self.rules), effects, turns, optional)

    def _playable(self, slot: int) -> tuple[Effect, ...]:
        if self.face_down >> slot & 1 and self.rules.hidden == "silent":
            return ()
        if card := self.cards[slot]:
            return _ALONE[card.effect]
        possible = {card.effect for card in self.candidates(slot)}
        return tuple(effect for effect in Effect if effect in possible)

    def unseen(self) -> list[Card]:
        """The cards that are neither named on the table nor in a hand, in deck order."""
        seen = {card.name for card in (*self.cards, *self.hands[0], *self.hands[1]) if card}
        return [card for card in self.rules.deck if card.name not in seen]

    def unknown_slots(self) -> list[int]:
        return [slot for slot, card in enumerate(self.cards) if card is None and self.face_down >> slot & 1]

    def candidates(self, slot: int) -> tuple[Card, ...]:
        """What an unknown apsara can be. Unheard, it is none of the cards that heard ones use up."""
        unseen = self.unseen()
        if self.signs[slot]:
            return tuple(card for card in unseen if card.effect is self.signs[slot])
        effects = [card.effect for card in unseen]
        return tuple(card for card in unseen if effects.count(card.effect) > self.signs.count(card.effect))


_parts = attrgetter("face_down", "signs", "cards", "hands", "rules")
_ALONE = {effect: (effect,) for effect in Effect}


@lru_cache(maxsize=256)
def once_heard(cast: Cast, slot: int, effect: Effect | None) -> Cast:
    """The cast after an unknown card's first music. A search gets there by many ways, and shares one."""
    return attrs.evolve(cast, signs=(*cast.signs[:slot], effect, *cast.signs[slot + 1 :]))


@attrs.frozen(eq=False, weakref_slot=False)
class Band:
    """What a Cast needs for dancing, looked up once. There is none until set-up is over."""

    paths: Paths
    effects: tuple[tuple[Effect, ...], ...]  # by slot: what its music may be
    turns: tuple[Turns, ...]  # by slot
    music_optional: bool


class Table(NamedTuple):
    """A position in the core's own numbers; `_terms` and `_grid` explain them."""

    cast: Cast
    squares: bytes  # by slot
    board: int
    dice: bytes  # by slot; 1 until placed
    turned: int  # a bit for each slot; never set for an unknown card
    heard: int  # a bit for each slot; only ever set for a face-down card
    side: int  # the mover's
    marker: int  # the mover's
    other_marker: int


# Builds a Table from a tuple in half the time of the generated constructor.
new_table: Callable[[tuple[Cast, bytes, int, bytes, int, int, int, int, int]], Table] = partial(
    tuple.__new__, Table
)


def in_deck_order(hand: Iterable[Card | None], rules: Rules) -> Hand:
    """A hand has no order, so it is kept in the deck's, with unknown cards last."""
    cards = list(hand)
    names = {card.name for card in cards if card}
    return (*(card for card in rules.deck if card.name in names), *(None for card in cards if card is None))
