"""Guessing the opponent's hidden lotus counts from their moves. Only estimates use this, never proofs.

A player who knows a hidden card steers its die towards its lotus count. So a move that puts a hidden die on some
value, or leaves it there, is evidence for the worlds in which that value is the lotus count.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import attrs

from ..._board.tree import Lotuses, WorldWeights, uniform_weights
from ..._game.position import View
from ..._model.moves import Dance, Move
from ..._model.table import Holdings
from ..._rules import secrets
from ..._rules.dance import rotates_card

# Each hidden die that a move leaves on its lotus count makes that move this many times as likely.
_MOVE_ODDS_FACTOR = 3.0
# With no earlier moves to go by, each hidden die on its lotus count makes a world this many times as likely.
_PRIOR_ODDS_FACTOR = 4.0
_WEIGHT_SCALE = 200  # weights are ints, so that their sums are the same on every Python version

_HiddenLotuses = tuple[Lotuses, ...]  # for each hidden card, the count on top and the other one


def _count_on_lotus(lotuses: _HiddenLotuses, dice: Sequence[int]) -> int:
    return sum(top == die for (top, _), die in zip(lotuses, dice, strict=True))


@attrs.frozen(eq=False)
class Belief:
    """The relative odds of each way that the hidden lotuses of `view` can lie.

    `world_weights` multiplies these odds by the number of worlds for each way.
    """

    view: View
    _odds: Mapping[_HiddenLotuses, float]

    @staticmethod
    def prior(view: View) -> Belief:
        holdings = view._table.holdings
        dice = [view.dice[name] for name in secrets.unknown(holdings)]
        return Belief(
            view,
            {
                lotuses: _PRIOR_ODDS_FACTOR ** _count_on_lotus(lotuses, dice)
                for lotuses in uniform_weights(holdings)
            },
        )

    def after_own_move(self, move: Move) -> Belief:
        return Belief(self.view.play(move), self._odds)

    def after_opponents_move(self, view: View) -> Belief:
        """A Bayesian update for the opponent's move that led to `view`. If no move leads there, return the prior."""
        children = {move: self.view.play(move) for move in self.view.legal_moves()}
        played = next((move for move, after in children.items() if after == view), None)
        if played is None:
            return Belief.prior(view)
        hidden = secrets.unknown(view._table.holdings)
        dice = {move: [after.dice[name] for name in hidden] for move, after in children.items()}

        def lotuses_after(move: Move, lotuses: _HiddenLotuses) -> _HiddenLotuses:
            spun = move.dancer if isinstance(move, Dance) and rotates_card(move.step) else None
            return tuple(
                (other, top) if name == spun else (top, other)
                for name, (top, other) in zip(hidden, lotuses, strict=True)
            )

        odds = {}
        for lotuses, before in self._odds.items():
            likelihood = {
                move: _MOVE_ODDS_FACTOR ** _count_on_lotus(lotuses_after(move, lotuses), dice[move])
                for move in children
            }
            odds[lotuses_after(played, lotuses)] = before * likelihood[played] / sum(likelihood.values())
        highest = max(odds.values())
        return Belief(view, {lotuses: each / highest for lotuses, each in odds.items()})

    def world_weights(self, holdings: Holdings) -> WorldWeights:
        highest = max(self._odds.values())
        return {
            lotuses: ways * max(1, round(_WEIGHT_SCALE * self._odds[lotuses] / highest))
            for lotuses, ways in uniform_weights(holdings).items()
        }
