"""Following the matches of a file, round by round."""

from __future__ import annotations

from collections.abc import Iterator

from apsaras_core import Rules
from apsaras_core._model.cards import spelling

from .._records.scoreboard import Scoreboard
from .._text.fault import Fault
from .._text.terminal import excerpt
from .reader import ReadResult

_MOST_OPEN = 16


class MatchTracker:
    """Consecutive records with one Match tag, or with none."""

    def __init__(self, name: str | None, left_open: tuple[str, ...] = ()) -> None:
        self.name = name
        self._left_open = left_open  # the latest matches above that broke off undecided
        self._board = Scoreboard()
        self._by_colour = Scoreboard()  # as if nobody changed colours
        self._was_unfinished = False
        self._rules: Rules | None = None

    def followed_by(self, reading: ReadResult) -> MatchTracker:
        """The match that the next record belongs to."""
        name = reading.tags.get("Match")
        if name == self.name:
            return self
        if name and self.name and spelling(name.strip()) == spelling(self.name.strip()):
            reading.warnings.append(
                Fault("match-differs.name", match=excerpt(name), before=excerpt(self.name))
            )
        elif name and name in self._left_open:
            reading.warnings.append(Fault("match-differs.resumed", match=excerpt(name)))
        if self.name and not self._board.standing.winner:
            return MatchTracker(name, (self.name, *self._left_open)[:_MOST_OPEN])
        return MatchTracker(name, tuple(each for each in self._left_open if each != self.name))

    def add(self, reading: ReadResult) -> Scoreboard | None:
        """Count a round, and note what is wrong with its place in the match."""
        if self.name is None:
            return None
        board, name = self._board, excerpt(self.name)
        if self._was_unfinished:
            reading.warnings.append(Fault("unfinished-round", round=board.rounds, match=name))
        record = None if reading.faults else reading.record
        # Format 1 has always allowed a round that follows no decision by colours, so that one only warns.
        if record and board.standing.winner and self._by_colour.standing.winner:
            reading.faults.append(Fault("match-decided.named", winner=board._winner(), match=name))
        elif record and board.standing.winner:
            reading.warnings.append(Fault("match-decided.swapped", winner=board._winner(), match=name))
        score = record.score if record else None
        self._was_unfinished = bool(record and not score and not board.standing.winner)
        self._board, self._by_colour = board.after(reading.tags, score), self._by_colour.after({}, score)
        if not board.standing.winner:
            reading.warnings += self._differences(reading, name)
        return self._board

    def _differences(self, reading: ReadResult, match: str) -> Iterator[Fault]:
        """From the rounds before, once this one is counted."""
        if (record := reading.record) and record.moves:
            if self._rules not in (None, record.rules):
                yield Fault("match-differs.rules", match=match)
            self._rules = record.rules
        for tag, counted in zip(("Red", "Blue"), self._board._seated(), strict=True):
            player = reading.tags.get(tag, "").strip()
            if player and counted and spelling(player) != spelling(counted):
                yield Fault(
                    "match-differs.player", player=excerpt(player), counted=excerpt(counted), match=match
                )
