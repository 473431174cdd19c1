"""How a record ends: a score, and perhaps the reason that its round stopped early."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Literal, get_args

import attrs

from apsaras_core import Color, Score
from apsaras_core.messages import Phrase

from .._messages import phrase
from .._text.fault import Fault
from .._text.normalising import with_digits
from .value_parser import parse

Kind = Literal["resigns", "forfeits", "agreed"]


@attrs.frozen
class Termination:
    """Why a round stopped before its end: `color` resigns or forfeits, or a score was agreed.

    >>> str(Termination("resigns", Color.RED)), str(Termination("agreed"))
    ('red resigns', 'agreed')

    Raises ValueError for another kind, or a colour that does not go with the kind.
    """

    kind: Kind
    """`resigns`, `forfeits` or `agreed`."""
    color: Color | None = attrs.field(default=None, converter=attrs.converters.optional(Color))
    """Who resigns or forfeits; None for `agreed`."""

    def __attrs_post_init__(self) -> None:
        if self.kind not in get_args(Kind) or (self.color is None) != (self.kind == "agreed"):
            raise ValueError(
                "the kind must be 'resigns' or 'forfeits' with a colour, or 'agreed' without one"
            )

    def __str__(self) -> str:
        return f"{self.color} {self.kind}" if self.color else self.kind

    @property
    def phrase(self) -> Phrase:
        """What `word` says of it, for use in another message."""
        return phrase(f"termination.{self.kind}", color=self.color)


def early_ending_score(termination: Termination, stated: Score | None) -> Score:
    """The score of a round that stopped early. Raises Fault if the `stated` one is missing or does not fit."""
    if termination.color is None:
        if stated is None:
            raise Fault("wrong-result.no-score")
        return stated
    winner = termination.color.opponent
    if stated and stated.winner is not winner:
        ending = termination.phrase
        raise Fault("wrong-result.loser-ahead", termination=ending, winner=winner, stated=str(stated))
    return stated or (Score(1, 0) if winner is Color.RED else Score(0, 1))


def _termination(*terminals: str) -> Termination:
    *colors, reason = terminals
    (kind,) = (each for each in get_args(Kind) if each == reason.lower())
    return Termination(kind, *map(color_of, colors))


def color_of(terminal: str) -> Color:
    return Color[terminal.removesuffix("_SIDE")]


@lru_cache(maxsize=64)
def score_of(normalised: str) -> Score | None:
    """The score in the text of a RESULT token; None for `*`."""
    if normalised == "*":
        return None
    try:
        return Score(*map(int, re.split("[-:比]", with_digits(normalised))))
    except ValueError as error:
        raise Fault.of(error, 0, len(normalised)) from None


def read_score(text: str) -> Score | None:
    return score_of(parse(text, "score")[0].value)


def read_result(text: str) -> tuple[Termination | None, Score | None]:
    """Read a result such as `2-1`, `*`, `red resigns` or `agreed 1-1`."""
    ending, *score = parse(text, "result")
    termination = _termination(*(token.type for (token,) in ending)) if ending else None
    return termination, score_of(score[0].value) if score else None
