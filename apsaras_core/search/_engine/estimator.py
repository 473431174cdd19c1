"""The search that estimates: alpha-beta over one player's view, with a memory of the positions it has met."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping

from ..._board.tree import Endings, Layout, Memo, Tally, Turn, has_six
from ..._model.moves import Move
from .belief import Belief
from .evaluation import WIN, Evaluation
from .node import Node
from .watch import Stopped, Watch

BEYOND = 2 * WIN
DEEPEST = 40
_MOST_NOTES = 200_000
_TRUSTED = 3  # so many moves of a position are searched to the full depth, whatever they look like


class Estimator:
    """Values the moves that follow `root`. A depth is in plies, and a value is for the player who moves."""

    def __init__(
        self, root: Node, watch: Watch, belief: Belief, *, side: int | None = None, patience: int = 0
    ) -> None:
        """`side` is that of the player whose belief it is, if that is not the root's mover."""
        self._tree, self._watch = root.tree, watch
        evaluation = Evaluation(root.tree.cast, root.side if side is None else side, belief.guess, patience)
        self._of_end, self._glance = evaluation.of_end, Memo(evaluation.at_a_glance)
        self._endings = Endings(root.tree, evaluation.of_end)
        # For each position: how deep it was searched, the bounds on its value, and its best turn.
        self._notes: dict[int, tuple[int, int, int, Turn]] = {}
        self._merit: defaultdict[Turn, int] = defaultdict(int)

    def value(self, after: Node, depth: int, alpha: int = -BEYOND, beta: int = BEYOND) -> int:
        """Of the move that led to `after`, which counts as one ply. Outside the window, it is only a bound."""
        if after.is_over:
            return self._of_end(after.tally)
        if depth == 1:
            return -self._endings.best(after.layout, after.tally, -self._glance[after.tally])
        return -self._search(after.layout, after.tally, depth - 1, -beta, -alpha)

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
        except Stopped as stop:
            if stop.why != "positions":
                raise
        return order[0], reached

    def line(self, after: Node, most: int) -> tuple[Move, ...]:
        """The play that the search expects from there, as far as it remembers."""
        moves: list[Move] = []
        while (
            len(moves) < most
            and not after.is_over
            and (note := self._notes.get(after.layout.key + after.tally))
        ):
            moves.append(note[-1].move)
            after = after.after(moves[-1])
        return tuple(moves)

    def _search(self, layout: Layout, tally: Tally, depth: int, alpha: int, beta: int) -> int:
        key, first = layout.key + tally, None
        if note := self._notes.get(key):
            searched, least, most, first = note
            if searched >= depth and (least >= beta or least == most):
                return least
            if searched >= depth and most <= alpha:
                return most
        turns, watch = self._tree.turns(layout, tally), self._watch
        watch.fuel -= len(turns)
        if watch.fuel < 0:
            watch.look()
        if depth == 1:
            best, chosen = self._last_ply(layout, tally, turns, alpha, beta)
        else:
            best, chosen = self._plies(layout, tally, self._in_order(turns, tally, first), depth, alpha, beta)
        if len(self._notes) >= _MOST_NOTES:
            self._notes.clear()
        self._notes[key] = depth, best if best > alpha else -BEYOND, best if best < beta else BEYOND, chosen
        return best

    def _in_order(self, turns: list[Turn], tally: Tally, first: Turn | None) -> list[Turn]:
        glance, merit, of_end = self._glance, self._merit, self._of_end

        def promise(turn: Turn) -> int:
            then = turn.after(tally)
            if turn is first:
                return 2 * BEYOND
            return of_end(then) if has_six(then) else glance[then] + min(merit[turn], WIN // 4)

        return sorted(turns, key=promise, reverse=True)

    def _plies(
        self, layout: Layout, tally: Tally, turns: list[Turn], depth: int, alpha: int, beta: int
    ) -> tuple[int, Turn]:
        best, chosen, search = -BEYOND, turns[0], self._search
        for tried, turn in enumerate(turns):
            there, then = layout[turn.way], turn.after(tally)
            if self._tree.is_over(there, then):
                value = self._of_end(then)
            else:
                # A later move must first show, by cheaper searches, that it is better than the best so far.
                value = BEYOND
                if tried >= _TRUSTED and depth > 3:
                    value = -search(there, then, depth - 3, -alpha - 1, -alpha)
                if tried and value > alpha and beta > alpha + 1:
                    value = -search(there, then, depth - 1, -alpha - 1, -alpha)
                if value > alpha:
                    value = -search(there, then, depth - 1, -beta, -alpha)
            if value > best:
                best, chosen, alpha = value, turn, max(alpha, value)
                if best >= beta:
                    self._merit[turn] += depth
                    break
        return best, chosen

    def _last_ply(
        self, layout: Layout, tally: Tally, turns: list[Turn], alpha: int, beta: int
    ) -> tuple[int, Turn]:
        """A move is worth what it looks, unless the reply can end the round; only a good one is worth asking."""
        best, chosen, glance = -BEYOND, turns[0], self._glance
        for turn in turns:
            then = turn.after(tally)
            if has_six(then):
                value = self._of_end(then)
            elif (value := glance[then]) > alpha and value > best:
                value = -self._endings.best(layout[turn.way], then, -value)
            if value > best:
                best, chosen = value, turn
                if best >= beta:
                    break
        return best, chosen
