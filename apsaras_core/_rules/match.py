"""A match: rounds until a player has won three of them, or six points."""

from __future__ import annotations

import attrs

from .._messages import phrase
from .._model.errors import Refusal
from .._model.score import Score
from .._model.terms import COLORS, HAND_SIZE, Color, as_color

_ROUNDS_TO_WIN = 3
_POINTS_TO_WIN = 6


class _Points(tuple[int, ...]):
    """Red's and blue's points. It is callable because `match.points` is both an attrs field and a method."""

    def __call__(self, color: Color) -> int:
        return self[COLORS.index(as_color(color))]


@attrs.frozen(
    these={name: attrs.field() for name in ("rounds", "points", "won")},
    init=False,
    slots=False,
    getstate_setstate=True,
)
class Match:
    """The standing of a match. Start from `Match()` and add each round with `after`.

    >>> match = Match().after(Score(3, 1)).after(Score(3, 0))
    >>> match.winner, match.points(Color.RED), match.rounds_won(Color.RED)
    (Color.RED, 6, 2)

    `points` and `won` are given as red's and blue's. Raises ValueError for totals that no match can have.
    """

    # The `points` field is stored in `__dict__`, where it shadows the method of the same name.
    __slots__ = ("__dict__", "__weakref__", "rounds", "won")

    rounds: int
    """How many rounds have been counted, draws included."""
    won: tuple[int, int]
    """The number of rounds won by red and by blue."""

    def __init__(
        self, *, rounds: int = 0, points: tuple[int, int] = (0, 0), won: tuple[int, int] = (0, 0)
    ) -> None:
        (red, blue), (red_won, blue_won) = points, won
        is_possible = red + blue <= HAND_SIZE * rounds and red_won + blue_won <= rounds
        if not (is_possible and 0 <= red_won <= red and 0 <= blue_won <= blue):
            totals = {"points": f"{red}-{blue}", "won": f"{red_won}-{blue_won}"}
            raise Refusal(phrase("match.impossible", rounds=rounds, **totals))
        for name, value in {"rounds": rounds, "points": _Points(points), "won": (red_won, blue_won)}.items():
            object.__setattr__(self, name, value)

    def after(self, outcome: Score) -> Match:
        """The standing after one more round. Raises ValueError if the match is already decided."""
        if not isinstance(outcome, Score):
            raise TypeError(f"a match counts the outcome of a finished round, not {outcome!r}")
        if self.winner:
            raise Refusal(phrase("match-decided", color=self.winner))
        points = self.points(Color.RED) + outcome.red, self.points(Color.BLUE) + outcome.blue
        won = self.won[0] + (outcome.winner is Color.RED), self.won[1] + (outcome.winner is Color.BLUE)
        return Match(rounds=self.rounds + 1, points=points, won=won)

    def points(self, color: Color) -> int:
        """That player's points in all rounds together."""
        points: _Points = vars(self)["points"]
        return points(color)

    def rounds_won(self, color: Color) -> int:
        """How many rounds that player has won."""
        return self.won[COLORS.index(as_color(color))]

    @property
    def winner(self) -> Color | None:
        """Who has first won three rounds or six points; None while the match goes on.

        If both reach a target at once, points decide, then rounds won. If those are equal too, the match goes on.
        """
        reached_target = {
            color: (self.points(color), self.rounds_won(color))
            for color in Color
            if self.rounds_won(color) >= _ROUNDS_TO_WIN or self.points(color) >= _POINTS_TO_WIN
        }
        best = [color for color, totals in reached_target.items() if totals == max(reached_target.values())]
        return best[0] if len(best) == 1 else None

    def next_starter(self, first: Color = Color.RED) -> Color:
        """Who starts the next round, if `first` started the match and the players alternate."""
        return first.opponent if self.rounds % 2 else first
