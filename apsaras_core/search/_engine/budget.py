"""Limits on a search's time and positions, cancellation, and progress reports."""

from __future__ import annotations

import math
import time
from collections.abc import Callable
from typing import Literal

Progress = Callable[[int, int | None], object]
"""A callback that gets the amount of work done and the total, which is None if it is not known."""

Cancel = Callable[[], object]
"""A callback, polled many times a second, that returns true to stop. `threading.Event().is_set` is one."""

StopReason = Literal["time", "positions", "depth", "cancelled"]

_CHECK_INTERVAL = 2_000  # positions: a few hundredths of a second
# Without a time limit, a goal of more turns than this is searched for at most _MOST_POSITIONS positions.
_MOST_UNLIMITED_TURNS = 8
_MOST_POSITIONS = 2_000_000


class SearchStopped(Exception):
    """A limit was reached, or the search was cancelled, before it had an answer."""

    def __init__(self, why: StopReason) -> None:
        self.why = why


class Budget:
    """A search subtracts the positions it visits from `allowance`, and calls `check` when that falls below zero."""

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
        """Set the limits, counted from this call. `limit_reason` is reported if the positions run out."""
        self._deadline = math.inf if seconds is None else time.monotonic() + seconds
        self._cancel, self._limit_reason = cancel, limit_reason
        return self.limit_positions(positions)

    def limit_positions(self, positions: int | None) -> Budget:
        """Allow that many more positions, or any number. The other limits stay as they are."""
        self._granted, self.allowance = self.positions, 0
        self._max_positions = math.inf if positions is None else self.positions + positions
        return self

    @property
    def positions(self) -> int:
        """The number of positions visited so far."""
        return self._granted - self.allowance

    def check(self) -> None:
        """Raise SearchStopped if cancelled or past a limit; otherwise refill `allowance`."""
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
    """The budget for a proof. A very long goal with no time limit gets a position limit, reported as `depth`."""
    is_endless = seconds is None and turns > _MOST_UNLIMITED_TURNS
    return Budget().limit(seconds, _MOST_POSITIONS if is_endless else None, cancel, limit_reason="depth")
