"""The players' results: their rounds and matches, and who met whom."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Mapping

import attrs

from apsaras_core import Color, Score

from .._parsing.result import Termination
from .._records.record import Record
from .._records.scoreboard import Scoreboard
from .._text.normalising import spelling
from .shares import Share, share_of

_Meeting = tuple[str | None, str | None]  # a player and an opponent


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
    seats: Mapping[Color, Results] = attrs.field(factory=dict, eq=False)
    """The first one's rounds against the second, for each colour that the first one played."""
    forfeits: tuple[Mapping[str, int], Mapping[str, int]] = attrs.field(factory=lambda: ({}, {}), eq=False)
    """For each of the two, how many rounds they forfeited, by the text of the Termination tag; "" without one."""

    @property
    def elo(self) -> float | None:
        """The difference in Elo rating that would give that share; None if one of them won every round."""
        share = self.share.value
        return 400 * math.log10(share / (1 - share)) if 0 < share < 1 else None


class PlayerTable:
    """Counts each player's results against each opponent, who may have no name."""

    def __init__(self) -> None:
        self._names: dict[str, str] = {}  # as first spelled, by the form in which they are compared
        self._counts: defaultdict[_Meeting, Counter[str]] = defaultdict(Counter)
        self._seats: defaultdict[tuple[_Meeting, Color], Counter[str]] = defaultdict(Counter)
        self._forfeits: defaultdict[_Meeting, Counter[str]] = defaultdict(Counter)

    def _meeting(self, player: str | None, opponent: str | None) -> _Meeting:
        player, opponent = (
            name and self._names.setdefault(spelling(name), name) for name in (player, opponent)
        )
        return player, opponent

    def add_round(self, players: Mapping[Color, str | None], record: Record, score: Score) -> None:
        for color in Color:
            meeting = self._meeting(players[color], players[color.opponent])
            lead, own = score.lead(color), getattr(score, color)
            result = "won" if lead > 0 else "lost" if lead < 0 else "drawn"
            counts = {result: 1, "points": own, "conceded": own - lead}
            self._counts[meeting].update(counts)
            self._seats[meeting, color].update(counts)
            if record.termination == Termination("forfeits", color):
                self._forfeits[meeting][record.tags.get("Termination", "").strip()] += 1

    def add_match(self, board: Scoreboard) -> None:
        """Count a match that is decided."""
        winner, loser = board.names if board.standing.winner is Color.RED else board.names[::-1]
        self._counts[self._meeting(winner, loser)]["matches_won"] += 1
        self._counts[self._meeting(loser, winner)]["matches_lost"] += 1

    def players(self) -> tuple[Results, ...]:
        totals = {name: Counter[str]() for name in self._names.values()}
        for (name, _), counts in self._counts.items():
            if name:
                totals[name] += counts
        return tuple(sorted((Results(name, **counts) for name, counts in totals.items()), key=_best_first))

    def pairs(self) -> tuple[Pair, ...]:
        """In the order of `players`."""
        rank = {each.name: index for index, each in enumerate(self.players())}
        met = (self._pair(name, opponent) for name, opponent in self._counts if name and opponent)
        found = (
            pair
            for pair in met
            if pair and (pair.results.lost, rank[pair.names[0]]) < (pair.results.won, rank[pair.names[1]])
        )
        return tuple(sorted(found, key=lambda pair: [rank[name] for name in pair.names]))

    def _pair(self, name: str, opponent: str) -> Pair | None:
        """None if no round of theirs has a result."""
        meeting = name, opponent
        results = Results(name, **self._counts[meeting])
        share = share_of([1] * results.won + [0.5] * results.drawn + [0] * results.lost)
        seats = {color: Results(name, **counts) for color in Color if (counts := self._seats[meeting, color])}
        forfeits = (
            dict(self._forfeits[meeting].most_common()),
            dict(self._forfeits[opponent, name].most_common()),
        )
        return Pair(meeting, results, share, seats, forfeits) if share else None


def _best_first(each: Results) -> tuple[int, int, int]:
    return each.matches_lost - each.matches_won, each.lost - each.won, each.conceded - each.points
