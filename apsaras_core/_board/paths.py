"""What each way of dancing does on the table under a set of rules, as tables centred on the dancer."""

from __future__ import annotations

from functools import lru_cache, partial
from typing import NamedTuple

from .grid import BIT, CENTRE, board_of, distance
from .._memo import Memo
from .._model.ruleset import FARTHEST, Rules
from .._model.terms import FIGURES, MARKERS, Cell, Step


class Path(NamedTuple):
    """One dance among given cards. Squares are centred; a distance is a difference of squares."""

    figure: int
    fills: int  # the bit of the square that is newly occupied afterwards, or the dancer's own
    over: int  # a square that must hold a card of the mover's: the one leapt over, or the dancer's own
    in_range: bytes  # translates a card's square before the dance to 1 if it ends up in range, else 0
    travel: int  # how far the dancer goes
    pushed: tuple[int, ...]  # the squares of the pushed cards
    push: int  # how far each of them goes


class Paths:
    """The paths under one set of rules. Look them up by a centred board, masked with the `sight`."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._built: Memo[tuple[int, int], Path] = Memo(self._build, len(FIGURES) * (FARTHEST + 1))
        self.figures_after = tuple(
            tuple(figure for figure, (step, _) in enumerate(FIGURES) if step in rules.steps_after(marker))
            for marker in MARKERS
        )
        # Spins and rests are always legal, so most markers answer these without a look at the table.
        ways = [[FIGURES[figure][1] for figure in figures] for figures in self.figures_after]
        self.may_stay = tuple(None in each for each in ways)
        self.may_travel = tuple(any(each) for each in ways)

        self.figure_sight = tuple(board_of(self._line(figure)) for figure in range(len(FIGURES)))
        self.of_figure = tuple(Memo(partial(self._path, figure), 128) for figure in range(len(FIGURES)))
        self.sight = board_of({square for figure in range(len(FIGURES)) for square in self._line(figure)})
        self.after_marker = tuple(Memo(partial(self._open, figures), 1024) for figures in self.figures_after)

    def _line(self, figure: int) -> list[int]:
        """The squares ahead whose cards a figure can leap over or push."""
        step, direction = FIGURES[figure]
        if direction is None:
            return []
        length = FARTHEST if self._rules.push == "chain" else 1
        if step is Step.LEAP:
            length = min(1 + length, FARTHEST) if self._rules.leap == "push" else 1
        return [CENTRE + cells * distance(direction.offset) for cells in range(1, length + 1)]

    def _path(self, figure: int, board: int) -> Path | None:
        """None for a leap over nothing. A blocked path is one that fills an occupied square."""
        line = self._line(figure)
        cards_ahead = next((n for n, square in enumerate(line) if not board & BIT[square]), len(line))
        if FIGURES[figure][0] is not Step.LEAP:
            return self._built[figure, cards_ahead]
        return self._built[figure, cards_ahead - 1] if cards_ahead else None

    def _open(self, figures: tuple[int, ...], board: int) -> tuple[tuple[int, int, int, bytes], ...]:
        """What listing moves needs of each path, as plain tuples, which unpack fastest."""
        paths = (self.of_figure[figure][board & self.figure_sight[figure]] for figure in figures)
        return tuple((path.figure, path.fills, path.over, path.in_range) for path in paths if path)

    def _build(self, key: tuple[int, int]) -> Path:
        figure, pushes = key
        step, direction = FIGURES[figure]
        way = direction.offset if direction else Cell(0, 0)
        unit = distance(way)
        cells = 2 if step is Step.LEAP else 1
        pushed = tuple(CENTRE + (cells + n) * unit for n in range(pushes))

        offsets = self._rules.ranges[step]
        in_range = bytearray(256)
        for x, y in offsets:
            before = Cell(x + cells * way.x, y + cells * way.y)
            if max(map(abs, before)) <= FARTHEST:
                in_range[CENTRE + distance(before)] = 1
        for ahead, square in enumerate(pushed, start=1):
            in_range[square] = (ahead * way.x, ahead * way.y) in offsets
        in_range[CENTRE] = 0

        fills = 1 << (CENTRE + (cells + pushes) * unit)
        return Path(figure, fills, CENTRE + (cells - 1) * unit, bytes(in_range), cells * unit, pushed, unit)


paths_for = lru_cache(maxsize=16)(Paths)
