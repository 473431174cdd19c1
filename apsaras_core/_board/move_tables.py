"""What each apsara of a cast can play: `_rules.music`, kept as tables of ready-made turns."""

from __future__ import annotations

from functools import cache, lru_cache

from .._model.moves import Dance, shared_dance
from .._model.table import Holdings
from .._model.terms import MOTIONS, NAMES, TOP_DIE, Effect, Step
from .._rules import dance, music
from .._rules.ending import ends_round
from .paths import path_tables_for
from .slots import APSARA_SETS, bits_of, ordered_names

_DICE = range(TOP_DIE + 1)

# `dice.translate(IS_FIVE)` keeps all that the list of turns depends on: whose next dance can end the round.
IS_FIVE = bytes(any(ends_round(dance.die_after(step, die)) for step in Step) for die in range(256))
_FIVE = IS_FIVE.index(True)

DIE_AFTER = tuple(bytes(dance.die_after(step, die) for die in _DICE) for step in Step)  # by marker, then die
TURNS_CARD = tuple(dance.turns_card(step) for step in Step)  # by marker
MAY_LEAP = tuple(tuple(dance.may_leap_over(name, other) for other in NAMES) for name in NAMES)  # by two slots
DICE_AFTER: dict[Effect | None, list[list[tuple[int, int]]]] = {  # by effect, then the two dice
    effect: [[music.dice_after(effect, own, other) for other in _DICE] for own in _DICE] for effect in Effect
}


class MoveTable:
    """The turns of an apsara that can play `effects`. `turns` has them by figure, then by who is in range."""

    __slots__ = ("_effects", "_is_optional", "_name", "turns")

    def __init__(self, name: str, effects: tuple[Effect, ...], is_optional: bool, is_five: bool) -> None:
        self._name, self._is_optional = name, is_optional
        self._effects = [
            () if is_five and ends_round(dance.die_after(step, _FIVE)) else effects for step, _ in MOTIONS
        ]
        self.turns: list[list[tuple[Dance, ...]]] = [[()] * APSARA_SETS for _ in MOTIONS]

    def learn(self, motion: int, in_range: int) -> tuple[Dance, ...]:
        """The entry that `turns` lacks."""
        name = self._name
        turns = quiet = _turns_on(name, motion, None, (None,))
        if effects := self._effects[motion]:
            turns = quiet if self._is_optional else ()
            for target in ordered_names(in_range):
                turns += _turns_on(name, motion, target, effects)
        self.turns[motion][in_range] = turns or quiet
        return turns or quiet


@cache  # there are a few thousand turns in all
def _turns_on(
    name: str, motion: int, target: str | None, effects: tuple[Effect | None, ...]
) -> tuple[Dance, ...]:
    return tuple([shared_dance(name, *MOTIONS[motion], target, effect) for effect in effects])


@lru_cache(maxsize=128)
def _move_tables(name: str, effects: tuple[Effect, ...], is_optional: bool) -> tuple[MoveTable, MoveTable]:
    return MoveTable(name, effects, is_optional, False), MoveTable(name, effects, is_optional, True)


class MoveTables:
    """What a complete cast needs for dancing, looked up once."""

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
