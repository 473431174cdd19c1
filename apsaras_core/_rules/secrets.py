"""What a player knows: taking the secrets out of a table, and the ways to put them back."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from itertools import chain, combinations, permutations
from random import Random

import attrs

from .._model.cards import Card
from .._model.table import Cast, Table, in_deck_order
from .._model.terms import COLORS, NAMES, Color, Effect, owner_of


def without_secrets(table: Table, colors: Collection[Color]) -> Table:
    """The table without those players' hands and face-down cards. What was heard stays known."""
    cast = table.cast
    hidden = {
        name: card for name in cast.face_down if owner_of(name) in colors and (card := cast.cards[name])
    }
    known = Cast(
        cast.rules,
        cards={**cast.cards, **dict.fromkeys(hidden)},
        face_down=cast.face_down,
        signs={**cast.signs, **{name: hidden[name].effect for name in sorted(table.heard) if name in hidden}},
        hands=tuple((None,) * len(cast.hand(each)) if each in colors else cast.hand(each) for each in COLORS),
    )
    return attrs.evolve(table, cast=known, turned=table.turned.difference(hidden))


def once_heard(cast: Cast, name: str, effect: Effect) -> Cast:
    """An unknown card's music gives its effect away."""
    return cast if cast.cards[name] else attrs.evolve(cast, signs={**cast.signs, name: effect})


def unknown(cast: Cast) -> list[str]:
    """The apsaras whose cards are not known."""
    return [name for name in NAMES if name in cast.face_down and cast.cards[name] is None]


def unseen(cast: Cast) -> list[Card]:
    """The cards that are neither named on the table nor in a hand, in deck order."""
    seen = {card.name for card in chain(cast.cards.values(), *cast.hands) if card}
    return [card for card in cast.rules.deck if card.name not in seen]


def candidates(cast: Cast, name: str) -> tuple[Card, ...]:
    """What an unknown apsara can be. Unheard, it is none of the cards that heard ones use up."""
    cards = unseen(cast)
    if name in cast.signs:
        return tuple(card for card in cards if card.effect is cast.signs[name])
    effects, heard = [card.effect for card in cards], list(cast.signs.values())
    return tuple(card for card in cards if effects.count(card.effect) > heard.count(card.effect))


def namings(cast: Cast) -> Iterator[dict[str, Card]]:
    """Each way to name the unknown cards on the table."""
    names = unknown(cast)
    for cards in permutations(unseen(cast), len(names)):
        naming = dict(zip(names, cards, strict=True))
        if all(naming[name].effect is sign for name, sign in cast.signs.items()):
            yield naming


def full_casts(cast: Cast) -> Iterator[Cast]:
    """Each way for all unknown cards to be, on the table and in the hands."""
    cards = unseen(cast)
    for naming in namings(cast):
        spare = [card for card in cards if card not in naming.values()]
        for red in combinations(spare, cast.hand(Color.RED).count(None)):
            left = [card for card in spare if card not in red]
            for blue in combinations(left, cast.hand(Color.BLUE).count(None)):
                yield _filled_in(cast, naming, {Color.RED: red, Color.BLUE: blue})


def any_full_cast(cast: Cast, chance: Random) -> Cast:
    """One of `full_casts`, all equally likely: with the heard cards drawn first, no draw narrows a later one."""
    cards = unseen(cast)

    def draw(sign: Effect | None = None) -> Card:
        card = chance.choice([card for card in cards if sign in (None, card.effect)])
        cards.remove(card)
        return card

    heard_first = sorted(unknown(cast), key=lambda name: name not in cast.signs)
    naming = {name: draw(cast.signs.get(name)) for name in heard_first}
    drawn = {color: [draw() for _ in range(cast.hand(color).count(None))] for color in Color}
    return _filled_in(cast, naming, drawn)


def _filled_in(cast: Cast, naming: Mapping[str, Card], drawn: Mapping[Color, Collection[Card]]) -> Cast:
    hands = tuple(
        [in_deck_order((*filter(None, cast.hand(color)), *drawn[color]), cast.rules) for color in COLORS]
    )
    return Cast(cast.rules, {**cast.cards, **naming}, cast.face_down, {}, hands)
