"""The end of a round."""

from __future__ import annotations

from functools import lru_cache

from .._model.errors import Reason, illegal
from .._model.table import Table
from .._model.terms import TOP_DIE, Color
from .dance import legal_dances


def ends_round(die: int) -> bool:
    return die == TOP_DIE


@lru_cache(maxsize=8)  # many moves are often tried on the same table
def can_dance(table: Table, color: Color) -> bool:
    return any(legal_dances(table, color))


def check_round_goes_on(table: Table) -> None:
    """The round ends as soon as a die shows 6, or when neither player has a legal dance."""
    for name, die in table.dice.items():
        if ends_round(die):
            raise illegal(Reason.ROUND_OVER, "six", apsara=name)
    if table.holdings.is_complete and not any(can_dance(table, color) for color in Color):
        raise illegal(Reason.ROUND_OVER, "no-dance")
