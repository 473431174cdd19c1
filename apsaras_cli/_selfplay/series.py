"""The games of one run: who sits where, with which cards."""

from __future__ import annotations

from contextlib import ExitStack
from dataclasses import dataclass

import notation
from apsaras_core import Color, Rules, new_round

from .referee import Player, play_round

_MAX_ROUNDS = 100  # per match, which draws and unfinished rounds could otherwise prolong for ever


@dataclass(frozen=True, kw_only=True)
class Series:
    """A game is a round or a match. Its deals and its bots' seeds come from `seed` and its number, from 1."""

    seed: str
    players: dict[Color, Player]
    """Each by the colour that it has in the first game."""
    swap: bool
    rules: Rules
    max_plies: int
    seconds: float
    lang: notation.Language

    @property
    def has_one_player(self) -> bool:
        """Whether a bot plays against itself."""
        return self.players[Color.RED].name == self.players[Color.BLUE].name

    def first_colors(self, game: int) -> dict[Color, Color]:
        """For each colour in that game, its player's key in `players`."""
        is_swapped = self.swap and game % 2 == 0
        return {color: color.opponent if is_swapped else color for color in Color}

    def _deal(self, game: int) -> tuple[str, Color]:
        """The seed and the starter. With `swap`, each two games share them."""
        number = (game + 1) // 2 if self.swap else game
        return f"{self.seed}/{number}", Color.RED if number % 2 else Color.BLUE

    def _play(self, game: int, seed: str, starter: Color, tags: dict[str, str]) -> notation.Record:
        start, seats = new_round(seed=seed, starter=starter, rules=self.rules), self.first_colors(game)
        names = {color.title(): self.players[key].name for color, key in seats.items()}
        with ExitStack() as stack:
            players = {
                color: stack.enter_context(self.players[key].for_round(f"{seed}/{key}", self.seconds))
                for color, key in seats.items()
            }
            return play_round(
                start, players, {"Event": "Self-play", **tags, **names}, self.max_plies, self.lang
            )

    def round(self, game: int) -> list[notation.Record]:
        return [self._play(game, *self._deal(game), {"Round": str(game)})]

    def match(self, game: int) -> list[notation.Record]:
        seed, starter = self._deal(game)
        scoreboard, records = notation.Scoreboard(), list[notation.Record]()
        while not scoreboard.standing.winner and len(records) < _MAX_ROUNDS:
            tags = {"Match": f"Match {game}", "Round": str(len(records) + 1)}
            records.append(self._play(game, f"{seed}.{tags['Round']}", starter, tags))
            scoreboard, starter = scoreboard.after(tags, records[-1].score), starter.opponent
        return records
