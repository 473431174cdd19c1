"""Which player each card was dealt to, which a record may know even when a View does not.

A View knows where each named card is. A record can know that a card was dealt to blue without knowing whether
it is B1, B2 or still in the hand: when a known hand places `(?)`, for example.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Mapping

import attrs

from .._model.cards import Card
from .._model.moves import Dance, Move, Placement
from .._model.score import Score
from .._model.terms import Color
from .._rules import secrets
from .position import Position, View, with_unknown_cards


def cards_of(position: Position, color: Color) -> list[Card | None]:
    """A player's four cards, on the table or in the hand."""
    return secrets.cards_of(position._packed.holdings, color)


@attrs.frozen
class KnownDeal:
    """The cards that each player is known to have, on the table or in the hand. `KnownDeal()` is empty."""

    cards: Mapping[Color, frozenset[Card]] = attrs.Factory(dict)

    def with_cards(self, more: Mapping[Color, Iterable[Card | None]]) -> KnownDeal:
        cards = {
            color: self.cards.get(color, frozenset()).union(filter(None, more.get(color, ())))
            for color in Color
        }
        return KnownDeal({color: known for color, known in cards.items() if known})

    def before_unknown_placement(
        self, position: Position, kept: Collection[Card]
    ) -> tuple[Position, KnownDeal]:
        """The mover is about to place `(?)`, which may be any card of the hand but those `kept` for later.

        Returns the position with the cards it may be made unknown, and a deal that records whose they are.
        """
        mover = position.mover
        hidden = [card for card in position.hand(mover) if card and card not in kept]
        if not hidden:
            return position, self
        return with_unknown_cards(position, hidden), self.with_cards({mover: hidden})

    def _adds_to(self, position: Position) -> bool:
        return any(cards.difference(cards_of(position, color)) for color, cards in self.cards.items())

    def fits(self, position: Position) -> bool:
        """Whether the position has a world that fits the deal."""
        holdings = position._packed.holdings
        if not holdings.heard_effects:  # then any unseen card can be anywhere
            return secrets.fits_deal(holdings, self.cards)
        return any(True for _ in secrets.assignments_within(holdings, self.cards))

    def allows(self, position: Position, move: Move) -> bool:
        """Given a move that is legal in some world of the position: whether it is legal in one that fits the deal."""
        if not self.cards or not isinstance(position, View):
            return True
        is_first_heard = isinstance(move, Dance) and move.effect and not position.apsara(move.dancer).effect
        return self.fits(position.play(move)) if is_first_heard or isinstance(move, Placement) else True

    def candidates(self, view: View) -> dict[str, tuple[Card, ...]]:
        """What each unknown apsara can be, in deck order."""
        holdings = view._packed.holdings
        names = secrets.unknown(holdings)
        if not self._adds_to(view):
            return {name: view.candidates(name) for name in names}
        found = {pair for each in secrets.assignments_within(holdings, self.cards) for pair in each.items()}
        return {name: tuple(card for card in view.rules.deck if (name, card) in found) for name in names}

    def worlds(self, position: Position) -> list[Position]:
        """The States that a position after set-up can be."""
        return list(filter(self.fits, position.worlds())) if isinstance(position, View) else [position]

    def scores(self, position: Position) -> Mapping[Score, int]:
        """As `Position.scores`, over the worlds that fit the deal."""
        if position.in_set_up or not self._adds_to(position):
            return position.scores()
        return Counter(score for world in self.worlds(position) for score in world.scores())
