"""Static evaluation: the value of a position without searching.

A *value* is an int in thousandths: WIN for a sure win, 0 for an even round. It is computed from an *advantage*,
which is in hundredths of the log odds of winning. The weights of the advantage were fitted by logistic regression
to the results of about a thousand rounds of self-play under the standard rules.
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
_ON_A_HIGH_LOTUS = 18  # less, because so high a die scores well without the lotus
_A_SPIN_AWAY = 11  # a spin would put the die on the card's other lotus count
_HIDDEN = 60
_CAN_SWAP = 15
_AFTER_A_SPIN = -25  # the wheel then offers no step that is sure to be legal
_TO_MOVE = 16
# Indexed by a player's highest die, which gives them control over when the round ends.
_HIGHEST_DIE = (0, 0, 0, 0, 34, 76, 76)
# The advantage per point of lead, indexed by the highest die on the table.
_PER_POINT = (5, 5, 5, 5, 17, 37, 37)
_ESTIMATE_SCALE = 0.95  # keeps every estimate below a sure win


def mean_lead(view: View, move: Move) -> Fraction:
    """How far the mover would be ahead, over all worlds, if the round ended with this move."""
    scores = view.play(move).scores()
    total = sum(score.lead(view.mover) * ways for score, ways in scores.items())
    return Fraction(total, sum(scores.values()))


def lotus_advantage(die: int, lotuses: Lotuses) -> int:
    """The advantage from how close a die is to its card's lotus counts."""
    top, other = lotuses
    if die == top and 2 * top > TOP_DIE:
        return _ON_A_HIGH_LOTUS
    return _BELOW_THE_LOTUS.get(top - die, 0) + _A_SPIN_AWAY * (die + 1 == other)


def _expected_result(leads: Leads) -> int:
    """The mean value of a finished round over the worlds. The lead is added to break ties."""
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
    """One apsara's advantage, as a function of her die and whether she is turned.

    For an unknown card, it is the weighted mean over `lotus_weights`.
    """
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
    """Values packed dice for the player who has just moved, using only what the player on `side` knows.

    `contempt` is an advantage credited to the player on `side` for as long as the round goes on.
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
