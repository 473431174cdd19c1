"""A record through someone's eyes, as the data that the page steps through."""

from __future__ import annotations

from collections.abc import Iterable

import notation
from apsaras_core._words import phrase

from ..i18n import as_is, comment_words, said, tag_words
from ..schema import Localized, Replay, ReplayNode
from ..table.ending import as_recorded
from ..table.scenes import Painter
from .node_ids import START, Path, Sight, first_of, nearest, parent_of, place_of, sights
from .review import mark_mistakes
from .solution import task_of
from .viewpoint import EVERYTHING, Eyes, dealt_to, first_eyes, owner_of, seen

PART = 300  # moves of a long record that a served page gets at a time

# What the page shows in other ways, or what would give cards away.
_UNLISTED_TAGS = (
    "Position",
    "Deal",
    "Goal",
    "Red",
    "Blue",
    "Result",
    "Title",
    "Chapter",
    "Difficulty",
    "Hint",
)
# What everyone knew before the first card was dealt.
_PLAIN_TAGS = ("Event", "Site", "Date", "Match", "Round", "Deck", "Wheel", "Range", "Options")


def painter_for(record: notation.Record, viewpoint: Eyes, sprites: dict[str, Localized]) -> Painter:
    return Painter(sprites, dealt_to(record, viewpoint), owner_of(viewpoint))


def unsolved(record: notation.Record) -> notation.Record:
    """A puzzle's start alone, with nothing that tells how it goes on."""
    tags = {name: value for name, value in record.tags.items() if not name.startswith(("Themes", "Result"))}
    return notation.Record(record.start, notation.Line(before=record.line.before), tags)


def _line_at(line: notation.Line, path: Path) -> notation.Line:
    for index, variation in zip(path[:-1:2], path[1::2], strict=True):
        line = line.plies[index].variations[variation]
    return line


def _stop(record: notation.Record, sight: Sight, painter: Painter) -> ReplayNode:
    path, ply, line = sight.path, sight.ply, _line_at(record.line, sight.path)
    is_last = path[-1] == len(line.plies) - 1
    snapshot = painter.snapshot(sight.before, sight.move, sight.after, sight.frame)
    node = ReplayNode(
        scene=snapshot["scene"],
        move=snapshot["move"],
        parent=parent_of(path),
        next=None if is_last else place_of((*path[:-1], path[-1] + 1)),
        depth=sum(path[::2]) + 1,
    )
    if ply.mark:
        node["mark"] = ply.mark
    if ply.comments:
        node["comments"] = comment_words(ply.comments)
    if len(path) > 1 and path[-1] == 0 and line.before:
        node["commentsBefore"] = comment_words(line.before)
    if is_last and line.after:
        node["commentsAfter"] = comment_words(line.after)
    return node


def _tags(record: notation.Record, names: Iterable[str]) -> list[tuple[str, Localized]]:
    listed = (name for name in names if name not in _UNLISTED_TAGS and not name.endswith("-zh"))
    return [(name, words) for name in listed if (words := tag_words(record.tags, name))]


def build_replay(
    record: notation.Record,
    viewpoint: Eyes,
    sprites: dict[str, Localized],
    *,
    around: str = START,
    most: int = PART,
) -> Replay:
    """The story `hidesSpoilers` for eyes that must not read ahead, or read the notes, unless their owner asks."""
    painter, initialNode, length = (
        painter_for(record, viewpoint, sprites),
        nearest(record, around),
        len(record.line.plies),
    )
    first = ReplayNode(
        scene=painter.scene(seen(record.start, viewpoint), notation.Frame()),
        move=None,
        parent=None,
        next="1" if length else None,
        depth=0,
        comments=comment_words(record.line.before),
    )
    if not length:
        first["commentsAfter"] = comment_words(record.line.after)
    nodes: dict[str, ReplayNode] = {}
    for sight in sights(record, viewpoint, initialNode, most):
        place, main = place_of(sight.path), place_of(first_of(sight.path))
        nodes[place] = _stop(record, sight, painter)
        if main != place and main in nodes:
            nodes[place]["alternatives"] = nodes[main].setdefault("alternatives", [main])
            nodes[main]["alternatives"].append(place)
    if not nodes or "1" in nodes:
        nodes = {START: first, **nodes}
    if (last := nodes.get(str(length))) and (ending := as_recorded(record, painter.dealt)):
        last["scene"]["ending"] = ending
    result = as_is(str(record.result))
    if record.termination:
        result = said(phrase("status.stopped", termination=record.termination._phrase(), score=record.result))
    told = Replay(
        viewpoint=viewpoint,
        hidesSpoilers=viewpoint not in (EVERYTHING, first_eyes(record)),
        nodes=nodes,
        order=list(nodes),
        initialNode=place_of(initialNode) if initialNode else START,
        length=length,
        isComplete=len(nodes) > record.line._size,
        mistakes=[],
        isReviewed=False,
        result=result,
        tags=_tags(record, record.tags),
        publicTags=_tags(record, (name for name in _PLAIN_TAGS if name in record.tags)),
        puzzle=task_of(record),
        solverNote=None,
        rulesData=painter.rules_data(record.rules),
    )
    mark_mistakes(told, record)
    return told
