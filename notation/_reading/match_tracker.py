"""Tracking the standing of each match in a file, round by round."""

from __future__ import annotations

from collections.abc import Iterator

from apsaras_core import Rules

from .._records.scoreboard import Scoreboard, latest_players, winner_of
from .._text.fault import Fault
from .._text.normalising import spelling
from .._text.terminal import excerpt
from .reader import ReadResult

_MAX_INTERRUPTED = 16


class MatchTracker:
    """Tracks a run of consecutive records that have the same Match tag, or that have none."""

    def __init__(self, name: str | None, interrupted: tuple[str, ...] = ()) -> None:
        self.name = name
        self._interrupted = interrupted  # names of recent matches that stopped before they were decided
        self._scoreboard = Scoreboard()
        self._scoreboard_by_color = Scoreboard()  # as if nobody changed colours
        self._was_unfinished = False
        self._rules: Rules | None = None

    def tracker_for(self, result: ReadResult) -> MatchTracker:
        """The tracker for the next record: this one, or a new one if its Match tag differs. May add warnings."""
        name = result.tags.get("Match")
        if name == self.name:
            return self
        if name and self.name and spelling(name.strip()) == spelling(self.name.strip()):
            result.warnings.append(
                Fault("match-differs.name", match=excerpt(name), before=excerpt(self.name))
            )
        elif name and name in self._interrupted:
            result.warnings.append(Fault("match-differs.resumed", match=excerpt(name)))
        if self.name and not self._scoreboard.standing.winner:
            return MatchTracker(name, (self.name, *self._interrupted)[:_MAX_INTERRUPTED])
        return MatchTracker(name, tuple(each for each in self._interrupted if each != self.name))

    def add(self, result: ReadResult) -> Scoreboard | None:
        """Count a round, and add to `result` any errors and warnings about how it fits into the match."""
        if self.name is None:
            return None
        scoreboard, name = self._scoreboard, excerpt(self.name)
        if self._was_unfinished:
            result.warnings.append(Fault("unfinished-round", round=scoreboard.rounds, match=name))
        record = None if result.faults else result.record
        # A round after the match is decided is an error only if the match is also decided when points are counted by
        # colour. Format 1 allows the other case, where players changed colours, so that is only a warning.
        if record and scoreboard.standing.winner and self._scoreboard_by_color.standing.winner:
            result.faults.append(Fault("match-decided.named", winner=winner_of(scoreboard), match=name))
        elif record and scoreboard.standing.winner:
            result.warnings.append(Fault("match-decided.swapped", winner=winner_of(scoreboard), match=name))
        score = record.score if record else None
        self._was_unfinished = bool(record and not score and not scoreboard.standing.winner)
        self._scoreboard, self._scoreboard_by_color = (
            scoreboard.after(result.tags, score),
            self._scoreboard_by_color.after({}, score),
        )
        if not scoreboard.standing.winner:
            result.warnings += self._mismatch_warnings(result, name)
        return self._scoreboard

    def _mismatch_warnings(self, result: ReadResult, match: str) -> Iterator[Fault]:
        """Warnings if this round's rules or players differ from earlier rounds'. Call it after counting the round."""
        if (record := result.record) and record.moves:
            if self._rules not in (None, record.rules):
                yield Fault("match-differs.rules", match=match)
            self._rules = record.rules
        for tag, counted in zip(("Red", "Blue"), latest_players(self._scoreboard), strict=True):
            player = result.tags.get(tag, "").strip()
            if player and counted and spelling(player) != spelling(counted):
                yield Fault(
                    "match-differs.player", player=excerpt(player), counted=excerpt(counted), match=match
                )
