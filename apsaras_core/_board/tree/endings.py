"""The best way for the mover to end the round at once. The dice are asked first, since that is cheap."""

from __future__ import annotations

from collections.abc import Callable

from .layout import Layout
from .memo import Memo
from .tally import DICE, FIVES, MARKER, MARKERS_AND_SIDE, SIDE, Tally
from .tree import Tree

_ASKED = tuple(DICE | SIDE | marker for marker in MARKER)  # by side


class Endings:
    """`worth` values the tally of a finished round, for the player who ended it. It must ignore the markers."""

    __slots__ = ("_hopes", "_may_freeze", "_tree", "_worth")

    def __init__(self, tree: Tree, worth: Callable[[Tally], int]) -> None:
        def hopes(tally: Tally) -> tuple[tuple[int, int, int], ...]:
            """The deeds that make a six, the best first, each with its worth and its dancer."""
            found = [(worth(turn.after(tally)), turn.slot, turn.deed) for turn in tree.sixes(tally)]
            found.sort(reverse=True)
            return tuple(found)

        self._tree, self._worth, self._hopes = tree, worth, Memo(hopes)
        self._may_freeze = tree.before_standstill

    def best(self, layout: Layout, tally: Tally, floor: int) -> int:
        """The most that a legal turn which ends the round is worth, or `floor` if that is more."""
        if tally & MARKERS_AND_SIDE in self._may_freeze:
            for turn in self._tree.freezing(layout, tally):
                floor = max(floor, self._worth(turn.after(tally)))
        if tally & FIVES:
            for worth, slot, deed in self._hopes[tally & _ASKED[tally & SIDE]]:
                if worth <= floor:
                    break
                for turn in self._tree.turns_of(layout, tally, slot):
                    if turn.deed == deed:
                        return worth
        return floor
