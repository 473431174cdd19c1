"""The log of a match at a real table: its rounds, and who played which colour in each."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property

import attrs

from apsaras_core import Color, Refusal, Rules
from notation import MatchRecord, Record, Scoreboard

from ..messages import phrase
from ..players import UNNAMED_MATCH, Player, player_of, with_players
from .controls import unavailable_action, with_tags
from .round_log import RoundLog

# A saved match shows a change of colours only by its names, so it gets these if the players have none.
_STAND_INS = Player("Player 1"), Player("Player 2")


@attrs.frozen
class MatchLog:
    """The `rounds`, of which the one at `index` is open. It is immutable: each method gives a new one.

    A name belongs to a player, not to a colour, so it holds in every round.
    """

    rounds: tuple[RoundLog, ...]
    index: int = 0

    @staticmethod
    def new(starter: Color, rules: Rules, tags: Mapping[str, str]) -> MatchLog:
        return MatchLog((RoundLog(Record.of_log(starter, (), tags, rules)),))

    @staticmethod
    def resumed(rounds: Sequence[RoundLog]) -> MatchLog:
        """Raises ValueError unless they are the rounds of one match, and the last begins on an empty table."""
        board, found = Scoreboard(), list[RoundLog]()
        for each in rounds:
            match, own = rounds[0].record.tags.get("Match"), each.record.tags.get("Match")
            belongs = own == match or (own is None and board.standing.winner)
            if found and (match is None or not belongs):
                raise Refusal(phrase("log.not-resumed"))
            board = board.after(each.record.tags, each.record.score)
            found.append(attrs.evolve(each, is_swapped=board.is_swapped))
        if found[-1].record.start.cells:
            raise Refusal(phrase("log.not-resumed"))
        return MatchLog(tuple(found), len(found) - 1)

    @property
    def current(self) -> RoundLog:
        return self.rounds[self.index]

    @property
    def editable(self) -> list[int]:
        """The indexes of the rounds that begin on an empty table."""
        return [index for index, each in enumerate(self.rounds) if not each.record.start.cells]

    @property
    def waiting_count(self) -> int:
        """How many moves are waiting, in all rounds."""
        return sum(len(each.waiting) for each in self.rounds)

    @cached_property
    def records(self) -> tuple[Record, ...]:
        """The rounds as they are saved.

        A correction can decide the match before its last round. The later ones then lose their Match tag.
        """
        first, board, records = self.rounds[0], Scoreboard(), []
        match = {"Match": first.record.tags.get("Match", UNNAMED_MATCH)} if len(self.rounds) > 1 else {}
        has_swapped = any(each.is_swapped != first.is_swapped for each in self.rounds)
        for each in self.rounds:
            tags = {**match, **each.saved.tags}
            if has_swapped and not any(player.name.strip() for player in self.players(each).values()):
                stand_ins = _STAND_INS if each.is_swapped == first.is_swapped else _STAND_INS[::-1]
                tags = with_players(tags, dict(zip(Color, stand_ins, strict=True)))
            if board.standing.winner:
                del tags["Match"]
            records.append(with_tags(each.saved, tags))
            board = board.after(tags, each.saved.score)
        return tuple(records)

    def with_current(self, log: RoundLog) -> MatchLog:
        return MatchLog((*self.rounds[: self.index], log, *self.rounds[self.index + 1 :]), self.index)

    def opened(self, index: int) -> MatchLog:
        if index not in self.editable:
            raise unavailable_action()
        return MatchLog(self.rounds, index)

    @property
    def can_undo(self) -> bool:
        record = self.current.record
        return bool(record.moves or record.score) or (
            self.index == len(self.rounds) - 1 and self.index - 1 in self.editable
        )

    def undo(self) -> MatchLog:
        """Remove the open round's last entry, or the last round if it has none. Raises ValueError if it cannot."""
        record = self.current.record
        if self.can_undo and not (record.moves or record.score):
            return MatchLog(self.rounds[:-1], self.index - 1)
        return self.with_current(self.current.undo())

    def next_round(self) -> MatchLog:
        """Open the following round, or add one. Raises ValueError if this has no result, or the match is decided."""
        if later := [index for index in self.editable if index > self.index]:
            return self.opened(later[0])
        last = self.current
        if not last.saved.score:
            raise Refusal(phrase("match.round-open"))
        dealt = MatchRecord(self.records).next_round().records[-1]
        record = Record.of_log(
            dealt.start.mover, (), with_players(dealt.tags, self.players(last)), dealt.rules
        )
        rounds = (*self.rounds[:-1], last.without_waiting(), RoundLog(record, is_swapped=last.is_swapped))
        return MatchLog(rounds, len(self.rounds))

    def tagged(self, name: str, value: str) -> MatchLog:
        """With that tag in every round, or in none if the value is blank."""

        def tags(log: RoundLog) -> dict[str, str]:
            return {
                key: text
                for key, text in {**log.record.tags, name: value}.items()
                if text.strip() or key != name
            }

        return MatchLog(tuple(each.tagged(tags(each)) for each in self.rounds), self.index)

    def players(self, log: RoundLog) -> dict[Color, Player]:
        """A round's players. If it does not name one, another round may."""

        def player(color: Color) -> Player:
            found = (
                player_of(each.record.tags, _same_player(color, log, each)) for each in (log, *self.rounds)
            )
            return next((each for each in found if each.name), Player())

        return {color: player(color) for color in Color}

    def renamed(self, color: Color, name: str) -> MatchLog:
        """Rename the open round's player of that colour, in every round. The opponent's name changes colours."""
        players = self.players(self.current)
        if name == players[color].name:
            return self
        if len(self.rounds) > 1 and name and name == players[color.opponent].name:
            return self.swapped()

        def rename(log: RoundLog) -> RoundLog:
            theirs, seat = self.players(log), _same_player(color, self.current, log)
            new = {**theirs, seat: Player(name)} if theirs[seat] == players[color] else theirs
            return log.tagged(with_players(log.record.tags, new))

        return MatchLog(tuple(map(rename, self.rounds)), self.index)

    def swapped(self) -> MatchLog:
        """The players change colours in the open round. Before its first card, the same player is still to start."""
        named = [each.tagged(with_players(each.record.tags, self.players(each))) for each in self.rounds]
        log, players = named[self.index], self.players(self.current)
        log = log.tagged(with_players(log.record.tags, {color: players[color.opponent] for color in Color}))
        if not (log.record.moves or log.record.score or log.waiting):
            log = log.started_by(log.record.start.mover.opponent)
        return MatchLog(tuple(named), self.index).with_current(
            attrs.evolve(log, is_swapped=not log.is_swapped)
        )


def _same_player(color: Color, one: RoundLog, other: RoundLog) -> Color:
    """The colour in the `other` round of whoever has `color` in this `one`."""
    return color if one.is_swapped == other.is_swapped else color.opponent
