"""The points of a round, and how dice count towards them."""

from __future__ import annotations

from collections.abc import Iterable

import attrs

from .._messages import phrase
from .errors import Refusal
from .terms import HAND_SIZE, TOP_DIE, Color, StrEnum, as_color, as_count


@attrs.frozen(eq=False)
class Score:
    """The points of one round. Raises ValueError if they are negative or add up to more than four.

    >>> Score.from_dice([6, 5, 4, 4], [6, 6, 3, 2])
    Score(red=2, blue=1)
    """

    red: int = attrs.field(converter=as_count)
    """The columns of dice that red has won."""
    blue: int = attrs.field(converter=as_count)
    """The columns that blue has won."""

    def __attrs_post_init__(self) -> None:
        if self.red not in range(HAND_SIZE + 1) or self.blue not in range(HAND_SIZE + 1 - int(self.red)):
            raise Refusal(phrase("wrong-result.impossible", score=str(self)))

    @staticmethod
    def from_dice(red: Iterable[int], blue: Iterable[int]) -> Score:
        """Compare two players' dice, as they count after the lotus rule, in any order."""
        columns = _columns(red, blue)
        return Score(columns.count(Color.RED), columns.count(Color.BLUE))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Score):
            return NotImplemented
        if self.red != other.red or self.blue != other.blue:
            return False
        return (
            not isinstance(self, Outcome)
            or not isinstance(other, Outcome)
            or self._reason_and_dice() == other._reason_and_dice()
        )

    def __hash__(self) -> int:
        return hash((self.red, self.blue))

    def __str__(self) -> str:
        return f"{self.red}-{self.blue}"

    @property
    def winner(self) -> Color | None:
        """Who has more points; None for a draw."""
        return _higher(self.red, self.blue)

    def lead(self, color: Color) -> int:
        """How many points that player is ahead; negative if behind."""
        return self.red - self.blue if as_color(color) is Color.RED else self.blue - self.red


class Ending(StrEnum):
    """Why a round ended: a die shows 6, or neither player can dance."""

    SIX = "six"
    NO_DANCE = "no-dance"


@attrs.frozen(eq=False)
class Outcome(Score):
    """How a round ended: the points, the reason, and each player's dice as they count, high to low.

    It compares equal to a Score with the same points.
    The dice are empty in a View whose unknown cards determine the points but not the dice.
    """

    reason: Ending
    """Why the round ended."""
    red_dice: tuple[int, ...]
    """Red's dice as they count, a lotus six as 6, from high to low."""
    blue_dice: tuple[int, ...]
    """The same for blue."""

    def _reason_and_dice(self) -> tuple[object, ...]:
        return self.reason, self.red_dice, self.blue_dice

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
