"""How `master` chooses: a proof where there is one, and otherwise an estimate under what it has come to believe."""

from __future__ import annotations

from collections.abc import Sequence

import attrs

from apsaras_core import Card, Goal, Move, Placement, View

from ..._model.terms import MOST_FACE_DOWN, NAMES
from ..._rules.group import neighbours
from .._engine.belief import Belief
from .._engine.estimator import Estimator
from .._engine.evaluation import promise
from .._engine.node import Node
from .._engine.quest import Quest
from .._engine.watch import Watch

_POSITIONS = 120_000
_PROVED_TURNS = 3
_PATIENCE = 40  # it expects to play the rest of the round better than its opponent
_CAUTION = 200  # the value that it gives up for a move that is proved safe
_SET_UP_DEPTH = 4


class Master:
    """It remembers the other player's moves of this round, for as long as each view follows from the last."""

    def __init__(self) -> None:
        self._belief: Belief | None = None

    def __call__(self, view: View, moves: Sequence[Move]) -> Move:
        if view.in_set_up:
            self._belief = None
            return _placement(view, [move for move in moves if isinstance(move, Placement)])
        belief = self._belief.on_seeing(view) if self._belief else Belief.at_first_sight(view)
        move = _turn(belief, moves) if len(moves) > 1 else moves[0]
        self._belief = belief.after_own(move)
        return move


def _turn(belief: Belief, moves: Sequence[Move]) -> Move:
    root, mover, watch = Node.root(belief.view), belief.view.mover, Watch()
    afters = root.children()
    options = {move: afters[move] for move in moves}
    estimator = Estimator(root, watch, belief, patience=_PATIENCE)
    winning = Quest(root, Goal(mover, _PROVED_TURNS), watch)
    for turns in range(1, _PROVED_TURNS + 1):
        if winning.is_open(root, turns):
            return estimator.deepen({move: options[move] for move in winning.keys(root, turns)}, 1)[0]

    watch.limit(positions=_POSITIONS)
    best, depth = estimator.deepen(options)
    survival = Goal(mover, _PROVED_TURNS, kind="survives")
    surviving = Quest(root, survival, watch.limit())
    if surviving.meets(options[best], _PROVED_TURNS):
        return best

    # A move that loses in every world is out. One that loses in some must promise clearly more than a safe one.
    options = _holding_longest(Quest(root, survival, watch, lucky=True), options)
    safe = _holding_longest(surviving, options)
    if best not in options:
        best, _ = estimator.deepen(options, depth)
    if best in safe:
        return best
    safest, _ = estimator.deepen(safe, depth)
    is_cheap = estimator.value(safe[safest], depth) + _CAUTION >= estimator.value(options[best], depth)
    return safest if is_cheap else best


def _holding_longest(quest: Quest, options: dict[Move, Node]) -> dict[Move, Node]:
    for turns in range(1, _PROVED_TURNS + 1):
        holding = {move: after for move, after in options.items() if quest.holds(after, turns)}
        if not holding:
            break
        options = holding
    return options


def _placement(view: View, moves: Sequence[Placement]) -> Move:
    """The best card, end and face; then, with all others laid, the cell by search, and before that by company."""
    hand = [card for card in view.hand(view.mover) if card]
    to_hide = MOST_FACE_DOWN - sum(each.face_down and each.color is view.mover for each in view.apsaras)

    def start(card: Card, turned: bool) -> int:
        return promise(1, (card.lotus(turned), card.lotus(not turned)))

    # The cards that will soonest stand on their lotus are hidden, so that the other player cannot aim at them.
    hidden = sorted(hand, key=lambda card: -max(start(card, False), start(card, True)))[:to_hide]

    def merit(move: Placement) -> tuple[bool, int]:
        assert move.card is not None
        return move.face_down == (move.card in hidden), start(move.card, move.turned)

    first = max(moves, key=merit)
    cells = [move for move in moves if move == attrs.evolve(first, cell=move.cell)]
    if len(view.apsaras) == len(NAMES) - 1:
        return max(cells, key=lambda move: _outlook(view.play(move)))

    def company(move: Placement) -> tuple[int, int]:
        """Its own cards are what a card leaps over, and a crowd leaves no room to step."""
        near = [each for each in view.apsaras if each.cell in neighbours(move.cell)]
        return min(len(near), 2) - (len(near) > 3), sum(each.color is view.mover for each in near)

    return max(cells, key=company)


def _outlook(view: View) -> int:
    """For the player who has just laid the last card."""
    root = Node.root(view)
    return Estimator(root, Watch(), Belief.at_first_sight(view), side=1 - root.side).value(
        root, _SET_UP_DEPTH
    )
