"""A whole record through someone's eyes, as the data that the page steps through."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import notation
from apsaras_core import Cell, Color, Match, Move, Position, search

from ._scenes import Json, Painter, origin_after

EVERYTHING = "all"
SIDES = {"red": Color.RED, "blue": Color.BLUE, "onlooker": None}
EYES = (EVERYTHING, *SIDES)
SOLVER_SECONDS = 10.0

_ROUNDS_AROUND = 25

START = "0"
HOME = Cell(0, 0)

# What the page shows in other ways, or what would give cards away.
_UNLISTED_TAGS = ("Position", "Deal", "Goal", "Red", "Blue", "Result")


class Stop(NamedTuple):
    """A ply as seen, with its place (`12`, or `12.1.3` for the third move of its first variation)."""

    place: str
    parent: str
    before: Position
    move: Move
    after: Position
    origin: Cell  # of `before`


def _place(path: Sequence[int]) -> str:
    return ".".join(str(index + 1) for index in path)


def _parent(path: tuple[int, ...]) -> str:
    while len(path) > 1 and path[-1] == 0:
        path = path[:-2]
    return _place((*path[:-1], path[-1] - 1))


def seen(position: Position, eyes: str) -> Position:
    return position if eyes == EVERYTHING else position.view(SIDES[eyes])


def readable(record: notation.Record, eyes: str) -> notation.Record:
    """A puzzle keeps its notes for its solver, who is meant to read them with the solution."""
    if eyes == EVERYTHING or (record.goal and record.goal.color == eyes):
        return record
    return record.seen_by(SIDES[eyes])


def stops(record: notation.Record, eyes: str) -> Iterator[Stop]:
    origins = {START: HOME}
    for visit in record.walk():
        place, parent, move = _place(visit.path), _parent(visit.path), visit.ply.move
        before = seen(visit.before, eyes)
        if eyes not in (EVERYTHING, before.mover):
            move = move.public()
        origins[place] = origin_after(origins[parent], before, move)
        yield Stop(place, parent, before, move, seen(visit.after, eyes), origins[parent])


def _outline(line: notation.Line, path: tuple[int, ...] = ()) -> Json:
    """The shape of the move list."""
    return {
        "before": line.before,
        "after": line.after,
        "plies": [
            {
                "place": _place((*path, index)),
                "mark": ply.mark,
                "comments": ply.comments,
                "variations": [_outline(each, (*path, index, n)) for n, each in enumerate(ply.variations)],
            }
            for index, ply in enumerate(line.plies)
        ],
    }


def with_solution(record: notation.Record) -> notation.Record:
    """A puzzle that comes without moves gets the solver's, if they are found in time."""
    if not record.goal or record.moves:
        return record
    start = record.goal.solver_view(record.start)
    line = search.solve(start, record.goal, SOLVER_SECONDS).line
    return notation.Record(start, notation.Line(line, record.line.before, record.line.after), record.tags)


def story(record: notation.Record, eyes: str, painter: Painter, *, solution: bool) -> Json:
    """Without `solution`, a puzzle is its start alone, through its solver's eyes.

    With it, a puzzle shows the moves that it has: pass it through `with_solution` first.
    """
    goal = record.goal
    if goal and not solution:
        eyes = goal.color.value
        tags = {name: value for name, value in record.tags.items() if name != "Themes"}
        record = notation.Record(record.start, notation.Line(before=record.line.before), tags)
    else:
        record = readable(record, eyes)
    nodes: dict[str, Json] = {START: {"scene": painter.scene(seen(record.start, eyes), HOME)}}
    for stop in stops(record, eyes):
        nodes[stop.place] = {
            "parent": stop.parent,
            **painter.node(stop.before, stop.move, stop.after, stop.origin),
        }
    return {
        "eyes": eyes,
        "nodes": nodes,
        "line": _outline(record.line),
        "result": record.result,
        "tags": [(name, value) for name, value in record.tags.items() if name not in _UNLISTED_TAGS],
        "goal": goal and {"color": goal.color, "turns": goal.turns, "margin": goal.margin},
        **painter.backdrop(record.rules),
    }


def match_summary(name: str, standing: Match, links: list[tuple[str, str]], current: int) -> Json:
    """A match's standing, and of `links` (each round's URL and result) those around the `current` one."""
    first = max(0, current - _ROUNDS_AROUND)
    rounds = [
        {"url": url, "number": index + 1, "result": result, "current": index == current}
        for index, (url, result) in enumerate(links[first : current + _ROUNDS_AROUND], start=first)
    ]
    return {
        "name": name,
        "winner": standing.winner,
        "points": [standing.points(color) for color in Color],
        "won": [standing.rounds_won(color) for color in Color],
        "rounds": rounds,
    }
