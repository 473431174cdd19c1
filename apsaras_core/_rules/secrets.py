"""Hidden information: removing it from a table, and listing the ways to fill it back in."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from itertools import chain, combinations, permutations
from random import Random

import attrs

from .._model.cards import Card
from .._model.table import Holdings, Table, in_deck_order
from .._model.terms import COLORS, NAMES, NAMES_OF, Color, Effect


def without_secrets(table: Table, colors: Collection[Color]) -> Table:
    """The table without those players' hands and face-down cards. What was heard stays known."""
    holdings = table.holdings
    hidden = {
        name: card
        for name in holdings.face_down
        if Color.of_apsara(name) in colors and (card := holdings.cards[name])
    }
    known = Holdings(
        holdings.rules,
        cards={**holdings.cards, **dict.fromkeys(hidden)},
        face_down=holdings.face_down,
        heard_effects={
            **holdings.heard_effects,
            **{name: hidden[name].effect for name in sorted(table.heard) if name in hidden},
        },
        hands=tuple(
            (None,) * len(holdings.hand(each)) if each in colors else holdings.hand(each) for each in COLORS
        ),
    )
    return attrs.evolve(table, holdings=known, turned=table.turned.difference(hidden))


def after_hearing(holdings: Holdings, name: str, effect: Effect) -> Holdings:
    """Record the effect that an unknown card revealed by playing music."""
    return (
        holdings
        if holdings.cards[name]
        else attrs.evolve(holdings, heard_effects={**holdings.heard_effects, name: effect})
    )


def unknown(holdings: Holdings) -> list[str]:
    """The apsaras whose cards are not known."""
    return [name for name in NAMES if name in holdings.face_down and holdings.cards[name] is None]


def unseen(holdings: Holdings) -> list[Card]:
    """The cards that are neither named on the table nor in a hand, in deck order."""
    seen = {card.name for card in chain(holdings.cards.values(), *holdings.hands) if card}
    return [card for card in holdings.rules.deck if card.name not in seen]


def candidates(holdings: Holdings, name: str) -> tuple[Card, ...]:
    """The cards that an unknown apsara can be.

    If she is unheard, an effect is ruled out when the heard apsaras account for all its unseen cards.
    """
    cards = unseen(holdings)
    if name in holdings.heard_effects:
        return tuple(card for card in cards if card.effect is holdings.heard_effects[name])
    effects, heard = [card.effect for card in cards], list(holdings.heard_effects.values())
    return tuple(card for card in cards if effects.count(card.effect) > heard.count(card.effect))


def cards_of(holdings: Holdings, color: Color) -> list[Card | None]:
    """A player's four cards, on the table or in the hand."""
    return [
        *(holdings.cards[name] for name in NAMES_OF[color] if name in holdings.cards),
        *holdings.hand(color),
    ]


def fits_deal(holdings: Holdings, dealt: Mapping[Color, Collection[Card]]) -> bool:
    """Whether each player can have the cards dealt to them: as known cards, or in place of unknown ones."""
    for color, hand in dealt.items():
        own, cards = cards_of(holdings, color), set(hand)
        if len(cards.difference(own)) > own.count(None) or cards.intersection(
            cards_of(holdings, color.opponent)
        ):
            return False
    return True


def assignments(holdings: Holdings) -> Iterator[dict[str, Card]]:
    """Each way to assign unseen cards to the unknown apsaras that agrees with the effects heard."""
    names = unknown(holdings)
    for cards in permutations(unseen(holdings), len(names)):
        assignment = dict(zip(names, cards, strict=True))
        if all(assignment[name].effect is effect for name, effect in holdings.heard_effects.items()):
            yield assignment


def assignments_within(
    holdings: Holdings, dealt: Mapping[Color, Collection[Card]]
) -> Iterator[dict[str, Card]]:
    """The `assignments` in which each player can still have the cards dealt to them."""
    for assignment in assignments(holdings):
        if fits_deal(attrs.evolve(holdings, cards={**holdings.cards, **assignment}), dealt):
            yield assignment


def full_holdings(holdings: Holdings) -> Iterator[Holdings]:
    """Each way to fill in all unknown cards, on the table and in the hands."""
    cards = unseen(holdings)
    for assignment in assignments(holdings):
        spare = [card for card in cards if card not in assignment.values()]
        for red in combinations(spare, holdings.hand(Color.RED).count(None)):
            left = [card for card in spare if card not in red]
            for blue in combinations(left, holdings.hand(Color.BLUE).count(None)):
                yield _filled_in(holdings, assignment, {Color.RED: red, Color.BLUE: blue})


def random_full_holdings(holdings: Holdings, rng: Random) -> Holdings:
    """One of `full_holdings`, chosen uniformly at random.

    The heard cards are drawn first, so the number of choices for a draw never depends on the earlier draws.
    """
    cards = unseen(holdings)

    def draw(effect: Effect | None = None) -> Card:
        card = rng.choice([card for card in cards if effect in (None, card.effect)])
        cards.remove(card)
        return card

    heard_first = sorted(unknown(holdings), key=lambda name: name not in holdings.heard_effects)
    assignment = {name: draw(holdings.heard_effects.get(name)) for name in heard_first}
    drawn = {color: [draw() for _ in range(holdings.hand(color).count(None))] for color in Color}
    return _filled_in(holdings, assignment, drawn)


def _filled_in(
    holdings: Holdings, assignment: Mapping[str, Card], drawn: Mapping[Color, Collection[Card]]
) -> Holdings:
    hands = tuple(
        [
            in_deck_order((*filter(None, holdings.hand(color)), *drawn[color]), holdings.rules)
            for color in COLORS
        ]
    )
    return Holdings(holdings.rules, {**holdings.cards, **assignment}, holdings.face_down, {}, hands)
