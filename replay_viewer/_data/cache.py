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
        items = self._items.copy()
        items.pop(key, None)
        items[key] = value
        if len(items) > self._max_size:
            del items[next(iter(items))]
        self._items = items
