"""The music: what an effect does to the dice, and the table of turns that a dance can become."""

from __future__ import annotations

from functools import lru_cache
from itertools import chain, compress

from .._model.moves import Dance
from .._model.terms import FIGURES, NAMES, Effect

# By figure, then by who is in range (a byte for each slot): the legal turns.
Turns = tuple[dict[bytes, tuple[Dance, ...]], ...]

NOBODY = bytes(len(NAMES))

_RAISE, _LOWER, _SWAP = Effect.RAISE, Effect.LOWER, Effect.SWAP


def play_music(dice: bytearray, dancer: int, target: int, effect: Effect | None) -> None:
    if effect is _RAISE:
        dice[target] += 1
    elif effect is _LOWER:
        dice[target] = dice[target] - 1 or 1
    elif effect is _SWAP:
        dice[dancer], dice[target] = dice[target], dice[dancer]
    else:
        dice[target] = dice[dancer]


class _Ways(dict[bytes, tuple[Dance, ...]]):
    """The turns that one dance can become, by who is in range. It fills itself, up to 128 entries."""

    __slots__ = ("_alone", "_always", "_effects", "_music")

    def __init__(self, dance: Dance, effects: tuple[Effect, ...], optional: bool) -> None:
        self._alone = (dance,)
        self._always = self._alone if optional else ()
        self._effects = effects
        self._music: list[list[Dance]] = []

    def __missing__(self, in_range: bytes) -> tuple[Dance, ...]:
        if not self._music:
            (dance,) = self._alone
            self._music = [[_with_music(dance, name, effect) for effect in self._effects] for name in NAMES]
        turns = self[in_range] = (*self._always, *chain(*compress(self._music, in_range))) or self._alone
        return turns


@lru_cache(maxsize=len(NAMES) * len(FIGURES) * len(NAMES) * len(Effect))
def _with_music(dance: Dance, target: str, effect: Effect) -> Dance:
    return Dance(dance.dancer, dance.step, dance.direction, target, effect)


@lru_cache(maxsize=128)
def turns_for(slot: int, effects: tuple[Effect, ...], optional: bool) -> Turns:
    """The turns of an apsara that can play `effects`: none if it is silent, several if it is unknown."""
    return tuple(_Ways(Dance(NAMES[slot], *figure), effects, optional) for figure in FIGURES)
