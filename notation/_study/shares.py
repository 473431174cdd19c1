"""Means with their margins, and whether two of them differ."""

from __future__ import annotations

import math
import statistics
from collections.abc import Sequence

import attrs

MIN_ROUNDS = 30  # with fewer rounds, a share is not meaningful
_Z = 1.96  # for a 95% margin
_Z_CORRECTED = 2.8  # the same, corrected for comparing nine or ten shares at once


@attrs.frozen
class Share:
    """A mean over `rounds` of something between 0 and 1, with its 95% `margin`."""

    value: float
    """The mean."""
    margin: float
    rounds: int

    @property
    def is_telling(self) -> bool:
        """Whether there are enough rounds to say anything."""
        return self.rounds >= MIN_ROUNDS

    def differs_from(self, other: Share | float) -> bool:
        """Whether the difference is statistically significant, allowing for the many shares that are compared."""
        if not isinstance(other, Share):
            other = Share(other, 0, self.rounds)
        threshold = least_significant(math.hypot(self.margin, other.margin))
        return self.is_telling and other.is_telling and abs(self.value - other.value) > threshold


def least_significant(margin: float) -> float:
    """The difference beyond which one with this 95% margin is called significant."""
    return margin * _Z_CORRECTED / _Z


def share_of(values: Sequence[float]) -> Share | None:
    if not values:
        return None
    # Adding one 0 and one 1 keeps the margin from being zero when a few results are all equal.
    spread = statistics.pstdev([*values, 0, 1])
    return Share(statistics.fmean(values), min(1, _Z * spread / math.sqrt(len(values))), len(values))
