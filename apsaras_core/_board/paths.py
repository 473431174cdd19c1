"""Lookup tables, computed from `_rules.dance`: what each motion does, given the cards in the dancer's way."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, takewhile

from .._model.errors import IllegalMove
from .._model.moves import Dance
from .._model.ruleset import Rules
from .._model.terms import FARTHEST, MARKERS, MOTIONS, NAMES, Cell
from .._rules import dance, music
from .grid import BIT, CENTRE, board_of, square_offset

_HERE = Cell(0, 0)
_MOST_PATTERNS = 1024  # cache size per table; only push="chain" and diagonal="clear" can give more than 256


# The result of one motion, given the cards ahead. Squares are centred on the dancer. It is a plain tuple because
# those unpack fastest.
Path = tuple[
    int,  # motion
    int,  # fills: the bit of the newly occupied square, or of the dancer's square if no card moves
    int,  # over: the square that is leapt over, or 0
    bytes,  # in_range: translates a card's square before the dance to 1 if it ends up in range, else 0
    bytes,  # moved: translates a card's square before the dance to its square afterwards
]


def _square(cell: Cell) -> int:
    return CENTRE + square_offset(cell)


def _cells_ahead(motion: int, rules: Rules) -> list[Cell]:
    """The cells ahead whose cards a motion can leap over or push."""
    step, direction = MOTIONS[motion]
    if direction is None:
        return []
    length = min(dance.step_length(step) - 1 + dance.most_pushed(step, rules), FARTHEST)
    return [direction.offset * cells for cells in range(1, length + 1)]


def _gaps(motion: int, rules: Rules) -> list[tuple[Cell, ...]]:
    """The pairs of cells beside a motion's way whose cards can stop the dancer, or a card that she pushes."""
    _, direction = MOTIONS[motion]
    if direction is None:
        return []
    gaps = (
        dance.gap_needed(start, direction.offset, rules) for start in (_HERE, *_cells_ahead(motion, rules))
    )
    return [gap for gap in gaps if gap and all(map(_is_within_reach, gap))]


def _is_within_reach(cell: Cell) -> bool:
    return max(map(abs, cell)) <= FARTHEST


@lru_cache(maxsize=1024)
def _path(motion: int, ahead: tuple[Cell, ...], beside: tuple[Cell, ...], rules: Rules) -> Path | None:
    """The Path of a motion when the cells `ahead` and `beside` hold cards, or None if the rules refuse it.

    `movegen.generate` checks the rest: that the filled square is free, that the cards stay in one group, and that
    the dancer may leap over that card.
    """
    move = Dance(NAMES[0], *MOTIONS[motion])
    before = {move.dancer: _HERE} | {f"{move.dancer} {cell}": cell for cell in ahead + beside}
    try:
        slides = dance.slides(before, move, rules)
    except IllegalMove:
        return None
    after = before | slides
    (filled,) = {*after.values()} - {*before.values()} or {_HERE}

    moved, in_range = bytearray(range(256)), bytearray(256)
    for offset in rules.ranges[move.step]:
        if _is_within_reach(cell := after[move.dancer] + offset):
            in_range[_square(cell)] = 1
    reached = music.in_range(after, move, rules)
    for name, cell in slides.items():
        moved[_square(before[name])] = _square(cell) % 256
        in_range[_square(before[name])] = name in reached
    over = _square(ahead[0]) if dance.step_length(move.step) > 1 else 0
    return motion, 1 << _square(filled), over, bytes(in_range), bytes(moved)


class PathTable:
    """The paths of some motions. `lookup(centred_board & mask)` gives those that the cards in their way allow."""

    __slots__ = ("can_change_cell", "can_dance_in_place", "lookup", "mask")

    def __init__(self, motions: Sequence[int], rules: Rules) -> None:
        lines = {motion: _cells_ahead(motion, rules) for motion in motions}
        gaps = {motion: _gaps(motion, rules) for motion in motions}
        directions = [MOTIONS[motion][1] for motion in motions]
        self.can_dance_in_place = None in directions  # if so, there is always a legal dance
        self.can_change_cell = any(directions)
        cells = chain(*lines.values(), *chain(*gaps.values()))
        self.mask = board_of(set(map(_square, cells)))

        @lru_cache(maxsize=_MOST_PATTERNS)
        def lookup(occupied: int) -> tuple[Path, ...]:
            def has_card(cell: Cell) -> bool:
                return bool(occupied & BIT[_square(cell)])

            def path(motion: int) -> Path | None:
                beside = chain(*(gap for gap in gaps[motion] if all(map(has_card, gap))))
                return _path(motion, tuple(takewhile(has_card, lines[motion])), tuple(beside), rules)

            return tuple(filter(None, map(path, motions)))

        self.lookup = lookup


class PathTables:
    """The path tables for one set of rules."""

    def __init__(self, rules: Rules) -> None:
        self.of_motion = tuple(PathTable([motion], rules) for motion in range(len(MOTIONS)))
        # These two are indexed by marker.
        self.allowed_motions = tuple(
            frozenset(motion for motion, (step, _) in enumerate(MOTIONS) if step in rules.steps_after(marker))
            for marker in MARKERS
        )
        self.after_marker = tuple(PathTable(sorted(motions), rules) for motions in self.allowed_motions)


path_tables_for = lru_cache(maxsize=16)(PathTables)
