"""Where the other player's hidden dice want to stand. Only estimates lean on this, never proofs.

A player who knows a hidden card steers its die to its lotus count. So a move that put a hidden die on some value,
or left it there, speaks for the worlds in which that value is the count.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import attrs

from ..._board.tree import Guess, Lotuses, every_world
from ..._game.position import View
from ..._model.moves import Dance, Move
from ..._model.table import Cast
from ..._rules import secrets
from ..._rules.dance import turns_card

# How many times as likely a move is for each hidden die that it leaves on its lotus count, and how many times
# as likely a world is for each one that stands there, if the moves before are not known.
_STEERING = 3.0
_STANDING = 4.0
_GRAIN = 200  # weights are whole numbers, so that sums of them are the same everywhere

_Lie = tuple[Lotuses, ...]  # for each hidden card, the count on top and the other one


def _on_lotus(lie: _Lie, dice: Sequence[int]) -> int:
    return sum(top == die for (top, _), die in zip(lie, dice, strict=True))


@attrs.frozen(eq=False)
class Belief:
    """How likely each way is that the hidden cards of `view` can lie, beyond the number of its worlds."""

    view: View
    _odds: Mapping[_Lie, float]

    @staticmethod
    def at_first_sight(view: View) -> Belief:
        cast = view._table.cast
        dice = [view.dice[name] for name in secrets.unknown(cast)]
        return Belief(view, {lie: _STANDING ** _on_lotus(lie, dice) for lie in every_world(cast)})

    def after_own(self, move: Move) -> Belief:
        return Belief(self.view.play(move), self._odds)

    def on_seeing(self, view: View) -> Belief:
        """After the other player's move, which led to `view`. If none does, all is forgotten."""
        afters = {move: self.view.play(move) for move in self.view.legal_moves()}
        played = next((move for move, after in afters.items() if after == view), None)
        if played is None:
            return Belief.at_first_sight(view)
        hidden = secrets.unknown(view._table.cast)
        dice = {move: [after.dice[name] for name in hidden] for move, after in afters.items()}

        def lying_after(move: Move, lie: _Lie) -> _Lie:
            spun = move.dancer if isinstance(move, Dance) and turns_card(move.step) else None
            return tuple(
                (other, top) if name == spun else (top, other)
                for name, (top, other) in zip(hidden, lie, strict=True)
            )

        odds = {}
        for lie, before in self._odds.items():
            appeal = {move: _STEERING ** _on_lotus(lying_after(move, lie), dice[move]) for move in afters}
            odds[lying_after(played, lie)] = before * appeal[played] / sum(appeal.values())
        most = max(odds.values())
        return Belief(view, {lie: each / most for lie, each in odds.items()})

    def guess(self, cast: Cast) -> Guess:
        most = max(self._odds.values())
        return {
            lie: ways * max(1, round(_GRAIN * self._odds[lie] / most))
            for lie, ways in every_world(cast).items()
        }
