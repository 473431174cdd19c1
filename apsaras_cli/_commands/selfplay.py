"""apsaras selfplay"""

from __future__ import annotations

import os
from dataclasses import dataclass

import click

import notation
from apsaras_core import Color, Match, Rules, new_round, search

from .. import _input
from .. import _output
from .._workers import in_parallel, jobs_option

_MOST_ROUNDS = 100  # of one match: draws and capped rounds could go on for ever


@dataclass(frozen=True)
class _Series:
    """What all games of one selfplay call share. Each game's seeds come from `seed` and its number."""

    seed: str
    red: str
    blue: str
    rules: Rules
    max_plies: int

    def _play(self, name: str, starter: Color, tags: dict[str, str]) -> notation.Record:
        seed = f"{self.seed}/{name}"
        start = new_round(seed=seed, starter=starter, rules=self.rules)
        red, blue = search.bot(self.red, f"{seed}/red"), search.bot(self.blue, f"{seed}/blue")
        moves = search.play_round(start, red, blue, max_plies=self.max_plies)
        return notation.Record(
            start, moves, {"Event": "Self-play", **tags, "Red": self.red, "Blue": self.blue}
        )

    def round(self, number: int) -> list[notation.Record]:
        return [self._play(str(number), Color.RED if number % 2 else Color.BLUE, {"Round": str(number)})]

    def match(self, number: int) -> list[notation.Record]:
        match, starter, records = Match(), Color.RED if number % 2 else Color.BLUE, list[notation.Record]()
        while not match.winner and len(records) < _MOST_ROUNDS:
            tags = {"Match": f"Match {number}", "Round": str(len(records) + 1)}
            records.append(self._play(f"{number}.{tags['Round']}", starter, tags))
            match = match.after(records[-1].score) if records[-1].score else match
            starter = starter.opponent
        return records


@click.command()
@click.option(
    "--games", metavar="N", type=click.IntRange(1, 99_999), default=1, help="How many rounds to play."
)
@click.option("--seed", metavar="S", type=int, help="The same seed gives the same records.")
@click.option("--red", type=click.Choice(search.BOTS), default="strong", show_default=True)
@click.option("--blue", type=click.Choice(search.BOTS), default="strong", show_default=True)
@click.option("--match", "matches", is_flag=True, help="Play N whole matches instead of N rounds.")
@click.option(
    "--max-plies",
    metavar="N",
    type=click.IntRange(1, 20_000),
    default=300,
    show_default=True,
    help="Record a round as unfinished after this many moves.",
)
@_input.rules_option
@_input.encoding_option
@jobs_option
def selfplay(
    games: int,
    seed: int | None,
    red: str,
    blue: str,
    matches: bool,
    max_plies: int,
    rules_file: str | None,
    encoding: str | None,
    jobs: int | None,
) -> None:
    """Let two bots play, taking turns to start, and print the records.

    \b
    Example:
      apsaras selfplay --games 10 --seed 1 --blue greedy > games.aps
    """
    rules = _input.rules_from(rules_file, encoding)
    series = _Series(os.urandom(16).hex() if seed is None else str(seed), red, blue, rules, max_plies)
    played = in_parallel(
        series.match if matches else series.round, range(1, games + 1), 1 if games == 1 else jobs
    )
    with _output.progress("playing", games) as advance:
        for index, records in enumerate(played):
            _output.emit("\n" * (index > 0) + notation.dumps(records))
            advance(1)
