"""Builds a replay: the tree of a record's positions and moves from one viewpoint, which the page steps through."""

from __future__ import annotations

from collections.abc import Iterable

import notation

from ..i18n import is_translated_tag, localized_comments, localized_tag, translate, untranslated
from ..messages import phrase
from ..schema import Localized, Replay, ReplayNode
from ..table.ending import recorded_ending
from ..table.scenes import SceneBuilder
from .node_ids import (
    ROOT_ID,
    Path,
    VisiblePly,
    nearest_path,
    node_id_of,
    original_move_path,
    parent_id,
    visible_plies,
)
from .review import mark_mistakes
from .solution import puzzle_info
from .viewpoint import ALL_CARDS, Viewpoint, default_viewpoint, known_hands, owner_of, visible_position

MOVES_PER_PART = 300  # a served page gets a long record in parts of this size

# These tags are left out of the list, because the page shows them elsewhere or they would reveal cards.
_UNLISTED_TAGS = (
    "Position",
    "Deal",
    "Goal",
    "Red",
    "Blue",
    "RedType",
    "BlueType",
    "Result",
    "Title",
    "Chapter",
    "Difficulty",
    "Hint",
)
# These tags are known before the deal, so they are shown from every viewpoint.
_PUBLIC_TAGS = ("Event", "Site", "Date", "Match", "Round", "Deck", "Wheel", "Range", "Options")


def scene_builder_for(
    record: notation.Record, viewpoint: Viewpoint, sprites: dict[str, Localized]
) -> SceneBuilder:
    return SceneBuilder(sprites, known_hands(record, viewpoint), owner_of(viewpoint))


def without_solution(record: notation.Record) -> notation.Record:
    """Return the puzzle without its moves, and without the tags that hint at the solution."""
    tags = {name: value for name, value in record.tags.items() if not name.startswith(("Themes", "Result"))}
    return notation.Record(record.start, notation.Line(before=record.line.before), tags)


def _line_at(line: notation.Line, path: Path) -> notation.Line:
    for index, variation in zip(path[:-1:2], path[1::2], strict=True):
        line = line.plies[index].variations[variation]
    return line


def _node(record: notation.Record, visible: VisiblePly, builder: SceneBuilder) -> ReplayNode:
    path, ply, line = visible.path, visible.ply, _line_at(record.line, visible.path)
    is_last = path[-1] == len(line.plies) - 1
    snapshot = builder.snapshot(visible.before, visible.move, visible.after, visible.frame)
    node = ReplayNode(
        scene=snapshot["scene"],
        move=snapshot["move"],
        parent=parent_id(path),
        next=None if is_last else node_id_of((*path[:-1], path[-1] + 1)),
        depth=sum(path[::2]) + 1,
    )
    if ply.mark:
        node["mark"] = ply.mark
    if ply.comments:
        node["comments"] = localized_comments(ply.comments)
    if len(path) > 1 and path[-1] == 0 and line.before:
        node["commentsBefore"] = localized_comments(line.before)
    if is_last and line.after:
        node["commentsAfter"] = localized_comments(line.after)
    return node


def _tags(record: notation.Record, names: Iterable[str]) -> list[tuple[str, Localized]]:
    listed = (name for name in names if name not in _UNLISTED_TAGS and not is_translated_tag(name))
    return [(name, localized) for name in listed if (localized := localized_tag(record.tags, name))]


def build_replay(
    record: notation.Record,
    viewpoint: Viewpoint,
    sprites: dict[str, Localized],
    *,
    around: str = ROOT_ID,
    max_moves: int = MOVES_PER_PART,
) -> Replay:
    """Build the replay of `record`. For a record longer than `max_moves`, build only the part with node `around`."""
    builder = scene_builder_for(record, viewpoint, sprites)
    initial, length = nearest_path(record, around), len(record.line.plies)
    first = ReplayNode(
        scene=builder.scene(visible_position(record.start, viewpoint), notation.Frame()),
        move=None,
        parent=None,
        next="1" if length else None,
        depth=0,
        comments=localized_comments(record.line.before),
    )
    if not length:
        first["commentsAfter"] = localized_comments(record.line.after)
    nodes: dict[str, ReplayNode] = {}
    for visible in visible_plies(record, viewpoint, initial, max_moves):
        node_id, main = node_id_of(visible.path), node_id_of(original_move_path(visible.path))
        nodes[node_id] = _node(record, visible, builder)
        if main != node_id and main in nodes:
            nodes[node_id]["alternatives"] = nodes[main].setdefault("alternatives", [main])
            nodes[main]["alternatives"].append(node_id)
    if not nodes or "1" in nodes:
        nodes = {ROOT_ID: first, **nodes}
    if (last := nodes.get(str(length))) and (ending := recorded_ending(record, builder.hands)):
        last["scene"]["ending"] = ending
    result = untranslated(str(record.result))
    if record.termination:
        result = translate(
            phrase("status.stopped", termination=record.termination.phrase, score=record.result)
        )
    replay = Replay(
        viewpoint=viewpoint,
        hidesSpoilers=viewpoint not in (ALL_CARDS, default_viewpoint(record)),
        nodes=nodes,
        order=list(nodes),
        initialNode=node_id_of(initial) if initial else ROOT_ID,
        length=length,
        isComplete=len(nodes) > record.line.move_count,
        mistakes=[],
        review=None,
        result=result,
        tags=_tags(record, record.tags),
        publicTags=_tags(record, (name for name in _PUBLIC_TAGS if name in record.tags)),
        puzzle=puzzle_info(record),
        solverNote=None,
        rulesData=builder.rules_data(record.rules),
    )
    mark_mistakes(replay, record)
    return replay
