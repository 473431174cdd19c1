"""A line that the user tries from some place of a record."""

from __future__ import annotations

import notation

from ..shapes import TriedLine
from ..table.trial import Trial
from .eyes import Eyes, seen
from .places import START, nearest, place_of, sights
from .story import PART, painter_for


def try_line(record: notation.Record, eyes: Eyes, place: str, texts: list[str]) -> TriedLine:
    """Raises ValueError for a place that the record does not have."""
    painter = painter_for(record, eyes, {})
    if place == START:
        return Trial(seen(record.start, eyes), notation.Frame(), painter, texts).line()
    for sight in sights(record, eyes, nearest(record, place), PART):
        if place_of(sight.path) == place:
            return Trial(sight.after, sight.frame.after(sight.before, sight.move), painter, texts).line()
    raise ValueError("the record has no such place")
