"""Scoring a round: lotus sixes, and the four columns of dice."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import product
from types import MappingProxyType

import attrs

from .secrets import fillings
from .._memo import Memo
from .._board.packed import Cast, Table
from .._model.terms import HAND_SIZE, TOP_DIE, Color, Word, side_of


@attrs.frozen(cache_hash=True)
class Score:
    """The points of one round. Raises ValueError unless they come to four at most.

    >>> Score.from_dice([6, 5, 4, 4], [6, 6, 3, 2])
    Score(red=2, blue=1)
    """

    red: int
    blue: int

    def __attrs_post_init__(self) -> None:
        if self.red not in range(HAND_SIZE + 1) or self.blue not in range(HAND_SIZE + 1 - int(self.red)):
            raise ValueError(f"no round ends {self}: four columns give four points at most")

    @staticmethod
    def from_dice(red: Iterable[int], blue: Iterable[int]) -> Score:
        """Compare two players' dice, as they count after the lotus rule, in any order."""
        columns = _columns(red, blue)
        return Score(columns.count(Color.RED), columns.count(Color.BLUE))

    def __str__(self) -> str:
        return f"{self.red}-{self.blue}"

    @property
    def winner(self) -> Color | None:
        """Who has more points; None for a draw."""
        return _higher(self.red, self.blue)

    def lead(self, color: Color) -> int:
        """How many points that player is ahead; negative if behind."""
        return self.blue - self.red if side_of(color) else self.red - self.blue


class Ending(Word):
    """Why a round ended."""

    SIX = "six"
    NO_DANCE = "no-dance"


@attrs.frozen(cache_hash=True)
class Outcome(Score):
    """How a round ended: the points, the reason, and each player's dice as they count, high to low.

    The dice are empty in a View whose unknown cards settle the points but not the dice.
    """

    reason: Ending
    red_dice: tuple[int, ...]
    blue_dice: tuple[int, ...]

    @property
    def columns(self) -> tuple[Color | None, ...]:
        """Who takes each column of dice; None where they are equal."""
        return _columns(self.red_dice, self.blue_dice)


def _higher(red: int, blue: int) -> Color | None:
    return None if red == blue else Color.RED if red > blue else Color.BLUE


def _columns(red: Iterable[int], blue: Iterable[int]) -> tuple[Color | None, ...]:
    pairs = zip(sorted(red, reverse=True), sorted(blue, reverse=True), strict=True)
    return tuple([_higher(*pair) for pair in pairs])


def counted(die: int, lotus: int) -> int:
    """A die equal to the lotus count on top of its card counts as 6."""
    return TOP_DIE if die == lotus else die


def _unknown_counts(key: tuple[Cast, tuple[int, ...]]) -> Counter[tuple[int, ...]]:
    """What the given dice on the unknown cards can count as, and in how many ways."""
    cast, dice = key
    ways: Counter[tuple[int, ...]] = Counter()
    for cards in fillings(cast):
        ends = [
            (counted(die, card.upright), counted(die, card.turned))
            for die, card in zip(dice, cards, strict=True)
        ]
        ways.update(product(*ends))
    return ways


_UNKNOWN_COUNTS = Memo(_unknown_counts, 1024)
_Dice = tuple[tuple[int, ...], tuple[int, ...]]


def _possible_dice(cast: Cast, dice: bytes, turned: int) -> dict[_Dice, int]:
    """Both players' dice as they count, high to low, with the number of ways that lead there."""
    values = [
        counted(die, card.lotus(turned >> slot & 1 == 1)) if card else die
        for slot, (die, card) in enumerate(zip(dice, cast.cards, strict=True))
    ]
    slots = cast.unknown_slots()
    found: dict[_Dice, int] = {}
    unknown = _UNKNOWN_COUNTS[cast, tuple([dice[slot] for slot in slots])] if slots else {(): 1}
    for counts, ways in unknown.items():
        for slot, value in zip(slots, counts, strict=True):
            values[slot] = value
        red, blue = sorted(values[:HAND_SIZE], reverse=True), sorted(values[HAND_SIZE:], reverse=True)
        both = tuple(red), tuple(blue)
        found[both] = found.get(both, 0) + ways
    return found


_SCORE_OF: Memo[_Dice, Score] = Memo(lambda dice: Score.from_dice(*dice), 4096)


def _scores(key: tuple[Cast, bytes, int]) -> Mapping[Score, int]:
    scores: dict[Score, int] = {}
    for dice, ways in _possible_dice(*key).items():
        score = _SCORE_OF[dice]
        scores[score] = scores.get(score, 0) + ways
    return MappingProxyType(scores)


# A search meets the same dice again and again, on cards that lie differently.
_SCORES = Memo(_scores, 4096)


def scores(table: Table) -> Mapping[Score, int]:
    return _SCORES[table.cast, table.dice, table.turned]


def outcome(table: Table) -> Outcome | None:
    """The outcome of a round that is over, unless its points hang on unknown cards."""
    possible = list(_possible_dice(table.cast, table.dice, table.turned))
    score, *others = {_SCORE_OF[dice] for dice in possible}
    if others:
        return None
    red_dice, blue_dice = possible[0] if len(possible) == 1 else ((), ())
    reason = Ending.SIX if TOP_DIE in table.dice else Ending.NO_DANCE
    return Outcome(score.red, score.blue, reason, red_dice, blue_dice)
