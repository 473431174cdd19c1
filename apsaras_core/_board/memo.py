"""A table that fills itself."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

_K = TypeVar("_K")
_V = TypeVar("_V")


class Memo(dict[_K, _V]):
    """`memo[key]` is `work(key)`, worked out once. It has no limit, so it is for keys that are few by their nature.

    A hit takes half as long as one in `functools.cache`, which shows in the innermost loops.
    """

    __slots__ = ("_compute",)

    def __init__(self, compute: Callable[[_K], _V]) -> None:
        self._compute = compute

    def __missing__(self, key: _K) -> _V:
        value = self[key] = self._compute(key)
        return value
