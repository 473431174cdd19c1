"""Where the eight cards lie, and the dances that this allows."""

from __future__ import annotations

from itertools import count

from ..._model.terms import MARKERS, MOTIONS
from ..grid import BIT, CENTRE, SHIFTED, align, connected_landings
from ..move_tables import MAY_LEAP
from ..paths import PathTables
from ..slots import APSARA_SETS, BITS_OF_FLAGS, SLOTS_OF
from .packed_dice import STAYING, Turn

_MOST_LAYOUTS = 40_000
_MOST_DANCES = len(MOTIONS)
_KEY_STEP = 1 << 56  # above every tally
_STANDING = BIT[CENTRE]


class LayoutCache:
    """The layouts of one search, each made once. When there are too many, all are forgotten."""

    __slots__ = ("_keys", "layouts", "paths")

    def __init__(self, paths: PathTables) -> None:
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
    """`layout[turn.slide]` is the layout after a legal turn, and `layout.key + dice` names a position."""

    __slots__ = ("_board", "_cache", "_dances", "_squares", "key", "turns")

    def __init__(self, floor: LayoutCache, squares: bytes, board: int, key: int) -> None:
        self._cache, self._squares, self._board, self.key = floor, squares, board, key
        self._dances: dict[int, tuple[int, ...]] = {}  # the garbage collector passes over tuples of ints
        self.turns: dict[int, list[Turn]] = {}  # kept here for the Tree

    def __missing__(self, slide: int) -> Layout:
        if slide == STAYING:
            self[slide] = self
            return self
        floor, squares, board = self._cache, self._squares, self._board
        start = squares[slide // _MOST_DANCES]
        shift, path_table = CENTRE - start, floor.paths.of_motion[slide % _MOST_DANCES]
        seen = board << shift & path_table.mask
        ((_, fills, _, _, moved),) = path_table.paths.get(seen) or path_table.learn(seen)
        squares = squares.translate(SHIFTED[shift]).translate(moved).translate(SHIFTED[-shift])
        squares, board = align(squares, board ^ (BIT[start] | fills >> shift))
        after = floor.layouts.get(squares)
        if after is None:
            after = floor.add(squares, board)
        self[slide] = after
        return after

    def dances(self, slot: int, marker: int) -> tuple[int, ...]:
        """An apsara's legal dances, each as its figure times APSARA_SETS plus the apsaras then in range."""
        question = slot * len(MARKERS) + marker
        dances = self._dances.get(question)
        if dances is None:
            path_table, shift = self._cache.paths.after_marker[marker], CENTRE - self._squares[slot]
            centred, around = self._board << shift, self._squares.translate(SHIFTED[shift])
            seen = centred & path_table.mask
            landings = connected_landings(centred) if path_table.may_travel else _STANDING
            dances = ()
            for motion, fills, over, in_range, _ in path_table.paths.get(seen) or path_table.learn(seen):
                if fills & landings and (not over or MAY_LEAP[slot][around.index(over)]):
                    dances += (motion * APSARA_SETS + BITS_OF_FLAGS[around.translate(in_range)],)
            self._dances[question] = dances
        return dances

    def can_dance(self, side: int, marker: int) -> bool:
        for slot in SLOTS_OF[side]:  # noqa: SIM110 (a generator would take three times as long)
            if self.dances(slot, marker):
                return True
        return False
