"""The goal of a puzzle."""

from __future__ import annotations

from typing import Literal, get_args

import attrs

from .._messages import phrase
from .._model.errors import Refusal
from .._model.terms import HAND_SIZE, Color, as_count
from .position import Position, View

GoalKind = Literal["wins", "survives"]


def _invalid(case: str, **facts: object) -> Refusal:
    return Refusal(phrase(f"invalid-goal.{case}", **facts))


@attrs.frozen
class Goal:
    """What the player to move must reach in `turns` turns, whatever the other does and however the cards lie.

    - `wins`: the round is over by then, with `color` at least `margin` points ahead.
    - `survives`: it does not end with `color` behind, up to and including the reply to the last turn.

    >>> str(Goal(Color.BLUE, turns=1, margin=3)), str(Goal(Color.RED, 2, kind="survives"))
    ('blue wins by 3 in 1', 'red survives 2')

    Raises ValueError for fewer than one turn, a margin outside 1 to 4, or a margin with `survives`.
    """

    color: Color = attrs.field(converter=Color)
    """The solver, who is to move."""
    turns: int = attrs.field(converter=as_count)
    """How many turns of their own the solver has."""
    margin: int = attrs.field(default=1, converter=as_count)
    """The least lead that counts as a win."""
    kind: GoalKind = attrs.field(default="wins", kw_only=True)
    """`wins` or `survives`."""

    def __attrs_post_init__(self) -> None:
        if type(self.turns) is not int or self.turns < 1:
            raise _invalid("turns", given=repr(self.turns))
        if type(self.margin) is not int or not 1 <= self.margin <= HAND_SIZE:
            raise _invalid("margin", given=repr(self.margin))
        if self.kind not in get_args(GoalKind):
            raise _invalid("kind", given=repr(self.kind))
        if self.kind == "survives" and self.margin != 1:
            raise _invalid("survives-by")

    def __str__(self) -> str:
        if self.kind == "survives":
            return f"{self.color} survives {self.turns}"
        by = f" by {self.margin}" if self.margin > 1 else ""
        return f"{self.color} wins{by} in {self.turns}"

    def solver_view(self, position: Position) -> View:
        """The position as the solver sees it.

        Raises ValueError during set-up, after the round, if the other player is to move, or if one of the solver's own
        cards is unknown.
        """
        if position.in_set_up:
            raise _invalid("set-up")
        if position.is_over:
            raise _invalid("over")
        if position.mover is not self.color:
            raise _invalid("mover", color=self.color, mover=position.mover)
        unknown = [each.name for each in position.apsaras if each.color is self.color and not each.card]
        if unknown:
            raise _invalid("unknown", apsaras=unknown)
        return position.view(self.color)
