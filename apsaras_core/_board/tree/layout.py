"""Where the eight cards lie, and the dances that this allows."""

from __future__ import annotations

from itertools import count

from ..._model.terms import FIGURES, MARKERS
from ..band import MAY_LEAP
from ..grid import BIT, CENTRE, SHIFTED, landings_of, settle
from ..paths import Paths
from ..slots import BITS_OF_FLAGS, CROWDS, SLOTS_OF
from .tally import STAYING, Turn

_MOST_LAYOUTS = 40_000
_MOST_DANCES = len(FIGURES)
_KEY_STEP = 1 << 56  # above every tally
_STANDING = BIT[CENTRE]


class Floor:
    """The layouts of one search, each made once. When there are too many, all are forgotten."""

    __slots__ = ("_keys", "layouts", "paths")

    def __init__(self, paths: Paths) -> None:
        self.paths, self.layouts, self._keys = paths, dict[bytes, Layout](), count(0, _KEY_STEP)

    def add(self, squares: bytes, board: int) -> Layout:
        if len(self.layouts) >= _MOST_LAYOUTS:
            self.clear()
        layout = self.layouts[squares] = Layout(self, squares, board, next(self._keys))
        return layout

    def clear(self) -> None:
        """Layouts point at each other, so the first would keep all the others alive."""
        for layout in self.layouts.values():
            layout.clear()
        self.layouts.clear()


class Layout(dict[int, "Layout"]):
    """`layout[turn.way]` is the layout after a legal turn, and `layout.key + tally` names a position."""

    __slots__ = ("_board", "_dances", "_floor", "_squares", "key", "turns")

    def __init__(self, floor: Floor, squares: bytes, board: int, key: int) -> None:
        self._floor, self._squares, self._board, self.key = floor, squares, board, key
        self._dances: dict[int, tuple[int, ...]] = {}  # the garbage collector passes over tuples of ints
        self.turns: dict[int, list[Turn]] = {}  # kept here for the Tree

    def __missing__(self, way: int) -> Layout:
        if way == STAYING:
            self[way] = self
            return self
        floor, squares, board = self._floor, self._squares, self._board
        start = squares[way // _MOST_DANCES]
        shift, fan = CENTRE - start, floor.paths.of_figure[way % _MOST_DANCES]
        seen = board << shift & fan.sight
        ((_, fills, _, _, moved),) = fan.paths.get(seen) or fan.learn(seen)
        squares = squares.translate(SHIFTED[shift]).translate(moved).translate(SHIFTED[-shift])
        squares, board = settle(squares, board ^ (BIT[start] | fills >> shift))
        after = floor.layouts.get(squares)
        if after is None:
            after = floor.add(squares, board)
        self[way] = after
        return after

    def dances(self, slot: int, marker: int) -> tuple[int, ...]:
        """An apsara's legal dances, each as its figure times CROWDS plus the apsaras then in range."""
        question = slot * len(MARKERS) + marker
        dances = self._dances.get(question)
        if dances is None:
            fan, shift = self._floor.paths.after_marker[marker], CENTRE - self._squares[slot]
            centred, around = self._board << shift, self._squares.translate(SHIFTED[shift])
            seen = centred & fan.sight
            landings = landings_of(centred) if fan.may_travel else _STANDING
            dances = ()
            for figure, fills, over, in_range, _ in fan.paths.get(seen) or fan.learn(seen):
                if fills & landings and (not over or MAY_LEAP[slot][around.index(over)]):
                    dances += (figure * CROWDS + BITS_OF_FLAGS[around.translate(in_range)],)
            self._dances[question] = dances
        return dances

    def can_dance(self, side: int, marker: int) -> bool:
        for slot in SLOTS_OF[side]:  # noqa: SIM110 (a generator would take three times as long)
            if self.dances(slot, marker):
                return True
        return False
