"""What a record knows of unknown cards beyond what a View can hold: whom each was dealt to."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import permutations

import attrs

from apsaras_core import Card, Color, Dance, Move, Position, Score, View

from .._parsing.position_reader import cards_of
from .record import Record
from .start_tags import deal_beside_position


@attrs.frozen
class Dealt:
    """The cards that each player is known to have, on the table or in the hand. `Dealt()` knows of none."""

    cards: Mapping[Color, frozenset[Card]] = attrs.Factory(dict)

    @staticmethod
    def of(record: Record, colors: Iterable[Color]) -> Dealt:
        """What the record says of those players' cards."""
        beside = deal_beside_position(record.tags, record.start) or dict.fromkeys(Color, ())
        known = {color: (*cards_of(record.start, color), *beside[color]) for color in colors}
        return Dealt({color: frozenset(filter(None, cards)) for color, cards in known.items()})

    def _unplaced(self, position: Position) -> dict[Card, Color]:
        """The cards that the position does not know the owner of."""
        return {
            card: color
            for color, cards in self.cards.items()
            for card in cards.difference(cards_of(position, color))
        }

    def candidates(self, view: View) -> dict[str, tuple[Card, ...]]:
        """What each unknown apsara can be."""
        loose = {each.name: view.candidates(each.name) for each in view.apsaras if not each.card}
        if not loose or not (owners := self._unplaced(view)):
            return loose
        colors = [view.apsara(name).color for name in loose]

        def fits(naming: tuple[Card, ...]) -> bool:
            in_hand = Counter(owner for card, owner in owners.items() if card not in naming)
            return all(
                card in cards and owners.get(card, color) is color
                for card, cards, color in zip(naming, loose.values(), colors, strict=True)
            ) and all(count <= view.hand(color).count(None) for color, count in in_hand.items())

        pool = [card for card in view.rules.deck if any(card in cards for cards in loose.values())]
        namings = list(filter(fits, permutations(pool, len(loose))))
        return {
            name: tuple(card for card in pool if any(naming[index] == card for naming in namings))
            for index, name in enumerate(loose)
        }

    def worlds(self, position: Position) -> list[Position]:
        """The States that a position after set-up can be."""
        if not isinstance(position, View):
            return [position]
        worlds: list[Position] = list(position.worlds())
        return (
            [world for world in worlds if not self._unplaced(world)] if self._unplaced(position) else worlds
        )

    def scores(self, position: Position) -> Mapping[Score, int]:
        """As `Position.scores`, over the worlds that fit the deal."""
        if position.in_set_up or not self._unplaced(position):
            return position.scores()
        return Counter(score for world in self.worlds(position) for score in world.scores())

    def allows(self, position: Position, move: Move) -> bool:
        """Whether a move that is legal in some world of a View is so in one that fits the deal."""
        if not isinstance(position, View) or not isinstance(move, Dance) or not self._unplaced(position):
            return True
        if not move.effect or position.apsara(move.dancer).card:
            return True
        return any(card.effect is move.effect for card in self.candidates(position)[move.dancer])
