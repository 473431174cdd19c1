"""The limits on one record."""

from __future__ import annotations

import re

from .fault import Fault

MOST_BYTES = 1 << 20
MOST_MOVES = 20_000
MOST_TOKENS = 100_000
MOST_DEPTH = 32

_LONG_NUMBER = re.compile(r"[0-9]{6,}")


def is_too_long(text: str) -> bool:
    if len(text) * 4 <= MOST_BYTES:
        return False
    return len(text) > MOST_BYTES or len(text.encode(errors="replace")) > MOST_BYTES


def too_long(at: int = 0) -> Fault:
    return Fault("too-long", at)


def too_many_moves(at: int = 0) -> Fault:
    return Fault("too-many-moves", at, most=MOST_MOVES)


def too_many_tokens(at: int = 0) -> Fault:
    return Fault("too-many-tokens", at, most=MOST_TOKENS)


def too_deep(at: int = 0) -> Fault:
    return Fault("too-deep", at, most=MOST_DEPTH)


def long_number(normalised: str, at: int = 0) -> Fault | None:
    """The fault of a piece of notation that holds a number of over five digits, if it does."""
    found = _LONG_NUMBER.search(normalised)
    if not found:
        return None
    return Fault("number-too-long", at + found.start(), 6)
