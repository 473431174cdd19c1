"""The goal of a puzzle."""

from __future__ import annotations

import attrs

from .position import Position, View
from .._model.terms import HAND_SIZE, Color, listed


@attrs.frozen
class Goal:
    """`color` is at least `margin` points ahead, and the round is over, by that player's `turns`-th turn.

    >>> str(Goal(Color.BLUE, turns=1, margin=3))
    'blue wins by 3 in 1'

    Raises ValueError for fewer than one turn, or a margin outside 1 to 4.
    """

    color: Color = attrs.field(converter=Color)
    turns: int
    margin: int = 1

    def __attrs_post_init__(self) -> None:
        if type(self.turns) is not int or self.turns < 1:
            raise ValueError(f"a goal takes at least one turn, not {self.turns!r}")
        if type(self.margin) is not int or not 1 <= self.margin <= HAND_SIZE:
            raise ValueError(f"a round is won by 1 to 4 points, not by {self.margin!r}")

    def __str__(self) -> str:
        by = f" by {self.margin}" if self.margin > 1 else ""
        return f"{self.color} wins{by} in {self.turns}"

    def solver_view(self, position: Position) -> View:
        """The position as the solver sees it. Raises ValueError if the goal cannot be asked there."""
        if position.in_set_up:
            raise ValueError("a puzzle starts from a position in which all eight cards are placed")
        if position.is_over:
            raise ValueError("the round is already over in the puzzle's position")
        if position.mover is not self.color:
            raise ValueError(f"the goal is {self.color}'s, but {position.mover} is to move")
        unknown = [each.name for each in position.apsaras if each.color is self.color and not each.card]
        if unknown:
            raise ValueError(f"the solver knows their own cards, so {listed(unknown)} must be named")
        return position.view(self.color)
