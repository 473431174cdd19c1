"""The search of `careful`, `skilled` and `strong`: alpha-beta with iterative deepening and a position budget.

A seed must give the same games in every release, so do not change the values, the move ordering, or how positions
are counted. Improvements belong in `_engine.estimator`.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from ..._board.tree import (
    FinishingMoves,
    Layout,
    Leads,
    PackedDice,
    PlayerDice,
    Scorer,
    Turn,
    cached_by_player_dice,
    side_of,
)
from ..._game.position import View
from ..._model.moves import Move
from .._engine.budget import Budget, SearchStopped
from .._engine.node import Node

# Values are for the mover, in thousandths of a win. They are ints because float sums differ between Python versions.
_WIN = 1000
_PER_POINT = 100
_PER_PIP = 10
# A bonus for the bot while the round goes on. Without it, the bot gambles on the hidden cards as soon as the odds are
# better than even.
_CONTEMPT = 400
_MAX_DEPTH = 12
_INFINITY = 10 * _WIN


def _mean_for_both_sides(total: int, leads: Leads) -> tuple[int, int]:
    """The mean over the worlds, rounded down: for the bot, and for its opponent."""
    worlds = sum(ways for _, ways in leads)
    return total // worlds, -total // worlds


def _final_value(leads: Leads) -> tuple[int, int]:
    """The value of a finished round, for the bot and for its opponent."""
    return _mean_for_both_sides(
        sum(ways * (_WIN * ((lead > 0) - (lead < 0)) + _PER_PIP * lead) for lead, ways in leads), leads
    )


def _points(leads: Leads) -> tuple[int, int]:
    return _mean_for_both_sides(_PER_POINT * sum(ways * lead for lead, ways in leads), leads)


def _pips(dice: PlayerDice) -> int:
    return _PER_PIP * sum(die for die, _ in dice)


class _Search:
    def __init__(self, root: Node, budget: Budget) -> None:
        self._tree, self._side, self._budget = root.tree, root.side, budget
        scorer = Scorer(root.tree.holdings, root.side)
        self._final_value, self._points = scorer.evaluator(_final_value), scorer.evaluator(_points)
        self._own_pips, self._other_pips = (
            cached_by_player_dice(root.side, _pips),
            cached_by_player_dice(1 - root.side, _pips),
        )
        self._finishing = FinishingMoves(
            root.tree, lambda end: -self._final_value(end)[side_of(end) != root.side]
        )
        self._history: defaultdict[Turn, int] = defaultdict(int)

    def _estimate(self, dice: PackedDice) -> int:
        """The static value for the mover: mainly the points if the round ended now, then the sum of the dice."""
        own, other = self._points(dice)
        pip_lead = self._own_pips(dice) - self._other_pips(dice)
        return own + pip_lead + _CONTEMPT if side_of(dice) == self._side else other - pip_lead - _CONTEMPT

    def value(self, layout: Layout, dice: PackedDice, depth: int, alpha: int, beta: int) -> int:
        self._budget.allowance -= 1
        if self._budget.allowance < 0:
            self._budget.check()
        if self._tree.is_over(layout, dice):
            return self._final_value(dice)[side_of(dice) != self._side]
        if depth == 0:
            # Quiescence: the mover may do better than the static value by ending the round.
            estimate = self._estimate(dice)
            return estimate if estimate >= beta else self._finishing.best(layout, dice, estimate)
        best = -_INFINITY
        for turn in sorted(self._tree.turns(layout, dice), key=self._history.__getitem__, reverse=True):
            value = -self.value(layout[turn.layout_change], turn.after(dice), depth - 1, -beta, -alpha)
            if value > best:
                best, alpha = value, max(alpha, value)
                if best >= beta:
                    self._history[turn] += depth * depth
                    break
        return best


def best_move(view: View, moves: Sequence[Move], budget: Budget) -> Move:
    """The best of `moves` when the budget has run out. Ties go to the earlier move."""
    root = Node.root(view)
    search, children, order = _Search(root, budget), root.children(), list(moves)
    try:
        for depth in range(_MAX_DEPTH if len(order) > 1 else 0):
            alpha = -_INFINITY
            for move in tuple(order):
                value = -search.value(children[move].layout, children[move].dice, depth, -_INFINITY, -alpha)
                if value > alpha:
                    # The best so far is searched first, so even an unfinished depth can only improve on it.
                    alpha = value
                    order.insert(0, order.pop(order.index(move)))
            if alpha >= _WIN:
                break
    except SearchStopped:
        pass
    return order[0]
