"""The latest few of some answers. Unlike `lru_cache`, its user decides which are worth keeping."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Generic, TypeVar

_T = TypeVar("_T")


class Memory(Generic[_T]):
    def __init__(self, most: int) -> None:
        self._most = most
        self._kept: dict[Hashable, _T] = {}

    def get(self, question: Hashable) -> _T | None:
        return self._kept.get(question)

    def keep(self, question: Hashable, answer: _T) -> None:
        # A new dict each time, so that threads need no lock: at worst one answer is forgotten early.
        others = [each for each in self._kept.items() if each[0] != question]
        self._kept = dict([*others, (question, answer)][-self._most :])
