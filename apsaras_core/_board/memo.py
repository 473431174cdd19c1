"""A dict that computes its missing entries."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

_K = TypeVar("_K")
_V = TypeVar("_V")


class Memo(dict[_K, _V]):
    """`memo[key]` is `compute(key)`, cached. It has no size limit, so use it only where there are few possible keys.

    A hit takes half as long as one in `functools.cache`, which matters in the innermost loops.
    """

    __slots__ = ("_compute",)

    def __init__(self, compute: Callable[[_K], _V]) -> None:
        self._compute = compute

    def __missing__(self, key: _K) -> _V:
        value = self[key] = self._compute(key)
        return value
