"""The strong bot's search: alpha-beta over its own View, deepened until a budget of positions is spent."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Sequence

from apsaras_core import Color, Move, View

# A value is whole thousandths of a won round, for the mover: sums of floats differ between Python versions.
_WIN = 1000
_PER_POINT = 100
_PER_PIP = 10
# A round that goes on is worth this much more to the bot than an even one. Without such self-belief it
# gambles on the hidden cards as soon as the odds are better than even.
_PATIENCE = 400
_DEEPEST = 12


class _Spent(Exception):
    """The budget is used up."""


def _result(view: View) -> int:
    """What a finished round is worth to the mover, on average over the worlds."""
    mover, total, worlds = view.mover, 0, 0
    for score, ways in view.scores().items():
        lead = score.lead(mover)
        total += ways * (_WIN * ((lead > 0) - (lead < 0)) + _PER_PIP * lead)
        worlds += ways
    return total // worlds


def _estimate(view: View) -> int:
    """What a round that goes on is worth to the mover: the points if it ended now, then the higher dice."""
    mover, total, worlds = view.mover, 0, 0
    for score, ways in view.scores().items():
        total += ways * score.lead(mover)
        worlds += ways
    dice = list(view.dice.values())
    pips = sum(dice[:4]) - sum(dice[4:])
    return _PER_POINT * total // worlds + _PER_PIP * (pips if mover is Color.RED else -pips)


class _Search:
    def __init__(self, color: Color, budget: int) -> None:
        self._color = color
        self._budget = budget
        self._merit: defaultdict[Move, int] = defaultdict(int)

    def value(self, view: View, depth: int, alpha: float, beta: float) -> float:
        self._budget -= 1
        if self._budget < 0:
            raise _Spent
        if view.is_over:
            return _result(view)
        if depth == 0:
            # A position is no calm one to judge if the mover can end the round.
            estimate = _estimate(view) + (_PATIENCE if view.mover is self._color else -_PATIENCE)
            if estimate >= beta:
                return estimate
            return max([estimate, *(-_result(view.play(move)) for move in view.final_moves())])
        best = -math.inf
        for move in sorted(view.legal_moves(), key=self._merit.__getitem__, reverse=True):
            best = max(best, -self.value(view.play(move), depth - 1, -beta, -max(alpha, best)))
            if best >= beta:
                self._merit[move] += depth * depth
                break
        return best


def best_move(view: View, moves: Sequence[Move], budget: int) -> Move:
    """The best of `moves` that `budget` positions show; the earlier of equals."""
    search, order = _Search(view.mover, budget), list(moves)
    try:
        for depth in range(_DEEPEST if len(order) > 1 else 0):
            alpha = -math.inf
            for move in tuple(order):
                value = -search.value(view.play(move), depth, -math.inf, -alpha)
                if value > alpha:
                    # The best so far is searched first, so even an unfinished depth can only improve on it.
                    alpha = value
                    order.insert(0, order.pop(order.index(move)))
            if alpha >= _WIN:
                break
    except _Spent:
        pass
    return order[0]
