"""The heuristic search: alpha-beta over one player's view, with a transposition table."""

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
MAX_DEPTH = 40
_MOST_TRANSPOSITIONS = 200_000
_FULL_DEPTH_MOVES = 3  # this many moves of each position are exempt from late move reduction


class Estimator:
    """Values the moves that follow `root`. A depth is in plies, and a value is for the player who moves."""

    def __init__(
        self, root: Node, budget: Budget, belief: Belief, *, side: int | None = None, contempt: int = 0
    ) -> None:
        """`side` is the player who holds `belief`. It defaults to the root's mover."""
        self._tree, self._budget = root.tree, budget
        evaluation = Evaluation(
            root.tree.holdings, root.side if side is None else side, belief.world_weights, contempt
        )
        self._final_value, self._static_value = (
            evaluation.final_value,
            lru_cache(MOST_CACHED)(evaluation.static_value),
        )
        self._finishing = FinishingMoves(root.tree, evaluation.final_value)
        # For each position: (depth searched, lower bound, upper bound, best turn).
        self._transpositions: dict[int, tuple[int, int, int, Turn]] = {}
        self._history: defaultdict[Turn, int] = defaultdict(int)

    def value(self, after: Node, depth: int, alpha: int = -INFINITY, beta: int = INFINITY) -> int:
        """The value of the move that led to `after`, which counts as one ply.

        A result outside the window from `alpha` to `beta` is only a bound.
        """
        if after.is_over:
            return self._final_value(after.dice)
        if depth == 1:
            return -self._finishing.best(after.layout, after.dice, -self._static_value(after.dice))
        return -self._search(after.layout, after.dice, depth - 1, -beta, -alpha)

    def deepen(self, options: Mapping[Move, Node], max_depth: int = MAX_DEPTH) -> tuple[Move, int]:
        """Deepen iteratively until the budget runs out, and return the best move and the depth reached.

        Ties go to the earlier move.
        """
        order, reached = list(options), 1
        try:
            for depth in range(1, max_depth + 1):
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
            if stop.why == "cancelled":
                raise
        return order[0], reached

    def line(self, after: Node, max_plies: int) -> tuple[Move, ...]:
        """The principal variation from `after`, as far as the transposition table has it."""
        moves: list[Move] = []
        while (
            len(moves) < max_plies
            and not after.is_over
            and (entry := self._transpositions.get(after.layout.key + after.dice))
        ):
            moves.append(entry[-1].move)
            after = after.after(moves[-1])
        return tuple(moves)

    def _search(self, layout: Layout, dice: PackedDice, depth: int, alpha: int, beta: int) -> int:
        key, hash_move = layout.key + dice, None
        if entry := self._transpositions.get(key):
            entry_depth, lower, upper, hash_move = entry
            if entry_depth >= depth and (lower >= beta or lower == upper):
                return lower
            if entry_depth >= depth and upper <= alpha:
                return upper
        turns, budget = self._tree.turns(layout, dice), self._budget
        budget.allowance -= len(turns)
        if budget.allowance < 0:
            budget.check()
        if depth == 1:
            best, chosen = self._search_last_ply(layout, dice, turns, alpha, beta)
        else:
            best, chosen = self._search_moves(
                layout, dice, self._order_moves(turns, dice, hash_move), depth, alpha, beta
            )
        if len(self._transpositions) >= _MOST_TRANSPOSITIONS:
            self._transpositions.clear()
        self._transpositions[key] = (
            depth,
            best if best > alpha else -INFINITY,
            best if best < beta else INFINITY,
            chosen,
        )
        return best

    def _order_moves(self, turns: list[Turn], dice: PackedDice, hash_move: Turn | None) -> list[Turn]:
        static_value, history, final_value = self._static_value, self._history, self._final_value

        def priority(turn: Turn) -> int:
            next_dice = turn.after(dice)
            if turn is hash_move:
                return 2 * INFINITY
            return (
                final_value(next_dice)
                if has_six(next_dice)
                else static_value(next_dice) + min(history[turn], WIN // 4)
            )

        return sorted(turns, key=priority, reverse=True)

    def _search_moves(
        self, layout: Layout, dice: PackedDice, turns: list[Turn], depth: int, alpha: int, beta: int
    ) -> tuple[int, Turn]:
        best, chosen, search = -INFINITY, turns[0], self._search
        for tried, turn in enumerate(turns):
            next_layout, next_dice = layout[turn.layout_change], turn.after(dice)
            if self._tree.is_over(next_layout, next_dice):
                value = self._final_value(next_dice)
            else:
                # Principal variation search with late move reduction: a later move gets a full search only if cheaper
                # null-window searches show that it beats alpha.
                value = INFINITY
                if tried >= _FULL_DEPTH_MOVES and depth > 3:
                    value = -search(next_layout, next_dice, depth - 3, -alpha - 1, -alpha)
                if tried and value > alpha and beta > alpha + 1:
                    value = -search(next_layout, next_dice, depth - 1, -alpha - 1, -alpha)
                if value > alpha:
                    value = -search(next_layout, next_dice, depth - 1, -beta, -alpha)
            if value > best:
                best, chosen, alpha = value, turn, max(alpha, value)
                if best >= beta:
                    self._history[turn] += depth
                    break
        return best, chosen

    def _search_last_ply(
        self, layout: Layout, dice: PackedDice, turns: list[Turn], alpha: int, beta: int
    ) -> tuple[int, Turn]:
        """Value each move statically, unless the reply can end the round. Only promising moves get that check."""
        best, chosen, static_value = -INFINITY, turns[0], self._static_value
        for turn in turns:
            next_dice = turn.after(dice)
            if has_six(next_dice):
                value = self._final_value(next_dice)
            elif (value := static_value(next_dice)) > alpha and value > best:
                value = -self._finishing.best(layout[turn.layout_change], next_dice, -value)
            if value > best:
                best, chosen = value, turn
                if best >= beta:
                    break
        return best, chosen
