"""Cards, and the deck."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable

import attrs

from .errors import invalid_rules
from .terms import TOP_DIE, Effect, as_count

DECK_SIZE = 9

# The names that the notation reads and writes. Sentences and pictures take a card's name from the catalogue.
_CHINESE = {
    "pipa": "琵琶",
    "konghou": "箜篌",
    "ruan": "阮",
    "dizi": "笛子",
    "sheng": "笙",
    "paixiao": "排箫",
    "yaogu": "腰鼓",
    "paiban": "拍板",
    "tongbo": "铜钹",
}
_TRADITIONAL = {"排簫": "paixiao", "銅鈸": "tongbo"}

# Matches a name's Unicode categories: L is a letter, M a combining mark, and 0 stands for a digit. A name cannot
# start with a digit, or have more digits in a row than the notation can read.
_VALID_NAME = re.compile("(?:[LM]0{0,5})+")
_NO_JOINERS = dict.fromkeys((0x200C, 0x200D))  # invisible; chat programs leave them in names


def _effect(value: Effect | str) -> Effect:
    try:
        return Effect(value)
    except ValueError:
        raise invalid_rules("effect", given=repr(value), known=tuple(map(str, Effect))) from None


def _card_name(name: str) -> str:
    if isinstance(name, str):
        # Full-width Latin letters and digits count as their ASCII forms.
        narrow = "".join(unicodedata.normalize("NFKC", c) if "０" <= c <= "ｚ" else c for c in name)
        categories = "".join(
            "0" if "0" <= c <= "9" else unicodedata.category(c)[0] for c in narrow.translate(_NO_JOINERS)
        )
        if _VALID_NAME.fullmatch(categories):
            return narrow
    raise invalid_rules("card-name", given=repr(name))


@attrs.frozen(cache_hash=True)
class Card:
    """A card of the deck, with the lotus count on top when it lies `upright` and when `turned`.

    >>> Card("pipa", Effect.RAISE, 2, 4).lotus(turned=True)
    4

    Raises InvalidRules for a bad name or effect, or a count outside 1 to 6.
    """

    name: str = attrs.field(converter=_card_name)
    """Letters and digits, beginning with a letter. `str(card)` gives it too."""
    effect: Effect = attrs.field(converter=_effect)
    """What its music does."""
    upright: int = attrs.field(converter=as_count)
    turned: int = attrs.field(converter=as_count)

    def __attrs_post_init__(self) -> None:
        for count in (self.upright, self.turned):
            if type(count) is not int or not 1 <= count <= TOP_DIE:
                raise invalid_rules("lotus", card=self, given=repr(count))

    def __str__(self) -> str:
        return self.name

    def lotus(self, turned: bool) -> int:
        """The count on top of the card: the die value that scores as a 6."""
        return self.turned if turned else self.upright

    @property
    def chinese(self) -> str | None:
        """The Chinese name, if the card is named after one of the standard instruments."""
        return _CHINESE.get(self.name.lower())

    @property
    def _message_key(self) -> str:
        return f"card.{self.name.lower()}"


STANDARD_DECK = (
    Card("pipa", Effect.RAISE, 2, 4),
    Card("konghou", Effect.RAISE, 3, 5),
    Card("ruan", Effect.RAISE, 2, 5),
    Card("dizi", Effect.LOWER, 2, 4),
    Card("sheng", Effect.LOWER, 3, 5),
    Card("paixiao", Effect.LOWER, 3, 4),
    Card("yaogu", Effect.SWAP, 2, 4),
    Card("paiban", Effect.SWAP, 3, 5),
    Card("tongbo", Effect.SWAP, 2, 3),
)


def as_card(card: Card | None) -> Card | None:
    if card is not None and not isinstance(card, Card):
        raise TypeError(f"a card is a Card, such as rules.card('pipa'), or None if unknown; not {card!r}")
    return card


def spelling(name: str) -> str:
    """A name's normal form, for comparing names: it ignores case, character width and invisible joiners."""
    return unicodedata.normalize("NFKC", name.translate(_NO_JOINERS)).casefold()


def by_spelling(deck: Iterable[Card]) -> dict[str, Card]:
    """A deck's cards by each accepted `spelling`. A standard instrument is found by its pinyin or Chinese name."""
    cards = {spelling(card.name): card for card in deck}
    pinyin = {
        **{name: name for name in _CHINESE},
        **{zh: name for name, zh in _CHINESE.items()},
        **_TRADITIONAL,
    }
    instruments = {pinyin[name]: card for name, card in cards.items() if name in pinyin}
    return {name: instruments[each] for name, each in pinyin.items() if each in instruments} | cards


def as_deck(cards: Iterable[Card]) -> tuple[Card, ...]:
    deck = tuple(cards)
    if not all(isinstance(card, Card) for card in deck):
        raise invalid_rules("no-cards")
    if len(deck) != DECK_SIZE:
        raise invalid_rules("deck-size", count=len(deck))
    spellings = [spelling(card.name) for card in deck]
    for card in deck:
        if spellings.count(spelling(card.name)) > 1:
            raise invalid_rules("card-twice", card=card.name)
    return deck
