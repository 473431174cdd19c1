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

Stop = Literal["time", "positions", "depth", "cancelled"]

_BETWEEN_LOOKS = 2_000  # positions: a few hundredths of a second
_SURELY_ENDS = 8  # turns: a goal of more is searched only for so many positions, unless it is given a time
_PATIENCE = 2_000_000


class Stopped(Exception):
    """The question is still open."""

    def __init__(self, why: Stop) -> None:
        self.why = why


class Watch:
    """A search takes the positions that it meets from `fuel`, and calls `look` when that runs below zero."""

    __slots__ = ("_cancel", "_deadline", "_granted", "_most", "_too_many", "fuel")

    def __init__(self) -> None:
        self.fuel = self._granted = 0
        self.limit()

    def limit(
        self,
        seconds: float | None = None,
        positions: int | None = None,
        cancel: Cancel | None = None,
        too_many: Stop = "positions",
    ) -> Watch:
        """Set the limits, which count from now. `too_many` is the reason given once the positions are spent."""
        self._granted, self.fuel = self.positions, 0
        self._deadline = math.inf if seconds is None else time.monotonic() + seconds
        self._most = math.inf if positions is None else self.positions + positions
        self._cancel, self._too_many = cancel, too_many
        return self

    @property
    def positions(self) -> int:
        """How many were met so far."""
        return self._granted - self.fuel

    def look(self) -> None:
        """Raises Stopped, or grants more fuel."""
        if self._cancel and self._cancel():
            raise Stopped("cancelled")
        if time.monotonic() >= self._deadline:
            raise Stopped("time")
        met = self.positions
        if met > self._most:
            raise Stopped(self._too_many)
        self.fuel = int(min(_BETWEEN_LOOKS, self._most - met))
        self._granted = met + self.fuel


def watch_for(turns: int, seconds: float | None, cancel: Cancel | None) -> Watch:
    """The watch for a proof. With no time set, one that would never end is given up as too deep."""
    is_endless = seconds is None and turns > _SURELY_ENDS
    return Watch().limit(seconds, _PATIENCE if is_endless else None, cancel, too_many="depth")
