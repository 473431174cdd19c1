"""apsaras selfplay"""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import closing

import attrs
import click

import notation
from apsaras_core import Color

from .. import _input, _options, _output
from .._destination import results_to
from .._json_lines import MAX_SECONDS
from .._messages import language, phrase, translate
from .._selfplay import command_player
from .._selfplay.players import parse_player
from .._selfplay.referee import CannotStart, Player
from .._selfplay.series import Series
from .._tables import pair_rows, rounds_text, table
from .._workers import in_parallel

_MAX_FAILED_STARTS = 10

_Games = Iterator[list[notation.Record]]


def _check_seconds(context: click.Context, parameter: click.Parameter, seconds: float) -> float:
    if not 0 < seconds <= MAX_SECONDS:
        raise click.BadParameter(translate("selfplay.seconds", most=MAX_SECONDS))
    return seconds


def _crashed_at_once(record: notation.Record) -> bool:
    """Whether a player crashed instead of making its first move."""
    return record.tags.get("Termination") == "crash" and len(record.moves) < len(Color)


def _once_started(games: _Games) -> _Games:
    """The games, held back until both players are known to run.

    A program that only reports a syntax error and ends has in effect not started.
    """
    held = []
    for records in games:
        held.append(records)
        if not all(map(_crashed_at_once, records)):
            break
        if len(held) > _MAX_FAILED_STARTS:
            last = records[-1]
            why = phrase("selfplay.never-moved", count=len(held), last=last.line.after[0])
            raise CannotStart(last.tags[last.final.mover.title()], why)
    yield from held
    yield from games


def _warn_of_forfeit(record: notation.Record, game: int) -> None:
    key = "selfplay.in-match" if "Match" in record.tags else "selfplay.in-round"
    _output.warn(translate(key, match=game, round=record.tags["Round"], what=record.line.after[0]))


def _with_distinct_names(record: notation.Record, series: Series, game: int) -> notation.Record:
    """Statistics go by name, and so could not tell a player from itself."""
    if not series.has_one_player:
        return record
    names = {
        color.title(): f"{record.tags[color.title()]} #{1 if first is Color.RED else 2}"
        for color, first in series.first_colors(game).items()
    }
    return attrs.evolve(record, tags={**record.tags, **names})


def _printed(
    games: _Games, series: Series, total: int, words: notation.Language
) -> Iterator[notation.Record]:
    """Prints each record as it comes, and passes it on for the summary."""
    writer = notation.Writer(_output.print_notation, words=words)
    with _output.progress(translate("selfplay.progress"), total) as advance:
        for game, records in enumerate(games, 1):
            for record in records:
                writer.add(record)
                if record.termination:
                    _warn_of_forfeit(record, game)
                yield _with_distinct_names(record, series, game)
            advance(1)


def _cannot_start(error: CannotStart) -> click.ClickException:
    why = error.why
    if isinstance(why, OSError):
        why = phrase("selfplay.not-run", why=_output.os_error_text(why))
    message = translate("selfplay.cannot-start", player=error.player, why=why)
    return click.UsageError(notation.printable(message))


@click.command()
@click.option("--games", metavar="N", type=click.IntRange(1, 99_999), default=1)
@click.option("--seed", metavar="S", type=int)
@click.option("--red", metavar="PLAYER", callback=parse_player, default="strong", show_default=True)
@click.option("--blue", metavar="PLAYER", callback=parse_player, default="strong", show_default=True)
@click.option("--swap", is_flag=True)
@click.option("--seconds", metavar="S", type=float, callback=_check_seconds, default=10, show_default=True)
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
    red: Player,
    blue: Player,
    swap: bool,
    seconds: float,
    matches: bool,
    max_plies: int,
    rules_file: str | None,
    words: notation.Language,
    encoding: str | None,
    jobs: int | None,
    output: str | None,
    force: bool,
) -> None:
    series = Series(
        seed=os.urandom(16).hex() if seed is None else str(seed),
        players={Color.RED: red, Color.BLUE: blue},
        swap=swap,
        rules=_input.rules_from(rules_file, encoding),
        max_plies=max_plies,
        seconds=seconds,
        lang=language(),
    )
    if swap and games % 2:
        _output.warn(translate("selfplay.odd-swap"))
    play, jobs = series.match if matches else series.round, 1 if games == 1 else jobs
    played = in_parallel(play, range(1, games + 1), jobs, clean_up=command_player.kill_all)
    try:
        with results_to(output, force, [rules_file], keep_partial=True), closing(played):
            found = notation.stats(_printed(_once_started(played), series, games, words))
    except CannotStart as error:
        raise _cannot_start(error) from None
    if found.rounds > 1 or not series.has_one_player:
        _output.print_notice(
            "\n".join([rounds_text(found), *(table(pair_rows(found)) if found.pairs else ())])
        )
