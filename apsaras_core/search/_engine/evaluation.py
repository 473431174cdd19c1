"""What a position is worth at a glance.

A *value* is in whole thousandths: WIN for a sure win, 0 for an even round. It is made from an *edge*, which is in
hundredths of the log odds. The weights of the edge were fitted by logistic regression to the results of about a
thousand rounds of self-play under the standard rules.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from fractions import Fraction
from functools import cache, partial

from ..._board.tree import (
    Leads,
    Lotuses,
    PackedDice,
    PlayerDice,
    Scorer,
    WorldWeights,
    cached_by_player_dice,
    marker_of,
    side_of,
)
from ..._game.position import View
from ..._model.moves import Move
from ..._model.table import Holdings
from ..._model.terms import COLORS, MARKERS, NAMES_OF, TOP_DIE, Effect, Step
from ..._rules import music, secrets

WIN = 1000

_BELOW_THE_LOTUS = {2: 14, 1: 36, 0: 42, -1: 22}  # by how far the die is below the count on top
_ON_A_HIGH_LOTUS = 18  # where the die would count for much anyway
_A_SPIN_AWAY = 11
_HIDDEN = 60
_CAN_SWAP = 15
_AFTER_A_SPIN = -25  # the wheel then offers no step that is sure to be legal
_TO_MOVE = 16
# By the highest die: of a player, for the say in when the round ends; of all, for each point of lead.
_HIGHEST_DIE = (0, 0, 0, 0, 34, 76, 76)
_PER_POINT = (5, 5, 5, 5, 17, 37, 37)
_ESTIMATE_SCALE = 0.95


def mean_lead(view: View, move: Move) -> Fraction:
    """How far the mover would be ahead, over all worlds, if the round ended with this move."""
    scores = view.play(move).scores()
    total = sum(score.lead(view.mover) * ways for score, ways in scores.items())
    return Fraction(total, sum(scores.values()))


def lotus_advantage(die: int, lotuses: Lotuses) -> int:
    """The edge that a die gives by how near it stands to its card's lotus counts."""
    top, other = lotuses
    if die == top and 2 * top > TOP_DIE:
        return _ON_A_HIGH_LOTUS
    return _BELOW_THE_LOTUS.get(top - die, 0) + _A_SPIN_AWAY * (die + 1 == other)


def _expected_result(leads: Leads) -> int:
    """Of two ends that are otherwise equal, the one with more points is better."""
    total = sum(ways * (WIN * ((lead > 0) - (lead < 0)) + lead) for lead, ways in leads)
    return round(total / sum(ways for _, ways in leads))


def _expected_lead(leads: Leads) -> float:
    return sum(ways * lead for lead, ways in leads) / sum(ways for _, ways in leads)


@cache
def _advantage_to_value(advantage: int) -> int:
    return round(WIN * _ESTIMATE_SCALE * math.tanh(advantage / 200))


def _apsara_advantage(
    holdings: Holdings, name: str, lotus_weights: WorldWeights
) -> Callable[[int, bool], int]:
    """The edge from one apsara, by her die and whether she is turned. An unknown one's is the mean over `weigh`."""
    if card := holdings.cards[name]:
        weights = [((card.upright, card.turned), 1)]
    else:
        weights = [
            (lotuses[secrets.unknown(holdings).index(name)], weight)
            for lotuses, weight in lotus_weights.items()
        ]
    effects = music.effects_of(holdings, name)
    constant = _HIDDEN * (name in holdings.face_down) + _CAN_SWAP * (Effect.SWAP in effects) // max(
        1, len(effects)
    )

    @cache
    def advantage(die: int, turned: bool) -> int:
        total = sum(
            weight * lotus_advantage(die, (ends[turned], ends[not turned])) for ends, weight in weights
        )
        return constant + total // sum(weight for _, weight in weights)

    return advantage


def _advantage_and_highest_die(
    advantages: list[Callable[[int, bool], int]], dice: PlayerDice
) -> tuple[int, int]:
    highest = max(dice)[0]
    return _HIGHEST_DIE[highest] + sum(
        [advantage(*each) for advantage, each in zip(advantages, dice, strict=True)]
    ), highest


class Evaluation:
    """Values a tally for the player who has just moved, by what the player on `side` knows.

    `contempt` is an edge that this player claims for as long as the round goes on.
    """

    def __init__(
        self, holdings: Holdings, side: int, world_weights: Callable[[Holdings], WorldWeights], contempt: int
    ) -> None:
        self._side, self._contempt = side, contempt
        scorer, weights = Scorer(holdings, side, world_weights), world_weights(holdings)
        self._expected_result, self._expected_lead = (
            scorer.evaluator(_expected_result),
            scorer.evaluator(_expected_lead),
        )
        self._own, self._other = (
            cached_by_player_dice(
                each,
                partial(
                    _advantage_and_highest_die,
                    [_apsara_advantage(holdings, name, weights) for name in NAMES_OF[COLORS[each]]],
                ),
            )
            for each in (side, 1 - side)
        )
        self._markers = [_AFTER_A_SPIN * (marker is Step.SPIN) for marker in MARKERS]

    def final_value(self, dice: PackedDice) -> int:
        return -self._expected_result(dice) if side_of(dice) == self._side else self._expected_result(dice)

    def static_value(self, dice: PackedDice) -> int:
        (own, own_highest), (other, other_highest), side = self._own(dice), self._other(dice), self._side
        advantage = (
            own - other + round(_PER_POINT[max(own_highest, other_highest)] * self._expected_lead(dice))
        )
        advantage += (
            self._markers[marker_of(dice, side)] - self._markers[marker_of(dice, 1 - side)] + self._contempt
        )
        return _advantage_to_value((-advantage if side_of(dice) == side else advantage) - _TO_MOVE)
