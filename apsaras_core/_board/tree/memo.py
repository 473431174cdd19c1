"""A table that fills itself."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

_K = TypeVar("_K")
_V = TypeVar("_V")

_MOST_ENTRIES = 50_000


class Memo(dict[_K, _V]):
    """`memo[key]` is `work(key)`, worked out once. A hit costs half of one in `lru_cache`. When full, it empties."""

    __slots__ = ("_work",)

    def __init__(self, work: Callable[[_K], _V]) -> None:
        self._work = work

    def __missing__(self, key: _K) -> _V:
        if len(self) >= _MOST_ENTRIES:
            self.clear()
        value = self[key] = self._work(key)
        return value
