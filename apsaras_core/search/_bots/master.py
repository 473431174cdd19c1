"""The `master` bot. It plays a proved win if it finds one, and otherwise the best move by estimate."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

import attrs

from apsaras_core import Card, Goal, Move, Placement, View

from ..._model.terms import MOST_FACE_DOWN, NAMES
from ..._rules.group import neighbours
from .._engine.belief import Belief
from .._engine.budget import Budget, SearchStopped
from .._engine.estimator import Estimator
from .._engine.evaluation import lotus_advantage
from .._engine.goal_search import GoalSearch
from .._engine.node import Node

_POSITIONS = 120_000
_PROVED_TURNS = 3
_CONTEMPT = 40  # it expects to play the rest of the round better than its opponent
_PRICE_OF_SAFETY = 200  # the most value that it gives up to play a move that is proved safe
_SET_UP_DEPTH = 4


class Master:
    """It updates a Belief from the opponent's moves, and starts afresh if a view does not follow from the last."""

    def __init__(self) -> None:
        self._belief: Belief | None = None

    def __call__(self, view: View, moves: Sequence[Move], budget: Budget) -> Move:
        if view.in_set_up:
            self._belief = None
            return _choose_placement(view, [move for move in moves if isinstance(move, Placement)], budget)
        belief = self._belief.after_opponents_move(view) if self._belief else Belief.prior(view)
        move = _choose_turn(belief, moves, budget) if len(moves) > 1 else moves[0]
        self._belief = belief.after_own_move(move)
        return move


def _choose_turn(belief: Belief, moves: Sequence[Move], budget: Budget) -> Move:
    """The proofs have no limit of positions. If time runs out in one, the estimate decides."""
    root = Node.root(belief.view)
    children = root.children()
    options = {move: children[move] for move in moves}
    estimator = Estimator(root, budget, belief, contempt=_CONTEMPT)
    winning = GoalSearch(root, Goal(belief.view.mover, _PROVED_TURNS), budget)
    with suppress(SearchStopped):
        for turns in range(1, _PROVED_TURNS + 1):
            if winning.can_succeed(root, turns):
                return estimator.deepen({move: options[move] for move in winning.keys(root, turns)}, 1)[0]

    budget.limit_positions(_POSITIONS)
    best, depth = estimator.deepen(options)
    survival = Goal(belief.view.mover, _PROVED_TURNS, kind="survives")
    surviving = GoalSearch(root, survival, budget.limit_positions(None))
    with suppress(SearchStopped):
        if surviving.proved_in(options[best], _PROVED_TURNS):
            return best

        # Drop the moves that lose in every world. One that loses in some must be clearly better than a safe move.
        options = _surviving_longest(GoalSearch(root, survival, budget, optimistic=True), options)
        safe = _surviving_longest(surviving, options)
        if best not in options:
            best, _ = estimator.deepen(options, depth)
        if best in safe:
            return best
        safest, _ = estimator.deepen(safe, depth)
        if estimator.value(safe[safest], depth) + _PRICE_OF_SAFETY >= estimator.value(options[best], depth):
            return safest
    return best


def _surviving_longest(goal_search: GoalSearch, options: dict[Move, Node]) -> dict[Move, Node]:
    for turns in range(1, _PROVED_TURNS + 1):
        survivors = {
            move: after for move, after in options.items() if goal_search.move_succeeds(after, turns)
        }
        if not survivors:
            break
        options = survivors
    return options


def left_to_hide(view: View, total: int) -> int:
    """How many more cards the mover must lay face down, to have `total` of them."""
    return total - sum(each.face_down and each.color is view.mover for each in view.apsaras)


def _choose_placement(view: View, moves: Sequence[Placement], budget: Budget) -> Move:
    """Choose the card, whether it is turned and whether it is face down, and then the cell.

    The cell of the round's last card is chosen by search, if there is time, and any other by its neighbours.
    """
    hand = [card for card in view.hand(view.mover) if card]

    def starting_advantage(card: Card, turned: bool) -> int:
        return lotus_advantage(1, (card.lotus(turned), card.lotus(not turned)))

    # Hide the cards whose dice will reach their lotus soonest, so that the opponent cannot aim at them.
    hidden = sorted(
        hand, key=lambda card: -max(starting_advantage(card, False), starting_advantage(card, True))
    )[: left_to_hide(view, MOST_FACE_DOWN)]

    def priority(move: Placement) -> tuple[bool, int]:
        assert move.card is not None
        return move.face_down == (move.card in hidden), starting_advantage(move.card, move.turned)

    first = max(moves, key=priority)
    cells = [move for move in moves if move == attrs.evolve(first, cell=move.cell)]
    if len(view.apsaras) == len(NAMES) - 1:
        with suppress(SearchStopped):
            return max(cells, key=lambda move: _value_after_set_up(view.play(move), budget))

    def neighbourhood(move: Placement) -> tuple[int, int]:
        """Prefer two or three neighbours, as more leave no room to step; then one's own cards, to leap over."""
        near = [each for each in view.apsaras if each.cell in neighbours(move.cell)]
        return min(len(near), 2) - (len(near) > 3), sum(each.color is view.mover for each in near)

    return max(cells, key=neighbourhood)


def _value_after_set_up(view: View, budget: Budget) -> int:
    """The estimated value for the player who has just placed the last card."""
    root = Node.root(view)
    return Estimator(root, budget, Belief.prior(view), side=1 - root.side).value(root, _SET_UP_DEPTH)
