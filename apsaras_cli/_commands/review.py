"""apsaras review"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial

import click

import notation
from apsaras_core import Color

from .. import _input, _options, _output
from .._destination import results_to
from .._messages import language, translate
from .._workers import count_tasks, in_parallel

# A file, a record's number in it, the record, which is None if it has an error, and the only colour to review.
_Round = tuple[str, int, notation.Record | None, Color | None]
_Reviewed = tuple[str, int, notation.ReviewedRecord | None]


def _review_round(
    turns: int,
    lang: notation.Language,
    round_: _Round,
    progress: Callable[[int, int | None], None] | None = None,
) -> _Reviewed:
    file, number, record, color = round_
    if record is None:
        return file, number, None
    return file, number, notation.review(record, turns, lang=lang, color=color, progress=progress)


def _rounds(reader: _input.Reader, paths: Iterable[str]) -> Iterator[_Round]:
    for file, entry in reader.entries_of_all(paths):
        if colors := reader.colors_wanted(entry):
            yield file, entry.number, entry.record, colors[0] if len(colors) == 1 else None
    reader.exit_if_player_is_missing()


def _review_all(given: Iterable[_Round], turns: int, jobs: int | None) -> Iterator[_Reviewed]:
    """Review each round. The progress bar counts rounds, or turns if there is only one round."""
    rounds, total = count_tasks(given)
    with _output.progress_bar(translate("review.progress"), total) as progress:
        if total == 1:
            yield _review_round(turns, language(), next(rounds), progress)
            return
        for done, result in enumerate(
            in_parallel(partial(_review_round, turns, language()), rounds, jobs), 1
        ):
            yield result
            progress(done, total)


@click.command()
@_options.files
@click.option("--turns", metavar="N", type=click.IntRange(1, 6), default=3)
@click.option("--remove", is_flag=True)
@_options.player
@_options.as_json
@_options.words
@_options.encoding
@_options.jobs
@_options.output
@_options.force
def review(
    paths: tuple[str, ...],
    turns: int,
    remove: bool,
    player: str | None,
    as_json: bool,
    words: notation.Language,
    encoding: str | None,
    jobs: int | None,
    output: str | None,
    force: bool,
) -> None:
    if remove and as_json:
        raise click.UsageError(translate("review.remove-and-json"))
    reader, writer = _input.Reader(encoding, player), notation.Writer(_output.print_notation, words=words)
    rounds = _rounds(reader, paths)
    with results_to(output, force, paths, keep_partial=True, had_errors=lambda: reader.failed):
        if remove:
            for record in filter(None, (record for _, _, record, _ in rounds)):
                writer.add(notation.without_review(record))
        elif as_json:
            for file, number, reviewed in _review_all(rounds, turns, jobs):
                _output.print_json(
                    {"file": file, "record": number, "turns": reviewed and reviewed.turns_json()}
                )
        else:
            for reviewed in filter(None, (each for _, _, each in _review_all(rounds, turns, jobs))):
                writer.add(reviewed.record)
    if not as_json:
        reader.warn_of_bad_records()
    reader.exit_if_failed()
