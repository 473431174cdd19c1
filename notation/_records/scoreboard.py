"""The standing of a recorded match. All code that shows or checks a standing gets it from here."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import reduce

import attrs

from apsaras_core import Color, Match, Score
from apsaras_core.messages import Language, Phrase, check_language

from .._messages import phrase
from .._text.normalising import spelling
from .._text.terminal import excerpt
from .._write.sentences import standing_phrase
from .record import Record

_MAX_ROUNDS_LISTED = 10


@attrs.frozen
class Scoreboard:
    """A match's standing by player. Start from `Scoreboard()`, and add each round's tags and score with `after`.

    Players who change colours keep their points, so `standing` and `names` are in the first round's colours.

    >>> board = Scoreboard().after({"Red": "甲", "Blue": "乙"}, Score(3, 0))
    >>> board = board.after({"Red": "乙", "Blue": "甲"}, Score(3, 0))
    >>> board.standing.points(Color.RED), board.standing.points(Color.BLUE), board.is_swapped
    (3, 3, True)
    """

    standing: Match = attrs.Factory(Match)
    names: tuple[str | None, str | None] = (None, None)
    """The names of the red and the blue player."""
    rounds: int = 0
    """The number of rounds, counted or not."""
    uncounted: tuple[int, ...] = ()
    """The rounds, from 1, that have no result."""
    is_swapped: bool = False
    """Whether the latest round was played with the first round's colours swapped."""
    ever_swapped: bool = False
    """Whether any round was played with swapped colours."""

    @staticmethod
    def of(records: Iterable[Record]) -> Scoreboard:
        """The scoreboard after these rounds of one match."""
        return reduce(lambda board, record: board.after(record.tags, record.score), records, Scoreboard())

    def after(self, tags: Mapping[str, str], score: Score | None) -> Scoreboard:
        """The scoreboard after one more round. `score` is None if the round has no result.

        Once the match is decided, further rounds change nothing.
        """
        if self.standing.winner:
            return self
        red, blue = (tags.get(color, "").strip() or None for color in ("Red", "Blue"))
        is_swapped = self._count_same_colors(blue, red) > self._count_same_colors(red, blue)
        if is_swapped:
            red, blue, score = blue, red, score and Score(score.blue, score.red)
        return Scoreboard(
            standing=self.standing.after(score) if score else self.standing,
            names=(self.names[0] or red, self.names[1] or blue),
            rounds=self.rounds + 1,
            uncounted=self.uncounted if score else (*self.uncounted, self.rounds + 1),
            is_swapped=is_swapped,
            ever_swapped=self.ever_swapped or is_swapped,
        )

    def verdict(self, lang: Language = "en", *, by_name: bool = False) -> str:
        """Who wins the match; empty while it goes on. `word` gives the whole standing.

        It names the winner's colour, unless the players have changed colours or it is asked for `by_name`.
        """
        check_language(lang)
        if not (color := self.standing.winner):
            return ""
        winner = _player(self, color) if by_name else winner_of(self)
        return phrase("standing.verdict", winner=winner).text(lang)

    def _count_same_colors(self, *players: str | None) -> int:
        """Given a round's red and blue player, how many of them had the same colour in the first round."""
        pairs = zip(self.names, players, strict=True)
        return sum(spelling(one) == spelling(other) for one, other in pairs if one and other)

    @property
    def phrase(self) -> Phrase:
        """What `word` says of it, for use in another message: the standing, with the players' names."""
        message = standing_phrase(self.standing, winner_of(self))
        if any(self.names):
            first, second = (_player(self, color) for color in Color)
            message = phrase("standing.players", standing=message, first=first, second=second)
        if self.uncounted:
            rounds: list[object] = [*self.uncounted[:_MAX_ROUNDS_LISTED]]
            if more := len(self.uncounted) - len(rounds):
                rounds.append(phrase("standing.more", count=more))
            message = phrase("standing.uncounted", standing=message, rounds=rounds, count=len(self.uncounted))
        return message


def latest_players(board: Scoreboard) -> tuple[str | None, str | None]:
    """Who played red and who blue in the latest round."""
    red, blue = board.names
    return (blue, red) if board.is_swapped else (red, blue)


def _player(board: Scoreboard, color: Color) -> object:
    name = board.names[color is Color.BLUE]
    return excerpt(name) if name else color


def winner_of(board: Scoreboard) -> object:
    """The winner's colour, or their name if the players have swapped colours, since a colour is then ambiguous."""
    winner = board.standing.winner
    return _player(board, winner) if winner and board.ever_swapped else winner


def players_of(tags: Mapping[str, str], board: Scoreboard | None) -> dict[Color, str | None]:
    """A round's players. `board` counts that round, and supplies from earlier ones a name that the tags omit."""
    earlier = latest_players(board or Scoreboard())
    return {
        color: tags.get(color.title(), "").strip() or name for color, name in zip(Color, earlier, strict=True)
    }


def colors_played(player: str, players: Mapping[Color, str | None]) -> tuple[Color, ...]:
    return tuple(
        color for color, name in players.items() if name and spelling(name) == spelling(player.strip())
    )
