"""The core's one kind of cache."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

_K = TypeVar("_K")
_V = TypeVar("_V")


class Memo(dict[_K, _V]):
    """A table of a pure function that fills itself, and starts over when it holds `limit` entries.

    A hit is one dict lookup, which is what the move generator can afford.
    Threads may share it: the worst that a race does is compute a value twice.
    """

    __slots__ = ("_compute", "_limit")

    def __init__(self, compute: Callable[[_K], _V], limit: int) -> None:
        self._compute = compute
        self._limit = limit

    def __missing__(self, key: _K) -> _V:
        if len(self) >= self._limit:
            self.clear()
        value = self[key] = self._compute(key)
        return value
