"""The search that estimates: alpha-beta over one player's view, with a memory of the positions it has met."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache

from ..._board.tree import MOST_CACHED, FinishingMoves, Layout, PackedDice, Turn, has_six
from ..._model.moves import Move
from .belief import Belief
from .budget import Budget, SearchStopped
from .evaluation import WIN, Evaluation
from .node import Node

INFINITY = 2 * WIN
DEEPEST = 40
_MOST_TRANSPOSITIONS = 200_000
_FULL_DEPTH_MOVES = 3  # so many moves of a position are searched to the full depth, whatever they look like


class Estimator:
    """Values the moves that follow `root`. A depth is in plies, and a value is for the player who moves."""

    def __init__(
        self, root: Node, budget: Budget, belief: Belief, *, side: int | None = None, contempt: int = 0
    ) -> None:
        """`side` is that of the player whose belief it is, if that is not the root's mover."""
        self._tree, self._budget = root.tree, budget
        evaluation = Evaluation(
            root.tree.holdings, root.side if side is None else side, belief.weigh, contempt
        )
        self._of_end, self._static_value = evaluation.of_end, lru_cache(MOST_CACHED)(evaluation.static_value)
        self._finishing = FinishingMoves(root.tree, evaluation.of_end)
        # For each position: how deep it was searched, the bounds on its value, and its best turn.
        self._transpositions: dict[int, tuple[int, int, int, Turn]] = {}
        self._history: defaultdict[Turn, int] = defaultdict(int)

    def value(self, after: Node, depth: int, alpha: int = -INFINITY, beta: int = INFINITY) -> int:
        """Of the move that led to `after`, which counts as one ply. Outside the window, it is only a bound."""
        if after.is_over:
            return self._of_end(after.dice)
        if depth == 1:
            return -self._finishing.best(after.layout, after.dice, -self._static_value(after.dice))
        return -self._search(after.layout, after.dice, depth - 1, -beta, -alpha)

    def deepen(self, options: Mapping[Move, Node], deepest: int = DEEPEST) -> tuple[Move, int]:
        """The best of some moves, and the depth reached when the watch's positions were spent. The first of equals."""
        order, reached = list(options), 1
        try:
            for depth in range(1, deepest + 1):
                alpha = self.value(options[order[0]], depth)
                for move in order[1:]:
                    after = options[move]
                    if (
                        self.value(after, depth, alpha, alpha + 1)
                        > alpha
                        < (value := self.value(after, depth, alpha))
                    ):
                        # The best so far is searched first, so even an unfinished depth can only improve on it.
                        alpha = value
                        order.insert(0, order.pop(order.index(move)))
                reached = depth
                if abs(alpha) >= WIN:
                    break
        except SearchStopped as stop:
            if stop.why != "positions":
                raise
        return order[0], reached

    def line(self, after: Node, most: int) -> tuple[Move, ...]:
        """The play that the search expects from there, as far as it remembers."""
        moves: list[Move] = []
        while (
            len(moves) < most
            and not after.is_over
            and (entry := self._transpositions.get(after.layout.key + after.dice))
        ):
            moves.append(entry[-1].move)
            after = after.after(moves[-1])
        return tuple(moves)

    def _search(self, layout: Layout, dice: PackedDice, depth: int, alpha: int, beta: int) -> int:
        key, first = layout.key + dice, None
        if entry := self._transpositions.get(key):
            searched, least, most, first = entry
            if searched >= depth and (least >= beta or least == most):
                return least
            if searched >= depth and most <= alpha:
                return most
        turns, budget = self._tree.turns(layout, dice), self._budget
        budget.allowance -= len(turns)
        if budget.allowance < 0:
            budget.check()
        if depth == 1:
            best, chosen = self._last_ply(layout, dice, turns, alpha, beta)
        else:
            best, chosen = self._plies(layout, dice, self._in_order(turns, dice, first), depth, alpha, beta)
        if len(self._transpositions) >= _MOST_TRANSPOSITIONS:
            self._transpositions.clear()
        self._transpositions[key] = (
            depth,
            best if best > alpha else -INFINITY,
            best if best < beta else INFINITY,
            chosen,
        )
        return best

    def _in_order(self, turns: list[Turn], dice: PackedDice, first: Turn | None) -> list[Turn]:
        static_value, history, of_end = self._static_value, self._history, self._of_end

        def priority(turn: Turn) -> int:
            then = turn.after(dice)
            if turn is first:
                return 2 * INFINITY
            return of_end(then) if has_six(then) else static_value(then) + min(history[turn], WIN // 4)

        return sorted(turns, key=priority, reverse=True)

    def _plies(
        self, layout: Layout, dice: PackedDice, turns: list[Turn], depth: int, alpha: int, beta: int
    ) -> tuple[int, Turn]:
        best, chosen, search = -INFINITY, turns[0], self._search
        for tried, turn in enumerate(turns):
            there, then = layout[turn.slide], turn.after(dice)
            if self._tree.is_over(there, then):
                value = self._of_end(then)
            else:
                # A later move must first show, by cheaper searches, that it is better than the best so far.
                value = INFINITY
                if tried >= _FULL_DEPTH_MOVES and depth > 3:
                    value = -search(there, then, depth - 3, -alpha - 1, -alpha)
                if tried and value > alpha and beta > alpha + 1:
                    value = -search(there, then, depth - 1, -alpha - 1, -alpha)
                if value > alpha:
                    value = -search(there, then, depth - 1, -beta, -alpha)
            if value > best:
                best, chosen, alpha = value, turn, max(alpha, value)
                if best >= beta:
                    self._history[turn] += depth
                    break
        return best, chosen

    def _last_ply(
        self, layout: Layout, dice: PackedDice, turns: list[Turn], alpha: int, beta: int
    ) -> tuple[int, Turn]:
        """A move is worth what it looks, unless the reply can end the round; only a good one is worth asking."""
        best, chosen, static_value = -INFINITY, turns[0], self._static_value
        for turn in turns:
            then = turn.after(dice)
            if has_six(then):
                value = self._of_end(then)
            elif (value := static_value(then)) > alpha and value > best:
                value = -self._finishing.best(layout[turn.slide], then, -value)
            if value > best:
                best, chosen = value, turn
                if best >= beta:
                    break
        return best, chosen
