"""Apsaras and players as small numbers: a *slot* is an index into NAMES, and a *side* one into COLORS."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from .._model.terms import COLORS, NAMES, NAMES_OF

SLOTS = {name: slot for slot, name in enumerate(NAMES)}
SLOTS_OF = tuple(tuple(SLOTS[name] for name in NAMES_OF[color]) for color in COLORS)  # by side
SLOT_BIT = tuple(1 << slot for slot in range(len(NAMES)))
APSARA_SET_COUNT = 1 << len(NAMES)  # how many sets of apsaras there are

# From a byte for each slot, 0 or 1, to a bit for each.
BITS_OF_FLAGS = {bytes(bits >> slot & 1 for slot in SLOTS.values()): bits for bits in range(APSARA_SET_COUNT)}

_NAME_BIT = dict(zip(NAMES, SLOT_BIT, strict=True))


def bits_of(names: Iterable[str]) -> int:
    """Some apsaras as one number, with a bit for each slot."""
    return sum(map(_NAME_BIT.__getitem__, names))


@cache
def ordered_names(bits: int) -> tuple[str, ...]:
    return tuple(name for name, bit in _NAME_BIT.items() if bits & bit)


@cache
def names_in(bits: int) -> frozenset[str]:
    return frozenset(ordered_names(bits))
