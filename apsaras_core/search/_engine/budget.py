"""When a search must stop, and how it tells of its progress."""

from __future__ import annotations

import math
import time
from collections.abc import Callable
from typing import Literal

Progress = Callable[[int, int | None], object]
"""Gets the steps that are done and their total, which is None if it is not known."""

Cancel = Callable[[], object]
"""Is asked many times a second whether to stop, as `threading.Event().is_set` can be."""

StopReason = Literal["time", "positions", "depth", "cancelled"]

_CHECK_INTERVAL = 2_000  # positions: a few hundredths of a second
_MOST_UNLIMITED_TURNS = (
    8  # turns: a goal of more is searched only for so many positions, unless it is given a time
)
_MOST_POSITIONS = 2_000_000


class SearchStopped(Exception):
    """The question is still open."""

    def __init__(self, why: StopReason) -> None:
        self.why = why


class Budget:
    """A search takes the positions that it meets from `allowance`, and calls `check` when that runs below zero."""

    __slots__ = ("_cancel", "_deadline", "_granted", "_limit_reason", "_max_positions", "allowance")

    def __init__(self) -> None:
        self.allowance = self._granted = 0
        self.limit()

    def limit(
        self,
        seconds: float | None = None,
        positions: int | None = None,
        cancel: Cancel | None = None,
        limit_reason: StopReason = "positions",
    ) -> Budget:
        """Set the limits, which count from now. `too_many` is the reason given once the positions are spent."""
        self._granted, self.allowance = self.positions, 0
        self._deadline = math.inf if seconds is None else time.monotonic() + seconds
        self._max_positions = math.inf if positions is None else self.positions + positions
        self._cancel, self._limit_reason = cancel, limit_reason
        return self

    @property
    def positions(self) -> int:
        """How many were met so far."""
        return self._granted - self.allowance

    def check(self) -> None:
        """Raises Stopped, or grants more fuel."""
        if self._cancel and self._cancel():
            raise SearchStopped("cancelled")
        if time.monotonic() >= self._deadline:
            raise SearchStopped("time")
        visited = self.positions
        if visited > self._max_positions:
            raise SearchStopped(self._limit_reason)
        self.allowance = int(min(_CHECK_INTERVAL, self._max_positions - visited))
        self._granted = visited + self.allowance


def proof_budget(turns: int, seconds: float | None, cancel: Cancel | None) -> Budget:
    """The watch for a proof. With no time set, one that would never end is given up as too deep."""
    is_endless = seconds is None and turns > _MOST_UNLIMITED_TURNS
    return Budget().limit(seconds, _MOST_POSITIONS if is_endless else None, cancel, limit_reason="depth")
