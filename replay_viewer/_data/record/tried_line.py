"""A line of moves that the user tries from a node of a record."""

from __future__ import annotations

import notation

from ..schema import TriedLine
from ..table.line_builder import LineBuilder
from .node_ids import ROOT_ID, nearest_path, node_id_of, visible_plies
from .replay import MOVES_PER_PART, scene_builder_for
from .viewpoint import Viewpoint, visible_position


def try_line(record: notation.Record, viewpoint: Viewpoint, node_id: str, texts: list[str]) -> TriedLine:
    """Play the moves `texts` from a node. Raises ValueError if the record has no such node, or a move is illegal."""
    builder = scene_builder_for(record, viewpoint, {})
    if node_id == ROOT_ID:
        return LineBuilder(
            visible_position(record.start, viewpoint), notation.Frame(), builder, texts
        ).build()
    for visible in visible_plies(record, viewpoint, nearest_path(record, node_id), MOVES_PER_PART):
        if node_id_of(visible.path) == node_id:
            frame = visible.frame.after(visible.before, visible.move)
            return LineBuilder(visible.after, frame, builder, texts).build()
    raise ValueError("the record has no such node")
