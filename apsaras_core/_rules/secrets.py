"""Hidden cards: taking the secrets out of a position, and listing the ways to put some back."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import combinations, permutations, product

from .._model.ruleset import Card
from .._board.packed import Cast, Table, in_deck_order
from .._model.terms import SLOTS_OF


def hide(table: Table, sides: Iterable[int]) -> Table:
    """The table without those sides' hands and face-down cards."""
    cast, turned = table.cast, table.turned
    cards, signs, hands = list(cast.cards), list(cast.signs), list(cast.hands)
    for side in sides:
        hands[side] = (None,) * len(hands[side])
        for slot in SLOTS_OF[side]:
            if (card := cards[slot]) and cast.face_down >> slot & 1:
                cards[slot] = None
                signs[slot] = card.effect if table.heard >> slot & 1 else None
                turned &= ~(1 << slot)
    cast = Cast(cast.rules, tuple(cards), tuple(signs), cast.face_down, (hands[0], hands[1]))
    return table._replace(cast=cast, turned=turned)


def fillings(cast: Cast) -> Iterator[tuple[Card, ...]]:
    """Each way to name the unknown cards on the table, in the order of `cast.unknown_slots()`."""
    signs = [cast.signs[slot] for slot in cast.unknown_slots()]
    for cards in permutations(cast.unseen(), len(signs)):
        if all(sign is None or sign is card.effect for sign, card in zip(signs, cards, strict=True)):
            yield cards


def _deals(cast: Cast, spare: list[Card]) -> Iterator[tuple[tuple[Card, ...], tuple[Card, ...]]]:
    """Each way to draw the unknown cards of the two hands from `spare`."""
    for red in combinations(spare, cast.hands[0].count(None)):
        for blue in combinations([card for card in spare if card not in red], cast.hands[1].count(None)):
            yield red, blue


def worlds(table: Table) -> Iterator[Table]:
    cast = table.cast
    slots, unseen = cast.unknown_slots(), cast.unseen()
    ends = [sum(bits) for bits in product(*((0, 1 << slot) for slot in slots))]
    for filling in fillings(cast):
        named = dict(zip(slots, filling, strict=True))
        cards = tuple(named.get(slot, card) for slot, card in enumerate(cast.cards))
        for deal in _deals(cast, [card for card in unseen if card not in filling]):
            red, blue = (
                in_deck_order((*filter(None, hand), *drawn), cast.rules)
                for hand, drawn in zip(cast.hands, deal, strict=True)
            )
            full = Cast(cast.rules, cards, (None,) * len(cards), cast.face_down, (red, blue))
            for turned in ends:
                yield table._replace(cast=full, turned=table.turned | turned)
