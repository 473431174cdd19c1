"""What each figure does among the cards ahead of it: `_rules.dance`, tried once and kept as tables."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import takewhile
from typing import NamedTuple

from .._model.errors import IllegalMove
from .._model.moves import Dance
from .._model.ruleset import Rules
from .._model.terms import FARTHEST, MARKERS, MOTIONS, NAMES, Cell
from .._rules import dance, music
from .grid import BIT, CENTRE, board_of, distance

_HERE = Cell(0, 0)
_MOST_PATTERNS = 1024  # of one fan; only where whole chains are pushed can there be more than 256


class Path(NamedTuple):
    """One dance among given cards. All squares are centred on the dancer."""

    motion: int
    fills: int  # the bit of the square that is newly occupied afterwards, or the dancer's own
    over: int  # the square that is leapt over, or 0
    in_range: bytes  # translates a card's square before the dance to 1 if it ends up in range, else 0
    moved: bytes  # translates a card's square before the dance to its square afterwards


def _square(cell: Cell) -> int:
    return CENTRE + distance(cell)


def _line(motion: int, rules: Rules) -> list[Cell]:
    """The cells ahead whose cards a figure can leap over or push."""
    step, direction = MOTIONS[motion]
    if direction is None:
        return []
    length = min(dance.step_length(step) - 1 + dance.most_pushed(step, rules), FARTHEST)
    return [direction.offset * cells for cells in range(1, length + 1)]


def _path(motion: int, ahead: tuple[Cell, ...], rules: Rules) -> Path | None:
    """Dance past cards on the cells `ahead`. What lies beyond them, and whose they are, is judged later."""
    move = Dance(NAMES[0], *MOTIONS[motion])
    before = {move.dancer: _HERE} | {f"{move.dancer} {cell}": cell for cell in ahead}
    try:
        slides = dance.slides(before, move, rules)
    except IllegalMove:
        return None
    after = before | slides
    (filled,) = {*after.values()} - {*before.values()} or {_HERE}

    moved, in_range = bytearray(range(256)), bytearray(256)
    for offset in rules.ranges[move.step]:
        if max(map(abs, cell := after[move.dancer] + offset)) <= FARTHEST:
            in_range[_square(cell)] = 1
    reached = music.in_range(after, move, rules)
    for name, cell in slides.items():
        moved[_square(before[name])] = _square(cell) % 256
        in_range[_square(before[name])] = name in reached
    over = _square(ahead[0]) if dance.step_length(move.step) > 1 else 0
    return Path(motion, 1 << _square(filled), over, bytes(in_range), bytes(moved))


class PathTable:
    """Some figures' paths. Look them up in `paths` by a centred board, masked with the `mask`."""

    __slots__ = ("_motions", "_paths_of", "mask", "may_stay", "may_travel", "paths")

    def __init__(self, motions: Iterable[int], paths_of: PathTables) -> None:
        self._motions, self._paths_of = tuple(motions), paths_of
        directions = [MOTIONS[motion][1] for motion in self._motions]
        self.may_stay = None in directions  # then there is always a dance, wherever the cards lie
        self.may_travel = any(directions)
        self.mask = board_of({_square(cell) for each in self._motions for cell in paths_of.lines[each]})
        self.paths: dict[int, tuple[tuple[int, int, int, bytes, bytes], ...]] = {}

    def learn(self, seen: int) -> tuple[tuple[int, int, int, bytes, bytes], ...]:
        """The entry that `paths` lacks. It holds plain tuples, which unpack fastest."""
        if len(self.paths) >= _MOST_PATTERNS:
            self.paths.clear()
        found = (self._paths_of.among(motion, seen) for motion in self._motions)
        paths = self.paths[seen] = tuple(path[:] for path in found if path)
        return paths


class PathTables:
    """The paths under one set of rules. Threads may share them: at worst, an entry is worked out twice."""

    def __init__(self, rules: Rules) -> None:
        self.lines = [_line(motion, rules) for motion in range(len(MOTIONS))]
        self._path = cache(lambda motion, ahead: _path(motion, ahead, rules))
        self.of_motion = tuple(PathTable([motion], self) for motion in range(len(MOTIONS)))
        self.open_motions = tuple(
            frozenset(motion for motion, (step, _) in enumerate(MOTIONS) if step in rules.steps_after(marker))
            for marker in MARKERS
        )
        self.after_marker = tuple(PathTable(sorted(motions), self) for motions in self.open_motions)

    def among(self, motion: int, board: int) -> Path | None:
        return self._path(
            motion, tuple(takewhile(lambda cell: board & BIT[_square(cell)], self.lines[motion]))
        )


path_tables_for = lru_cache(maxsize=16)(PathTables)
