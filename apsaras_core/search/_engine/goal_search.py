"""Answering questions about a puzzle's goal with the Prover.

`wins` and `survives` are the same problem with the roles swapped. To win, the solver is the attacker, and must
force an ending that is good in every world. To survive, the solver is the defender, and must keep the opponent from
forcing an ending that is bad in any world.

Throughout, `turns` counts the solver's turns, including the move in question.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator
from functools import reduce
from itertools import islice

from ..._board.tree import Leads, Scorer, WorldWeights, uniform_weights
from ..._game.goal import Goal
from ..._game.position import Position
from ..._model.moves import Move
from ..._model.table import Holdings
from .budget import Budget, Progress, SearchStopped
from .node import Node
from .prover import MOST_TURNS, Prover


class GoalSearch:
    """Searches the positions below `root` for one goal's kind and margin. Each method takes the number of turns.

    The solver is to move at `root`. `world_weights` gives the ways that the hidden cards may lie. With
    `optimistic`, an ending counts as good if it is good in at least one world.
    """

    def __init__(
        self,
        root: Node,
        goal: Goal,
        budget: Budget,
        world_weights: Callable[[Holdings], WorldWeights] = uniform_weights,
        *,
        optimistic: bool = False,
    ) -> None:
        self.root, self.budget, self._solver_attacks = root, budget, goal.kind == "wins"
        required_lead = least_lead(goal)

        def is_won_by_attacker(leads: Leads) -> bool:
            lead, _ = leads[-1 if optimistic else 0]
            return (lead >= required_lead) is self._solver_attacks

        attacker_wins = Scorer(root.tree.holdings, root.side, world_weights).evaluator(is_won_by_attacker)
        self._prover = Prover(root.tree, attacker_wins, budget)

    def ends_well(self, end: Node) -> bool:
        return self._prover.attacker_wins(end.dice) is self._solver_attacks

    def can_succeed(self, node: Node, turns: int) -> bool:
        """Whether the solver can meet the goal from `node`. The solver must be to move there, or the round over."""
        if node.is_over:
            return self.ends_well(node)
        if not turns:
            return not self._solver_attacks
        search = self._prover.forces if self._solver_attacks else self._prover.defends
        return search(node.layout, node.dice, turns)

    def move_succeeds(self, after: Node, turns: int) -> bool:
        """Whether the solver's move that led to `after` meets the goal in `turns` turns."""
        self.budget.check()
        if after.is_over:
            return self.ends_well(after)
        if self._solver_attacks:
            return turns > 1 and not self._prover.defends(after.layout, after.dice, turns - 1)
        return not self._prover.forces(after.layout, after.dice, turns)

    def decide(self, after: Node, turns: int) -> bool | None:
        """Whether a move meets a goal of `turns` or more turns; None if a search of `turns` turns cannot tell."""
        if turns > MOST_TURNS:
            raise SearchStopped("depth")
        succeeds = self.move_succeeds(after, turns)
        if succeeds is self._solver_attacks or after.is_over:
            return succeeds
        if self._solver_attacks and turns == 1 and any(self._bad_ends(after)):
            return False
        return None

    def proved_in(self, after: Node, max_turns: int, progress: Progress | None = None) -> int | None:
        """The fewest turns that prove that a move meets the goal of `max_turns` turns; None if it does not.

        It deepens iteratively, so that short searches improve the move ordering of long ones.
        """
        for turns in range(1, max_turns + 1):
            verdict = self.decide(after, turns)
            if progress:
                progress(turns if verdict is None else max_turns, max_turns)
            if verdict is not None:
                return turns if verdict else None
        return None if self._solver_attacks else max_turns

    def keys(self, node: Node, turns: int) -> Iterator[Move]:
        return (move for move, after in node.children().items() if self.move_succeeds(after, turns))

    def _bad_ends(self, after: Node) -> Iterator[Move]:
        return (reply for reply, end in after.children().items() if end.is_over and not self.ends_well(end))

    def refutations(self, after: Node, turns: int) -> Iterator[Move]:
        """The replies that put the goal out of reach; first those that end the round."""
        yield from self._bad_ends(after)
        for reply, node in after.children().items():
            if not node.is_over and not self.can_succeed(node, turns - 1):
                yield reply

    def refutation(self, after: Node, turns: int) -> Move | None:
        """The simplest of `refutations`. None if the move ended the round, or was the last turn of a `wins` goal."""
        if self._solver_attacks:
            return next(self.refutations(after, turns), None) if turns > 1 else None
        return next(
            (reply for fewer in range(1, turns + 1) for reply in self.refutations(after, fewer)), None
        )

    def turns_needed(self, node: Node, max_turns: int) -> int:
        """Given that the solver can succeed: the fewest turns that win, or `max_turns` for `survives`."""
        if not self._solver_attacks:
            return max_turns
        return next(turns for turns in range(1, max_turns + 1) if self.can_succeed(node, turns))

    def best_defence(self, after: Node, turns: int, among: Container[Move] | None = None) -> Move | None:
        """The best reply to a successful move: the one that resists longest, then leaves the fewest answers."""
        replies = {reply: node for reply, node in after.children().items() if among is None or reply in among}
        going_on = {reply: node for reply, node in replies.items() if not node.is_over}
        if not going_on or turns == 1:
            return next(iter(going_on or replies), None)
        needed = {reply: self.turns_needed(node, turns - 1) for reply, node in going_on.items()}
        longest = max(needed.values())
        best, fewest = None, None
        for reply in (reply for reply in needed if needed[reply] == longest):
            answers = len(list(islice(self.keys(going_on[reply], longest), fewest)))
            if fewest is None or answers < fewest:
                best, fewest = reply, answers
            if fewest == 1:
                break
        return best

    def played_out(
        self, line: tuple[Move, ...], max_turns: int, actual: Position | None = None
    ) -> tuple[Move, ...]:
        """Extend `line` to its end with best play. It must start at the root and meet the goal of `max_turns` turns.

        If the root's `actual` position is given, the opponent plays only what is legal there.
        """
        node, turns = self.root.after(*line), max_turns - len(line) // 2
        while turns > 0 and not node.is_over:
            if node.side == self.root.side:
                turns = self.turns_needed(node, turns)
                move = next(self.keys(node, turns))
            else:
                among = reduce(Position.play, line, actual).legal_moves() if actual else None
                defence, turns = self.best_defence(node, turns, among), turns - 1
                assert defence is not None
                move = defence
            line, node = (*line, move), node.after(move)
        return line


def least_lead(goal: Goal) -> int:
    """How far ahead the solver must be, if the round ends."""
    return goal.margin if goal.kind == "wins" else 0
