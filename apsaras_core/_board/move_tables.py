"""Lookup tables, computed from `_rules`: how dances and music change the dice, and each apsara's turns."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, lru_cache
from typing import Generic, TypeVar

from .._model.moves import Dance, shared_dance
from .._model.table import Holdings
from .._model.terms import MOTIONS, NAMES, TOP_DIE, Effect, Step
from .._rules import dance, music
from .._rules.ending import ends_round
from .paths import path_tables_for
from .slots import APSARA_SET_COUNT, bits_of, ordered_names

_T = TypeVar("_T")

_DICE = range(TOP_DIE + 1)

SIX = next(filter(ends_round, _DICE))  # the die that ends the round
# `dice.translate(IS_FIVE)` flags the dice that one dance can bring to 6. Until a die shows 6, the legal turns depend
# on the dice only through these flags.
IS_FIVE = bytes(any(ends_round(dance.die_after(step, die)) for step in Step) for die in range(256))
SAMPLE_DICE = (1, IS_FIVE.index(True))  # a representative die for each value of that flag

DIE_AFTER = tuple(bytes(dance.die_after(step, die) for die in _DICE) for step in Step)  # by marker, then die
ROTATES_CARD = tuple(dance.rotates_card(step) for step in Step)  # by marker
MAY_LEAP = tuple(tuple(dance.may_leap_over(name, other) for other in NAMES) for name in NAMES)  # by two slots
DICE_AFTER: dict[Effect | None, list[list[tuple[int, int]]]] = {  # by effect, then the two dice
    effect: [[music.dice_after(effect, own, other) for other in _DICE] for own in _DICE] for effect in Effect
}


class MoveTable(Generic[_T]):
    """One apsara's turns, indexed by motion and then by the bitmask of apsaras in range. Filled in lazily."""

    __slots__ = ("_compute", "turns")

    def __init__(self, compute: Callable[[int, int], tuple[_T, ...]]) -> None:
        self._compute = compute
        self.turns: list[list[tuple[_T, ...]]] = [[()] * APSARA_SET_COUNT for _ in MOTIONS]

    def get(self, motion: int, in_range: int) -> tuple[_T, ...]:
        turns = self.turns[motion][in_range] = self.turns[motion][in_range] or self._compute(motion, in_range)
        return turns


@cache  # tables share these tuples, so that more of them fit in the CPU cache
def _dances(name: str, motion: int, *choices: tuple[str | None, Effect | None]) -> tuple[Dance, ...]:
    return tuple([shared_dance(name, *MOTIONS[motion], target, effect) for target, effect in choices])


def _move_table(name: str, effects: tuple[Effect, ...], is_optional: bool, die: int) -> MoveTable[Dance]:
    def turns(motion: int, in_range: int) -> tuple[Dance, ...]:
        after, targets = dance.die_after(MOTIONS[motion][0], die), ordered_names(in_range)
        return _dances(name, motion, *music.choices(effects, after, targets, optional=is_optional))

    return MoveTable(turns)


@lru_cache(maxsize=128)
def _move_tables(name: str, effects: tuple[Effect, ...], is_optional: bool) -> tuple[MoveTable[Dance], ...]:
    return tuple(_move_table(name, effects, is_optional, die) for die in SAMPLE_DICE)


class MoveTables:
    """The tables for one round's cards, looked up once when set-up ends."""

    __slots__ = ("by_apsara", "face_down", "known", "paths")

    def __init__(self, holdings: Holdings) -> None:
        is_optional = music.is_optional(holdings.rules)
        self.paths = path_tables_for(holdings.rules)
        # By slot, then by whether her die is a five.
        self.by_apsara = tuple(
            [_move_tables(name, music.effects_of(holdings, name), is_optional) for name in NAMES]
        )
        self.face_down = bits_of(holdings.face_down)
        self.known = bits_of([name for name, card in holdings.cards.items() if card])
