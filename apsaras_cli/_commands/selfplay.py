"""apsaras selfplay"""

from __future__ import annotations

import os
from dataclasses import dataclass

import click

import notation
from apsaras_core import Color, Rules, new_round, search

from .. import _input, _options, _output
from .._destination import results_to
from .._messages import translate
from .._workers import in_parallel

_MAX_ROUNDS = 100  # per match, which draws and unfinished rounds could otherwise prolong for ever


@dataclass(frozen=True)
class _Player:
    """A bot, and how many cards it is to lay face down if that is not its own choice."""

    name: search.BotName
    hide: int | None = None

    def __str__(self) -> str:
        return self.name if self.hide is None else f"{self.name}:hide={self.hide}"

    def seeded(self, seed: str) -> search.Player:
        return search.bot(self.name, seed, hide=self.hide)


def _parse_player(context: click.Context, parameter: click.Parameter, text: str) -> _Player:
    players = (_Player(name, hide) for name in search.BOTS for hide in (None, 0, 1, 2))
    if player := next((each for each in players if str(each) == text), None):
        return player
    raise click.BadParameter(
        translate("selfplay.no-such-player", given=notation.printable(text), bots=search.BOTS)
    )


@dataclass(frozen=True)
class _Series:
    """What all games of one selfplay call share. Each game's seeds come from `seed` and its number."""

    seed: str
    red: _Player
    blue: _Player
    rules: Rules
    max_plies: int

    def _play(self, name: str, starter: Color, tags: dict[str, str]) -> notation.Record:
        seed = f"{self.seed}/{name}"
        start = new_round(seed=seed, starter=starter, rules=self.rules)
        red, blue = self.red.seeded(f"{seed}/red"), self.blue.seeded(f"{seed}/blue")
        moves = search.play_round(start, red, blue, max_plies=self.max_plies)
        return notation.Record(
            start, moves, {"Event": "Self-play", **tags, "Red": str(self.red), "Blue": str(self.blue)}
        )

    def round(self, number: int) -> list[notation.Record]:
        return [self._play(str(number), Color.RED if number % 2 else Color.BLUE, {"Round": str(number)})]

    def match(self, number: int) -> list[notation.Record]:
        scoreboard, starter, records = (
            notation.Scoreboard(),
            Color.RED if number % 2 else Color.BLUE,
            list[notation.Record](),
        )
        while not scoreboard.standing.winner and len(records) < _MAX_ROUNDS:
            tags = {"Match": f"Match {number}", "Round": str(len(records) + 1)}
            records.append(self._play(f"{number}.{tags['Round']}", starter, tags))
            scoreboard, starter = scoreboard.after(tags, records[-1].score), starter.opponent
        return records


@click.command()
@click.option("--games", metavar="N", type=click.IntRange(1, 99_999), default=1)
@click.option("--seed", metavar="S", type=int)
@click.option("--red", metavar="BOT", callback=_parse_player, default="strong", show_default=True)
@click.option("--blue", metavar="BOT", callback=_parse_player, default="strong", show_default=True)
@click.option("--match", "matches", is_flag=True)
@click.option("--max-plies", metavar="N", type=click.IntRange(1, 20_000), default=300, show_default=True)
@_options.rules
@_options.words
@_options.encoding
@_options.jobs
@_options.output
@_options.force
def selfplay(
    games: int,
    seed: int | None,
    red: _Player,
    blue: _Player,
    matches: bool,
    max_plies: int,
    rules_file: str | None,
    words: notation.Language,
    encoding: str | None,
    jobs: int | None,
    output: str | None,
    force: bool,
) -> None:
    rules = _input.rules_from(rules_file, encoding)
    series = _Series(os.urandom(16).hex() if seed is None else str(seed), red, blue, rules, max_plies)
    played = in_parallel(
        series.match if matches else series.round, range(1, games + 1), 1 if games == 1 else jobs
    )
    with (
        results_to(output, force, [rules_file], keep_partial=True),
        _output.progress(translate("selfplay.progress"), games) as advance,
    ):
        for index, records in enumerate(played):
            _output.print_notation("\n" * (index > 0) + notation.dumps(records, words=words))
            advance(1)
