"""A cache of the most recently stored values. Unlike with `lru_cache`, the caller decides which results to store."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Generic, TypeVar

_T = TypeVar("_T")


class BoundedCache(Generic[_T]):
    def __init__(self, max_size: int) -> None:
        self._max_size = max_size
        self._items: dict[Hashable, _T] = {}

    def get(self, key: Hashable) -> _T | None:
        return self._items.get(key)

    def put(self, key: Hashable, value: _T) -> None:
        # Replacing the whole dict means that threads need no lock. At worst, a race loses one entry.
        others = [each for each in self._items.items() if each[0] != key]
        self._items = dict([*others, (key, value)][-self._max_size :])
