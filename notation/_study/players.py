"""The players' results."""

from __future__ import annotations

import attrs

from apsaras_core import Color, Score


@attrs.frozen
class Results:
    """One player's rounds, and the points that they and their opponents took."""

    name: str
    """The player's name, as it was first spelled."""
    won: int = 0
    """How many rounds they won."""
    drawn: int = 0
    """How many they drew."""
    lost: int = 0
    """How many they lost."""
    points: int = 0
    """Their points in all those rounds."""
    conceded: int = 0
    """Their opponents' points."""


def after_round(old: Results, score: Score, color: Color) -> Results:
    lead, own = score.lead(color), getattr(score, color)
    won, drawn, lost = old.won + (lead > 0), old.drawn + (lead == 0), old.lost + (lead < 0)
    return Results(old.name, won, drawn, lost, old.points + own, old.conceded + own - lead)
