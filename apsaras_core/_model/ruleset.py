"""The rules that are data: the deck, the wheel's arrows, the music ranges and four options."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from itertools import product
from typing import TypeVar

import attrs

from .errors import InvalidRules
from .terms import TOP_DIE, Cell, Direction, Effect, Step, Word, listed

_T = TypeVar("_T")
_W = TypeVar("_W", bound=Word)

DECK_SIZE = 9
FARTHEST = 7  # no two of eight connected cards are further apart

_STEP_INDEX = {step: index for index, step in enumerate(Step)}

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

# The standard value comes first.
_OPTIONS = {
    "push": ("one", "chain"),
    "leap": ("clear", "push"),
    "music": ("must", "may"),
    "hidden": ("plays", "silent"),
}


def _word(kind: type[_W], value: object) -> _W:
    try:
        return kind(value)
    except ValueError:
        raise InvalidRules(f"{value!r} is no {kind.__name__.lower()}: use {listed(kind, 'or')}") from None


def _effect(value: Effect | str) -> Effect:
    return _word(Effect, value)


def _card_name(name: str) -> str:
    if not isinstance(name, str) or not name or any(unicodedata.category(c)[0] not in "LM" for c in name):
        raise InvalidRules(f"{name!r} cannot name a card: a name is made of letters alone")
    # Full-width Latin letters are a way of typing a name, not another name.
    return "".join(unicodedata.normalize("NFKC", c) if "Ａ" <= c <= "ｚ" else c for c in name)


@attrs.frozen(cache_hash=True)
class Card:
    """A card of the deck, with the lotus count on top when it lies `upright` and when `turned`.

    >>> Card("pipa", Effect.RAISE, 2, 4).lotus(turned=True)
    4
    """

    name: str = attrs.field(converter=_card_name)
    effect: Effect = attrs.field(converter=_effect)
    upright: int
    turned: int

    def __attrs_post_init__(self) -> None:
        for count in (self.upright, self.turned):
            if type(count) is not int or not 1 <= count <= TOP_DIE:
                raise InvalidRules(f"{self.name} has the lotus count {count!r}, but counts run from 1 to 6")

    def __str__(self) -> str:
        return self.name

    def lotus(self, turned: bool) -> int:
        """The count on top of the card: the die value that scores as a 6."""
        return self.turned if turned else self.upright

    @property
    def chinese(self) -> str | None:
        """The Chinese name, if the card is named after one of the standard instruments."""
        return _CHINESE.get(self.name.lower())


@attrs.frozen(eq=False, repr=False)
class _PerStep(Mapping[Step, _T]):
    """An immutable, hashable mapping with a value for each of the five steps."""

    _values: tuple[_T, ...]

    def __getitem__(self, step: Step) -> _T:
        return self._values[_STEP_INDEX[step]]

    def __iter__(self) -> Iterator[Step]:
        return iter(Step)

    def __len__(self) -> int:
        return len(self._values)

    def __eq__(self, other: object) -> bool:
        return self._values == other._values if isinstance(other, _PerStep) else dict(self) == other

    def __hash__(self) -> int:
        return hash(self._values)

    def __repr__(self) -> str:
        return repr(dict(self))


FAR = frozenset(
    Cell(x, y) for x, y in product(range(-FARTHEST, FARTHEST + 1), repeat=2) if max(abs(x), abs(y)) > 1
)
"""The range of every cell that is not a neighbour."""

_DECK = (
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
_WHEEL = {
    Step.SPIN: (Step.DIAGONAL, Step.LEAP),
    Step.DIAGONAL: (Step.LEAP, Step.STRAIGHT),
    Step.LEAP: (Step.STRAIGHT, Step.REST),
    Step.STRAIGHT: (Step.SPIN, Step.REST),
    Step.REST: (Step.SPIN, Step.DIAGONAL),
}
_RANGES = {
    Step.SPIN: frozenset(way.offset for way in Direction),
    Step.DIAGONAL: frozenset(way.offset for way in Direction if way.step is Step.DIAGONAL),
    Step.LEAP: frozenset(Cell(2 * way.offset.x, 2 * way.offset.y) for way in Direction),
    Step.STRAIGHT: frozenset(way.offset for way in Direction if way.step is Step.STRAIGHT),
    Step.REST: FAR,
}


def _spelling(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


def _deck(cards: Iterable[Card]) -> tuple[Card, ...]:
    deck = tuple(cards)
    if not all(isinstance(card, Card) for card in deck):
        raise InvalidRules("a deck is made of Card values")
    if len(deck) != DECK_SIZE:
        raise InvalidRules(f"a deck has nine cards, not {len(deck)}")
    spellings = [_spelling(card.name) for card in deck]
    for card, spelling in zip(deck, spellings, strict=True):
        if spellings.count(spelling) > 1:
            raise InvalidRules(f"the deck has two cards named {card.name}")
    return deck


def _wheel(changes: Mapping[Step, Iterable[Step]]) -> Mapping[Step, tuple[Step, ...]]:
    wheel: dict[Step, tuple[Step, ...]] = dict(_WHEEL)
    for step, arrows in changes.items():
        followers = {_word(Step, arrow) for arrow in ([arrows] if isinstance(arrows, str) else arrows)}
        if not followers:
            raise InvalidRules(f"the wheel needs an arrow that leaves {step}")
        wheel[_word(Step, step)] = tuple(each for each in Step if each in followers)
    return _PerStep(tuple(wheel.values()))


def _ranges(changes: Mapping[Step, Iterable[tuple[int, int]]]) -> Mapping[Step, frozenset[Cell]]:
    ranges = dict(_RANGES)
    for step, offsets in changes.items():
        cells = frozenset(Cell(*offset) for offset in offsets)
        if not cells:
            raise InvalidRules(f"the range of {step} needs at least one cell")
        if (0, 0) in cells:
            raise InvalidRules(f"the range of {step} holds the dancer's own cell")
        if not cells <= FAR | _RANGES[Step.SPIN]:
            raise InvalidRules(f"the range of {step} must stay within seven cells of the dancer")
        ranges[_word(Step, step)] = cells
    return _PerStep(tuple(ranges.values()))


@attrs.frozen(kw_only=True, cache_hash=True, repr=False)
class Rules:
    """One reading of the game. What is left out is standard, step by step in `wheel` and `ranges`.

    >>> Rules(push="chain", wheel={Step.REST: [Step.SPIN]}).wheel[Step.REST]
    (Step.SPIN,)

    Raises InvalidRules for anything that the game cannot be played with.
    """

    deck: tuple[Card, ...] = attrs.field(default=_DECK, converter=_deck)
    wheel: Mapping[Step, tuple[Step, ...]] = attrs.field(default=_WHEEL, converter=_wheel)
    ranges: Mapping[Step, frozenset[Cell]] = attrs.field(default=_RANGES, converter=_ranges)
    push: str = "one"
    leap: str = "clear"
    music: str = "must"
    hidden: str = "plays"
    _by_spelling: dict[str, Card] = attrs.field(init=False, eq=False)

    @_by_spelling.default
    def _spellings(self) -> dict[str, Card]:
        cards = {_spelling(card.name): card for card in self.deck}
        twins = {**_CHINESE, **{chinese: name for name, chinese in _CHINESE.items()}}
        return {twins[name]: card for name, card in cards.items() if name in twins} | cards

    def __attrs_post_init__(self) -> None:
        for option, value in self.options.items():
            if value not in _OPTIONS[option]:
                raise InvalidRules(f"{option} is {listed(_OPTIONS[option], 'or')}, not {value!r}")

    @property
    def options(self) -> dict[str, str]:
        """The four options by name."""
        return {option: getattr(self, option) for option in _OPTIONS}

    def card(self, name: str) -> Card:
        """The deck's card of that name, in any letter case or in Chinese. Raises KeyError."""
        return self._by_spelling.get(name) or self._by_spelling[_spelling(name)]

    def steps_after(self, marker: Step | None) -> tuple[Step, ...]:
        """The steps open to a player with that marker: all five before the first dance."""
        return tuple(Step) if marker is None else self.wheel[marker]

    def __repr__(self) -> str:
        changed = [
            f"{name}={getattr(self, name)!r}"
            for name in ("deck", "wheel", "ranges", *_OPTIONS)
            if getattr(self, name) != getattr(STANDARD, name)
        ]
        return f"Rules({', '.join(changed)})"


STANDARD = Rules()
"""The standard rules. They never change: files that name no other rules depend on them."""
