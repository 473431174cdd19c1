"""The exact search: can one player, the attacker, force an ending that counts as their win?

It searches a view, never single worlds. The only thing that the viewer learns during play is which effect a hidden
card has, and that is part of the opponent's move. So the opponent may play any move that is legal in some world, an
ending is judged by its worst world, and a plan found here cannot depend on hidden information.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable

from ..._board.tree import FinishingMoves, Layout, PackedDice, Tree, Turn, has_six
from .budget import Budget

MOST_TURNS = 200  # each turn takes two stack frames; only a search with almost no choices gets this deep
_MOST_BOUNDS = 300_000
_NEVER = MOST_TURNS + 1


class Prover:
    """Decides whether the attacker can force an ending for which `attacker_wins` is true. Results are cached."""

    def __init__(self, tree: Tree, attacker_wins: Callable[[PackedDice], bool], budget: Budget) -> None:
        self._tree, self.budget = tree, budget
        self.attacker_wins = attacker_wins
        self._finishes = FinishingMoves(tree, attacker_wins)
        self._escapes = FinishingMoves(tree, lambda dice: not attacker_wins(dice))
        # Transposition tables, for positions with the attacker to move: the most turns known to fail, and the fewest
        # known to succeed.
        self._fails: dict[int, int] = {}
        self._succeeds: dict[int, int] = {}
        # History heuristic: a turn that decided one position tends to decide its siblings, so it is tried first.
        self._history: defaultdict[Turn, int] = defaultdict(int)
        self._last_defence: Turn | None = None

    def forces(self, layout: Layout, dice: PackedDice, turns: int) -> bool:
        """With the attacker to move in a round that is not over: whether that many turns are enough."""
        if turns == 1:
            return self._finishes.best(layout, dice, 0) > 0
        key = layout.key + dice
        if self._fails.get(key, 0) >= turns:
            return False
        if self._succeeds.get(key, _NEVER) <= turns or self._finishes.best(layout, dice, 0):
            return True
        if len(self._fails) + len(self._succeeds) >= _MOST_BOUNDS:
            self._fails.clear()
            self._succeeds.clear()
        options, budget, history = self._tree.turns(layout, dice), self.budget, self._history
        budget.allowance -= len(options)
        if budget.allowance < 0:
            budget.check()
        for turn in sorted(options, key=history.__getitem__, reverse=True):
            next_dice = turn.after(dice)
            if has_six(next_dice):
                continue  # no finishing move wins, as checked above
            next_layout = layout[turn.layout_change]
            if not (
                self._defends_last_turn(next_layout, next_dice)
                if turns == 2
                else self.defends(next_layout, next_dice, turns - 1)
            ):
                history[turn] += turns
                self._succeeds[key] = turns
                return True
        self._fails[key] = turns
        return False

    def defends(self, layout: Layout, dice: PackedDice, turns: int) -> bool:
        """With the defender to move while no die shows 6: whether the attacker's `turns` are too few."""
        if turns == 1:
            return self._defends_last_turn(layout, dice)
        if self._escapes.best(layout, dice, 0):
            return True
        tree, fails, history = self._tree, self._fails, self._history
        options: list[tuple[int, bool, int, int, Turn, Layout, PackedDice]] = []
        for reply in tree.turns(layout, dice):
            next_layout, next_dice = layout[reply.layout_change], reply.after(dice)
            known = fails.get(next_layout.key + next_dice, 0)
            if known >= turns:
                return True
            # Move ordering: first the replies known to hold out for the most turns, then those that move no card,
            # because that layout's move lists are already cached.
            options.append(
                (known, next_layout is layout, history[reply], -len(options), reply, next_layout, next_dice)
            )
        for *_, reply, next_layout, next_dice in sorted(options, reverse=True):
            if not (
                self.attacker_wins(next_dice)
                if tree.is_over(next_layout, next_dice)
                else self.forces(next_layout, next_dice, turns)
            ):
                history[reply] += turns * turns
                return True
        return False

    def _defends_last_turn(self, layout: Layout, dice: PackedDice) -> bool:
        """`defends` against the attacker's last turn, where most of a search is spent."""
        tree, reply, finish = self._tree, self._last_defence, self._finishes.best
        if reply and reply in tree.turns_of(layout, dice, reply.slot):
            next_layout, next_dice = layout[reply.layout_change], reply.after(dice)
            if not (
                self.attacker_wins(next_dice)
                if tree.is_over(next_layout, next_dice)
                else finish(next_layout, next_dice, 0)
            ):
                return True
        for reply in sorted(tree.turns(layout, dice), key=self._history.__getitem__, reverse=True):
            self.budget.allowance -= 1
            next_layout, next_dice = layout[reply.layout_change], reply.after(dice)
            if not (
                self.attacker_wins(next_dice)
                if tree.is_over(next_layout, next_dice)
                else finish(next_layout, next_dice, 0)
            ):
                self._history[reply] += 1
                self._last_defence = reply
                return True
        return False
