"""A line that the user tries from some place of a record."""

from __future__ import annotations

import notation

from ..schema import TriedLine
from ..table.line_builder import Trial
from .node_ids import START, nearest, place_of, sights
from .replay import PART, painter_for
from .viewpoint import Eyes, seen


def try_line(record: notation.Record, viewpoint: Eyes, place: str, texts: list[str]) -> TriedLine:
    """Raises ValueError for a place that the record does not have."""
    painter = painter_for(record, viewpoint, {})
    if place == START:
        return Trial(seen(record.start, viewpoint), notation.Frame(), painter, texts).line()
    for sight in sights(record, viewpoint, nearest(record, place), PART):
        if place_of(sight.path) == place:
            return Trial(sight.after, sight.frame.after(sight.before, sight.move), painter, texts).line()
    raise ValueError("the record has no such place")
