"""Apsaras and players as small numbers: a *slot* is an index into NAMES, and a *side* is an index into COLORS."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from .._model.terms import COLORS, NAMES, NAMES_OF

SLOTS = {name: slot for slot, name in enumerate(NAMES)}
SLOTS_OF = tuple(tuple(SLOTS[name] for name in NAMES_OF[color]) for color in COLORS)  # by side
SLOT_BIT = tuple(1 << slot for slot in range(len(NAMES)))
APSARA_SET_COUNT = 1 << len(NAMES)  # the number of subsets of the eight apsaras
ALL_APSARAS = sum(SLOT_BIT)

# Converts eight bytes, each 0 or 1, to a bitmask with one bit per slot.
BITS_OF_FLAGS = {bytes(bits >> slot & 1 for slot in SLOTS.values()): bits for bits in range(APSARA_SET_COUNT)}

_NAME_BIT = dict(zip(NAMES, SLOT_BIT, strict=True))


def bits_of(names: Iterable[str]) -> int:
    """A set of apsaras as a bitmask, with one bit per slot."""
    return sum(map(_NAME_BIT.__getitem__, names))


@cache
def ordered_names(bits: int) -> tuple[str, ...]:
    return tuple(name for name, bit in _NAME_BIT.items() if bits & bit)


@cache
def names_in(bits: int) -> frozenset[str]:
    return frozenset(ordered_names(bits))
