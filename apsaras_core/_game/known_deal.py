"""Which player each card was dealt to, which a record may know even when a View does not."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping

import attrs

from .._model.cards import Card, as_card
from .._model.frozen_dict import FrozenDict
from .._model.moves import Dance, Move, Placement
from .._model.score import Score
from .._model.terms import Color
from .._rules import secrets
from .position import Position, View


def _known_cards(hands: Mapping[Color, Iterable[Card | None]]) -> Mapping[Color, tuple[Card, ...]]:
    known = {
        Color(color): tuple(sorted(set(filter(None, map(as_card, hand))), key=str))
        for color, hand in hands.items()
    }
    return FrozenDict({color: cards for color, cards in known.items() if cards})


@attrs.frozen
class KnownDeal:
    """The cards that each player is known to have been dealt. It narrows down what a View's unknown cards can be.

    A View knows where each named card is. A record can also know that a card was dealt to blue, without knowing
    whether it is B1, B2 or still in the hand: `Record.known_deal` gives that. `KnownDeal()` knows nothing, and then
    each method agrees with the position's own. A deal that contradicts a position leaves it no worlds.
    """

    cards: Mapping[Color, tuple[Card, ...]] = attrs.field(factory=dict, converter=_known_cards)
    """For each player, any number of their four cards, sorted by name. None, an unknown card, is left out."""

    def with_cards(self, more: Mapping[Color, Iterable[Card | None]]) -> KnownDeal:
        """The deal in which those cards are known too."""
        return KnownDeal({color: (*self.cards.get(color, ()), *more.get(color, ())) for color in Color})

    def _adds_to(self, position: Position) -> bool:
        return any(set(cards).difference(position.cards_of(color)) for color, cards in self.cards.items())

    def _fits(self, position: Position) -> bool:
        """Whether the position has a world that fits the deal."""
        holdings = position._packed.holdings
        if not holdings.heard_effects:  # then any unseen card can be anywhere
            return secrets.fits_deal(holdings, self.cards)
        return any(True for _ in secrets.assignments_within(holdings, self.cards))

    def allows(self, position: Position, move: Move) -> bool:
        """Whether one of the position's `legal_moves` is still legal for some hidden cards that fit the deal."""
        if not self.cards or not isinstance(position, View):
            return True
        is_first_heard = isinstance(move, Dance) and move.effect and not position.apsara(move.dancer).effect
        return self._fits(position.play(move)) if is_first_heard or isinstance(move, Placement) else True

    def candidates(self, position: Position) -> dict[str, tuple[Card, ...]]:
        """For each unknown apsara by name, the cards that she can be, in deck order. Empty for a State."""
        holdings = position._packed.holdings
        names = secrets.unknown(holdings)
        if not self._adds_to(position):
            return {name: secrets.candidates(holdings, name) for name in names}
        found = {pair for each in secrets.assignments_within(holdings, self.cards) for pair in each.items()}
        return {name: tuple(card for card in position.rules.deck if (name, card) in found) for name in names}

    def worlds(self, position: Position) -> list[Position]:
        """As `View.worlds`, those that fit the deal; a State gives itself. In set-up there can be over a million."""
        return list(filter(self._fits, position.worlds())) if isinstance(position, View) else [position]

    def scores(self, position: Position) -> Mapping[Score, int]:
        """As `Position.scores`, over the worlds that fit the deal. During set-up the deal is ignored."""
        if position.in_set_up or not self._adds_to(position):
            return position.scores()
        return Counter(score for world in self.worlds(position) for score in world.scores())
