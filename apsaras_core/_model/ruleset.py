"""The rules that are data: the deck, the wheel's arrows, the music ranges and the options."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import product
from typing import Literal, get_args, get_origin, get_type_hints

import attrs

from .cards import STANDARD_DECK, Card, as_deck, by_spelling, spelling
from .errors import invalid_rules
from .frozen_dict import FrozenDict
from .moves import as_cell
from .terms import FARTHEST, Cell, Direction, Step

FAR = frozenset(
    Cell(x, y) for x, y in product(range(-FARTHEST, FARTHEST + 1), repeat=2) if max(abs(x), abs(y)) > 1
)
"""The range of every cell that is not a neighbour."""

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
    Step.LEAP: frozenset(2 * way.offset for way in Direction),
    Step.STRAIGHT: frozenset(way.offset for way in Direction if way.step is Step.STRAIGHT),
    Step.REST: FAR,
}


def _step(value: Step | str) -> Step:
    try:
        return Step(value)
    except ValueError:
        raise invalid_rules("step", given=repr(value), known=tuple(map(str, Step))) from None


def _wheel(changes: Mapping[Step, Iterable[Step]]) -> Mapping[Step, tuple[Step, ...]]:
    wheel: dict[Step, tuple[Step, ...]] = dict(_WHEEL)
    for step, arrows in changes.items():
        followers = {_step(arrow) for arrow in ([arrows] if isinstance(arrows, str) else arrows)}
        if not followers:
            raise invalid_rules("no-arrow", step=step)
        wheel[_step(step)] = tuple(each for each in Step if each in followers)
    return FrozenDict(wheel)


def _offset(step: Step, pair: tuple[int, int]) -> Cell:
    try:
        return as_cell(pair)
    except (TypeError, ValueError):
        raise invalid_rules("no-cell", step=step, given=repr(pair)) from None


def _ranges(changes: Mapping[Step, Iterable[tuple[int, int]]]) -> Mapping[Step, frozenset[Cell]]:
    ranges = dict(_RANGES)
    for step, offsets in changes.items():
        cells = frozenset(_offset(step, offset) for offset in offsets)
        if not cells:
            raise invalid_rules("empty-range", step=step)
        if (0, 0) in cells:
            raise invalid_rules("own-cell", step=step)
        if not cells <= FAR | _RANGES[Step.SPIN]:
            raise invalid_rules("far-range", step=step)
        ranges[_step(step)] = cells
    return FrozenDict(ranges)


@attrs.frozen(kw_only=True, cache_hash=True, repr=False)
class Rules:
    """A variant of the rules. Omitted arguments are standard, as are steps omitted from `wheel` and `ranges`.

    >>> Rules(push="chain", wheel={Step.REST: [Step.SPIN]}).wheel[Step.REST]
    (Step.SPIN,)

    Raises InvalidRules for anything that the game cannot be played with.
    """

    deck: tuple[Card, ...] = attrs.field(default=STANDARD_DECK, converter=as_deck)
    """Nine cards with different names. The standard deck is this project's reconstruction, its swap effect too."""
    wheel: Mapping[Step, tuple[Step, ...]] = attrs.field(default=_WHEEL, converter=_wheel)
    """For each step, the steps that may follow it."""
    ranges: Mapping[Step, frozenset[Cell]] = attrs.field(default=_RANGES, converter=_ranges)
    """For each step, the cells that the music reaches after it, as offsets from the dancer."""
    # Each Literal field is an option. Files without an Options tag rely on these defaults.
    push: Literal["one", "chain"] = "one"
    """Whether a dancer can push only `one` card, or a whole `chain` of them."""
    leap: Literal["clear", "push"] = "clear"
    """Whether a leap must land on a `clear` cell, or may `push` the card there."""
    music: Literal["must", "may"] = "must"
    """Whether a dancer `must` play music if anyone is in range, or `may` stay quiet."""
    hidden: Literal["plays", "silent"] = "plays"
    """Whether a face-down apsara `plays` music, or is `silent`."""
    diagonal: Literal["between", "clear"] = "between"
    """Whether a card may step or be pushed `between` two cards that touch at a corner, or needs a `clear` way."""

    @cached_property
    def _by_spelling(self) -> dict[str, Card]:
        return by_spelling(self.deck)

    def __attrs_post_init__(self) -> None:
        for option, value in self.options.items():
            if value not in _OPTIONS[option]:
                raise invalid_rules("option", option=option, known=_OPTIONS[option], given=repr(value))

    @property
    def options(self) -> dict[str, str]:
        """The value of each option, such as `push`, by its name."""
        return {option: getattr(self, option) for option in _OPTIONS}

    def card(self, name: str) -> Card:
        """The deck's card of that name, in any letter case or in Chinese. Raises KeyError."""
        return self._by_spelling.get(name) or self._by_spelling[spelling(name)]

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


_OPTIONS = {
    name: get_args(kind) for name, kind in get_type_hints(Rules).items() if get_origin(kind) is Literal
}

STANDARD = Rules()
"""The standard rules. They never change: files that name no other rules depend on them."""
