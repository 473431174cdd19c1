"""The players' results: their rounds and matches, and who met whom."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Mapping

import attrs

from apsaras_core import Color, Score

from .._records.scoreboard import Scoreboard
from .._text.normalising import spelling
from .shares import Share, share_of


@attrs.frozen
class Results:
    """One player's rounds and matches, and the points that they and their opponents took.

    Two are equal if their names, rounds and points are.
    """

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
    matches_won: int = attrs.field(default=0, eq=False)
    """How many matches they won. One that is not decided does not count."""
    matches_lost: int = attrs.field(default=0, eq=False)
    """How many matches they lost."""


@attrs.frozen
class Pair:
    """Two players who have met."""

    names: tuple[str, str]
    """The one who won more of their rounds comes first."""
    results: Results
    """The first one's results against the second."""
    share: Share
    """The first one's share of their rounds."""

    @property
    def elo(self) -> float | None:
        """The difference in Elo rating that would give that share; None if one of them won every round."""
        share = self.share.value
        return 400 * math.log10(share / (1 - share)) if 0 < share < 1 else None


class PlayerTable:
    """Counts each player's results against each opponent, who may have no name."""

    def __init__(self) -> None:
        self._names: dict[str, str] = {}  # as first spelled, by the form in which they are compared
        self._counts: defaultdict[tuple[str, str | None], Counter[str]] = defaultdict(Counter)

    def _count(self, player: str | None, opponent: str | None, **counts: int) -> None:
        player, opponent = (
            name and self._names.setdefault(spelling(name), name) for name in (player, opponent)
        )
        if player:
            self._counts[player, opponent] += Counter(counts)

    def add_round(self, players: Mapping[Color, str | None], score: Score) -> None:
        for color in Color:
            lead, own = score.lead(color), getattr(score, color)
            result = "won" if lead > 0 else "lost" if lead < 0 else "drawn"
            self._count(
                players[color], players[color.opponent], **{result: 1}, points=own, conceded=own - lead
            )

    def add_match(self, board: Scoreboard) -> None:
        """Count a match that is decided."""
        winner, loser = board.names if board.standing.winner is Color.RED else board.names[::-1]
        self._count(winner, loser, matches_won=1)
        self._count(loser, winner, matches_lost=1)

    def players(self) -> tuple[Results, ...]:
        totals = {name: Counter[str]() for name in self._names.values()}
        for (name, _), counts in self._counts.items():
            totals[name] += counts
        return tuple(sorted((Results(name, **counts) for name, counts in totals.items()), key=_best_first))

    def pairs(self) -> tuple[Pair, ...]:
        """In the order of `players`."""
        rank = {each.name: index for index, each in enumerate(self.players())}
        found = []
        for (name, opponent), counts in self._counts.items():
            results = Results(name, **counts)
            share = share_of([1] * results.won + [0.5] * results.drawn + [0] * results.lost)
            if opponent and share and (results.lost, rank[name]) < (results.won, rank[opponent]):
                found.append(Pair((name, opponent), results, share))
        return tuple(sorted(found, key=lambda pair: [rank[name] for name in pair.names]))


def _best_first(each: Results) -> tuple[int, int, int]:
    return each.matches_lost - each.matches_won, each.lost - each.won, each.conceded - each.points
