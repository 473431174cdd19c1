"""The limits on one record."""

from __future__ import annotations

import re

from .fault import Fault

MAX_BYTES = 1 << 20
MAX_MOVES = 20_000
MAX_TOKENS = 100_000
MAX_DEPTH = 32

_LONG_NUMBER = re.compile(r"[0-9]{6,}")


def is_too_long(text: str) -> bool:
    if len(text) * 4 <= MAX_BYTES:
        return False
    return len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES


def too_long(at: int = 0) -> Fault:
    return Fault("too-long", at)


def too_many_moves(at: int = 0) -> Fault:
    return Fault("too-many-moves", at, most=MAX_MOVES)


def too_many_tokens(at: int = 0) -> Fault:
    return Fault("too-many-tokens", at, most=MAX_TOKENS)


def too_deep(at: int = 0) -> Fault:
    return Fault("too-deep", at, most=MAX_DEPTH)


def long_number_fault(normalised: str, at: int = 0) -> Fault | None:
    """A fault if the text, which begins at offset `at`, has a number of more than five digits."""
    found = _LONG_NUMBER.search(normalised)
    if not found:
        return None
    return Fault("number-too-long", at + found.start(), 6)
