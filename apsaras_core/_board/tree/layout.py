"""Where the eight cards lie. A search creates each layout once, and caches its moves and successors on it."""

from __future__ import annotations

from itertools import count

from ..._model.terms import MARKERS, MOTIONS
from ..move_tables import MoveTable
from ..movegen import generate, move_cards
from ..paths import PathTables
from ..slots import APSARA_SET_COUNT
from .packed_dice import NO_LAYOUT_CHANGE, Turn

_MOST_LAYOUTS = 40_000
_KEY_STEP = 1 << 56  # larger than any packed dice, so that `layout.key + dice` is unique


def dance_code(motion: int, in_range: int) -> int:
    """A motion and the bitmask of the apsaras then in range, as one number."""
    return motion * APSARA_SET_COUNT + in_range


def split_dance_code(code: int) -> tuple[int, int]:
    return divmod(code, APSARA_SET_COUNT)


# Given this table in place of one with moves, the move generator lists dance codes.
_DANCE_CODES = MoveTable(lambda motion, in_range: (dance_code(motion, in_range),))


class LayoutCache:
    """The layouts of one search. When there are too many, all are dropped.

    Layouts point at each other, so dropping only the oldest would free no memory.
    """

    __slots__ = ("_keys", "layouts", "paths")

    def __init__(self, paths: PathTables) -> None:
        self.paths, self.layouts, self._keys = paths, dict[bytes, Layout](), count(0, _KEY_STEP)

    def add(self, squares: bytes, board: int) -> Layout:
        if len(self.layouts) >= _MOST_LAYOUTS:
            for layout in self.layouts.values():
                layout.clear()
            self.layouts.clear()
        layout = self.layouts[squares] = Layout(self, squares, board, next(self._keys))
        return layout


class Layout(dict[int, "Layout"]):
    """`layout[turn.layout_change]` is the layout after a legal turn. `layout.key + dice` identifies a position."""

    __slots__ = ("_cache", "_dances", "board", "key", "squares", "turns")

    def __init__(self, cache: LayoutCache, squares: bytes, board: int, key: int) -> None:
        self._cache, self.squares, self.board, self.key = cache, squares, board, key
        self._dances: dict[int, tuple[int, ...]] = {}
        self.turns: dict[int, list[Turn]] = {}  # Tree caches its move lists here

    def __missing__(self, layout_change: int) -> Layout:
        after, cache = self, self._cache
        if layout_change != NO_LAYOUT_CHANGE:
            slot, motion = divmod(layout_change, len(MOTIONS))
            squares, board = move_cards(self.squares, self.board, slot, cache.paths.of_motion[motion])
            after = cache.layouts[squares] if squares in cache.layouts else cache.add(squares, board)
        # A search can still be using a layout that was dropped. Nothing would ever clear a link from that one.
        if cache.layouts.get(self.squares) is self:
            self[layout_change] = after
        return after

    def dances(self, slot: int, marker: int) -> tuple[int, ...]:
        """The codes of one apsara's legal dances. Unlike her turns, they do not depend on the dice."""
        cache_key = slot * len(MARKERS) + marker
        dances = self._dances.get(cache_key)
        if dances is None:
            paths = self._cache.paths.after_marker[marker]
            dances = self._dances[cache_key] = tuple(
                generate(self.squares, self.board, slot, paths, _DANCE_CODES, [])
            )
        return dances
