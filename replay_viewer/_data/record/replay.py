"""A record through someone's eyes, as the data that the page steps through."""

from __future__ import annotations

from collections.abc import Iterable

import notation
from apsaras_core._words import phrase

from ..i18n import as_is, comment_words, said, tag_words
from ..schema import Stop, Story, Words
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


def painter_for(record: notation.Record, eyes: Eyes, sprites: dict[str, Words]) -> Painter:
    return Painter(sprites, dealt_to(record, eyes), owner_of(eyes))


def unsolved(record: notation.Record) -> notation.Record:
    """A puzzle's start alone, with nothing that tells how it goes on."""
    tags = {name: value for name, value in record.tags.items() if not name.startswith(("Themes", "Result"))}
    return notation.Record(record.start, notation.Line(before=record.line.before), tags)


def _line_at(line: notation.Line, path: Path) -> notation.Line:
    for index, variation in zip(path[:-1:2], path[1::2], strict=True):
        line = line.plies[index].variations[variation]
    return line


def _stop(record: notation.Record, sight: Sight, painter: Painter) -> Stop:
    path, ply, line = sight.path, sight.ply, _line_at(record.line, sight.path)
    is_last = path[-1] == len(line.plies) - 1
    moment = painter.moment(sight.before, sight.move, sight.after, sight.frame)
    stop = Stop(
        scene=moment["scene"],
        move=moment["move"],
        parent=parent_of(path),
        next=None if is_last else place_of((*path[:-1], path[-1] + 1)),
        count=sum(path[::2]) + 1,
    )
    if ply.mark:
        stop["mark"] = ply.mark
    if ply.comments:
        stop["comments"] = comment_words(ply.comments)
    if len(path) > 1 and path[-1] == 0 and line.before:
        stop["before"] = comment_words(line.before)
    if is_last and line.after:
        stop["after"] = comment_words(line.after)
    return stop


def _tags(record: notation.Record, names: Iterable[str]) -> list[tuple[str, Words]]:
    listed = (name for name in names if name not in _UNLISTED_TAGS and not name.endswith("-zh"))
    return [(name, words) for name in listed if (words := tag_words(record.tags, name))]


def story(
    record: notation.Record, eyes: Eyes, sprites: dict[str, Words], *, around: str = START, most: int = PART
) -> Story:
    """The story `isVeiled` for eyes that must not read ahead, or read the notes, unless their owner asks."""
    painter, landing, length = (
        painter_for(record, eyes, sprites),
        nearest(record, around),
        len(record.line.plies),
    )
    first = Stop(
        scene=painter.scene(seen(record.start, eyes), notation.Frame()),
        move=None,
        parent=None,
        next="1" if length else None,
        count=0,
        comments=comment_words(record.line.before),
    )
    if not length:
        first["after"] = comment_words(record.line.after)
    nodes: dict[str, Stop] = {}
    for sight in sights(record, eyes, landing, most):
        place, main = place_of(sight.path), place_of(first_of(sight.path))
        nodes[place] = _stop(record, sight, painter)
        if main != place and main in nodes:
            nodes[place]["rivals"] = nodes[main].setdefault("rivals", [main])
            nodes[main]["rivals"].append(place)
    if not nodes or "1" in nodes:
        nodes = {START: first, **nodes}
    if (last := nodes.get(str(length))) and (ending := as_recorded(record, painter.dealt)):
        last["scene"]["ending"] = ending
    result = as_is(str(record.result))
    if record.termination:
        result = said(phrase("status.stopped", termination=record.termination._phrase(), score=record.result))
    told = Story(
        eyes=eyes,
        isVeiled=eyes not in (EVERYTHING, first_eyes(record)),
        nodes=nodes,
        order=list(nodes),
        landing=place_of(landing) if landing else START,
        length=length,
        isWhole=len(nodes) > record.line._size,
        mistakes=[],
        isReviewed=False,
        result=result,
        tags=_tags(record, record.tags),
        plainTags=_tags(record, (name for name in _PLAIN_TAGS if name in record.tags)),
        task=task_of(record),
        finding=None,
        backdrop=painter.backdrop(record.rules),
    )
    mark_mistakes(told, record)
    return told
