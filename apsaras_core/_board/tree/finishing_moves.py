"""Finding the mover's best move that ends the round at once. The dice are checked first, since that is cheap."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache

from .layout import Layout
from .packed_dice import DICE, FIVES, MARKER, MARKERS_AND_SIDE, MOST_CACHED, SIDE, PackedDice
from .tree import Tree

_CACHE_KEY_MASK = tuple(DICE | SIDE | marker for marker in MARKER)  # by side


class FinishingMoves:
    """Finds the best of the moves that end the round.

    `evaluate` values a finished round's packed dice for the player who ended it. It must ignore the markers.
    """

    __slots__ = ("_before_standstill", "_candidates", "_evaluate", "_tree")

    def __init__(self, tree: Tree, evaluate: Callable[[PackedDice], int]) -> None:
        def candidates(dice: PackedDice) -> tuple[tuple[int, int, int], ...]:
            """Moves that bring a die to 6 and so end the round, best first, as (value, slot, dice change)."""
            found = [
                (evaluate(turn.after(dice)), turn.slot, turn.dice_change)
                for turn in tree.turns_making_six(dice)
            ]
            found.sort(reverse=True)
            return tuple(found)

        self._tree, self._evaluate, self._candidates = tree, evaluate, lru_cache(MOST_CACHED)(candidates)
        self._before_standstill = tree.before_standstill

    def best(self, layout: Layout, dice: PackedDice, lower_bound: int) -> int:
        """The value of the best legal turn that ends the round, or `lower_bound` if no such turn is better."""
        if dice & MARKERS_AND_SIDE in self._before_standstill:
            for turn in self._tree.standstill_turns(layout, dice):
                lower_bound = max(lower_bound, self._evaluate(turn.after(dice)))
        if dice & FIVES:
            for value, slot, dice_change in self._candidates(dice & _CACHE_KEY_MASK[dice & SIDE]):
                if value <= lower_bound:
                    break
                for turn in self._tree.turns_of(layout, dice, slot):
                    if turn.dice_change == dice_change:
                        return value
        return lower_bound
