"""The best way for the mover to end the round at once. The dice are asked first, since that is cheap."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache

from .layout import Layout
from .packed_dice import DICE, FIVES, MARKER, MARKERS_AND_SIDE, MOST_CACHED, SIDE, PackedDice
from .tree import Tree

_ASKED = tuple(DICE | SIDE | marker for marker in MARKER)  # by side


class FinishingMoves:
    """`worth` values the tally of a finished round, for the player who ended it. It must ignore the markers."""

    __slots__ = ("_candidates", "_may_stall", "_tree", "_worth")

    def __init__(self, tree: Tree, worth: Callable[[PackedDice], int]) -> None:
        def candidates(dice: PackedDice) -> tuple[tuple[int, int, int], ...]:
            """The deeds that make a six, the best first, each with its worth and its dancer."""
            found = [(worth(turn.after(dice)), turn.slot, turn.dice_change) for turn in tree.sixes(dice)]
            found.sort(reverse=True)
            return tuple(found)

        self._tree, self._worth, self._candidates = tree, worth, lru_cache(MOST_CACHED)(candidates)
        self._may_stall = tree.before_standstill

    def best(self, layout: Layout, dice: PackedDice, floor: int) -> int:
        """The most that a legal turn which ends the round is worth, or `floor` if that is more."""
        if dice & MARKERS_AND_SIDE in self._may_stall:
            for turn in self._tree.stalling(layout, dice):
                floor = max(floor, self._worth(turn.after(dice)))
        if dice & FIVES:
            for worth, slot, dice_change in self._candidates(dice & _ASKED[dice & SIDE]):
                if worth <= floor:
                    break
                for turn in self._tree.turns_of(layout, dice, slot):
                    if turn.dice_change == dice_change:
                        return worth
        return floor
