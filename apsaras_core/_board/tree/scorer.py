"""A player's lead if the round ended with given packed dice. It agrees with `_rules.scoring`, but is quicker."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from itertools import product
from typing import TypeVar

from ..._model.score import Score, counted
from ..._model.table import Holdings
from ..._model.terms import COLORS, NAMES_OF, Color
from ..._rules import secrets
from ..memo import Memo
from .packed_dice import (
    DICE_OF_SIDE,
    HEARD_EFFECTS,
    MOST_CACHED,
    PackedDice,
    PlayerDice,
    player_dice,
    with_heard_effects,
)

Leads = list[tuple[int, int]]
"""Each possible lead, from worst to best, with the total weight of the worlds that give it."""

Lotuses = tuple[int, int]  # of one card: the count on top when it is not turned, and when it is
WorldWeights = Mapping[tuple[Lotuses, ...], int]  # a weight for each way the unknown cards' lotuses can lie
_Counts = tuple[int, ...]  # one player's dice after the lotus rule, from low to high
_Distribution = frozenset[tuple[_Counts, int]]  # the opponent's possible counts, each with its weight
_V = TypeVar("_V")


@cache
def _lead(own: _Counts, other: _Counts) -> int:
    return Score.from_dice(own, other).lead(Color.RED)


def _leads(own: _Counts, distribution: _Distribution) -> Leads:
    ways: dict[int, int] = {}
    for other, weight in distribution:
        lead = _lead(own, other)
        ways[lead] = ways.get(lead, 0) + weight
    return sorted(ways.items())


def uniform_weights(holdings: Holdings) -> WorldWeights:
    """Weight each way that the unknown cards' lotuses can lie by its number of worlds."""
    ways = Counter[tuple[Lotuses, ...]]()
    for assignment in secrets.assignments(holdings):
        ways.update(
            product(
                *[[(card.upright, card.turned), (card.turned, card.upright)] for card in assignment.values()]
            )
        )
    return ways


class Scorer:
    """Computes the leads of the player on `side`, who knows their own cards.

    `world_weights` is called once for each combination of heard effects.
    """

    def __init__(
        self,
        holdings: Holdings,
        side: int,
        world_weights: Callable[[Holdings], WorldWeights] = uniform_weights,
    ) -> None:
        self._side, self._cards = (
            side,
            [[holdings.cards[name] for name in NAMES_OF[color]] for color in COLORS],
        )
        self._weights = Memo[int, WorldWeights](
            lambda heard_effects: world_weights(with_heard_effects(holdings, heard_effects))
        )
        self._cached_hidden_counts = Memo(self._hidden_counts)
        # Equal distributions share one object, because cache keys that are identical compare fastest.
        self._interned = Memo[_Distribution, _Distribution](lambda distribution: distribution)
        self._cached_opponent_counts = lru_cache(MOST_CACHED)(self._opponent_counts)

    def evaluator(self, evaluate: Callable[[Leads], _V]) -> Callable[[PackedDice], _V]:
        """A cached function from packed dice to `evaluate` of their leads."""
        against = Memo[_Counts, Memo[_Distribution, _V]](
            lambda own: Memo(lambda other: evaluate(_leads(own, other)))
        )
        own = Memo[int, Memo[_Distribution, _V]](lambda bits: against[self._own_counts(bits)])
        other, own_mask, other_mask = (
            self._cached_opponent_counts,
            DICE_OF_SIDE[self._side],
            DICE_OF_SIDE[1 - self._side] | HEARD_EFFECTS,
        )
        return lambda dice: own[dice & own_mask][other(dice & other_mask)]

    def _own_counts(self, dice: PackedDice) -> _Counts:
        pairs = zip(player_dice(dice, self._side), self._cards[self._side], strict=True)
        return tuple(sorted([counted(die, card.lotus(turned)) for (die, turned), card in pairs if card]))

    def _hidden_counts(self, cache_key: tuple[int, PlayerDice]) -> dict[tuple[int, ...], int]:
        heard_effects, unknown_dice = cache_key
        ways: dict[tuple[int, ...], int] = {}
        for lotuses, weight in self._weights[heard_effects].items():
            counts = tuple(
                [
                    counted(die, ends[turned])
                    for (die, turned), ends in zip(unknown_dice, lotuses, strict=True)
                ]
            )
            ways[counts] = ways.get(counts, 0) + weight
        return ways

    def _opponent_counts(self, dice: PackedDice) -> _Distribution:
        known, unknown = [], []
        for (die, turned), card in zip(
            player_dice(dice, 1 - self._side), self._cards[1 - self._side], strict=True
        ):
            if card:
                known.append(counted(die, card.lotus(turned)))
            else:
                unknown.append((die, turned))
        ways: dict[_Counts, int] = {}
        for hidden, weight in self._cached_hidden_counts[dice & HEARD_EFFECTS, tuple(unknown)].items():
            counts = tuple(sorted((*known, *hidden)))
            ways[counts] = ways.get(counts, 0) + weight
        return self._interned[frozenset(ways.items())]
