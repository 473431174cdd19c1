"""Scoring a round, over every way that its unknown cards can lie."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping
from functools import lru_cache
from itertools import product

from .._model.score import Ending, Outcome, Score, counted
from .._model.table import Holdings
from .._model.terms import NAMES, NAMES_OF, Color
from .ending import ends_round
from .secrets import assignments, unknown

Dice = Mapping[str, int]
_SortedDice = tuple[tuple[int, ...], tuple[int, ...]]  # red, blue: after the lotus rule, high to low

_score_of = lru_cache(maxsize=4096)(Score.from_dice)


def scores(holdings: Holdings, dice: Dice, turned: Collection[str]) -> dict[Score, int]:
    """Each possible score if the round ended now, with the number of ways the unknown cards can give it."""
    found: dict[Score, int] = {}
    for sorted_dice, ways in _possible_dice(holdings, dice, turned).items():
        score = _score_of(*sorted_dice)
        found[score] = found.get(score, 0) + ways
    return found


def outcome(holdings: Holdings, dice: Dice, turned: Collection[str]) -> Outcome | None:
    """The outcome of a round that is over; None if its points depend on unknown cards."""
    possible = list(_possible_dice(holdings, dice, turned))
    score, *others = {_score_of(*sorted_dice) for sorted_dice in possible}
    if others:
        return None
    red_dice, blue_dice = possible[0] if len(possible) == 1 else ((), ())
    reason = Ending.SIX if any(map(ends_round, dice.values())) else Ending.NO_DANCE
    return Outcome(score.red, score.blue, reason, red_dice, blue_dice)


def _possible_dice(holdings: Holdings, dice: Dice, turned: Collection[str]) -> dict[_SortedDice, int]:
    """Each way the players' sorted dice can come out after the lotus rule, with the number of ways to get it."""
    counts = dict.fromkeys(NAMES, 1)
    for name, card in holdings.cards.items():
        if card:
            counts[name] = counted(dice[name], card.lotus(name in turned))
    names = unknown(holdings)
    found: dict[_SortedDice, int] = {}
    for values, ways in (
        _unknown_counts(holdings, *[dice[name] for name in names]) if names else {(): 1}
    ).items():
        counts.update(zip(names, values, strict=True))
        sorted_dice = _high_to_low(counts, Color.RED), _high_to_low(counts, Color.BLUE)
        found[sorted_dice] = found.get(sorted_dice, 0) + ways
    return found


def _high_to_low(counts: Dice, color: Color) -> tuple[int, ...]:
    return tuple(sorted(map(counts.__getitem__, NAMES_OF[color]), reverse=True))


@lru_cache(maxsize=1024)
def _unknown_counts(holdings: Holdings, *dice: int) -> Counter[tuple[int, ...]]:
    """What the given dice on the unknown cards can count as, and in how many ways."""
    ways: Counter[tuple[int, ...]] = Counter()
    for assignment in assignments(holdings):
        ends = [
            (counted(die, card.upright), counted(die, card.turned))
            for die, card in zip(dice, assignment.values(), strict=True)
        ]
        ways.update(product(*ends))
    return ways
