"""The music: what an effect does to the dice, and the table of turns that a dance can become."""

from __future__ import annotations

from functools import lru_cache, partial

from ._memo import Memo
from ._moves import Dance
from ._terms import FIGURES, NAMES, Effect

# By figure, then by who is in range (a byte for each slot): the legal turns.
Turns = tuple[Memo[bytes, tuple[Dance, ...]], ...]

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


@lru_cache(maxsize=len(NAMES) * len(FIGURES) * (1 + len(NAMES) * len(Effect)))
def _dance(slot: int, figure: int, target: str | None, effect: Effect | None) -> Dance:
    return Dance(NAMES[slot], *FIGURES[figure], target, effect)


def _turns(
    slot: int, effects: tuple[Effect, ...], optional: bool, figure: int, in_range: bytes
) -> tuple[Dance, ...]:
    targets = [name for name, reached in zip(NAMES, in_range, strict=True) if reached]
    music = tuple([_dance(slot, figure, target, effect) for target in targets for effect in effects])
    return music if music and not optional else (_dance(slot, figure, None, None), *music)


@lru_cache(maxsize=128)
def turns_for(slot: int, effects: tuple[Effect, ...], optional: bool) -> Turns:
    """The turns of an apsara that can play `effects`: none if it is silent, several if it is unknown."""
    return tuple(Memo(partial(_turns, slot, effects, optional, n), 128) for n in range(len(FIGURES)))
