"""apsaras solve"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby

import click

import notation
from apsaras_core import Goal, Position, search

from .. import _input, _options, _output
from .._destination import results_to
from .._messages import language, translate
from .._output import about, print_json, print_notice, print_result
from .._solutions import flaw_phrase, key_texts, move_texts, solution_json

_UNSOLVED_JSON = dict.fromkeys(("sound", "keys", "shortest", "duals", "difficulty", "themes"))


def _report_lines(
    start: Position, goal: Goal, solution: search.Solution, words: notation.Language
) -> Iterator[str]:
    keys = key_texts(start, solution, words)
    verdict = solution.stopped or ("sound" if solution.sound else "unsound")
    yield translate(f"solve.{verdict}", goal=notation.word(goal, language()))
    if keys:
        yield translate(
            "solve.keys" if solution.finished else "solve.keys-so-far", keys=keys, count=len(keys)
        )
    if solution.shortest:
        yield translate("solve.shortest", turns=solution.shortest)
    if solution.line:
        yield translate("solve.line", line=move_texts(start, solution.line, words))
    yield from (flaw_phrase(start, goal, flaw, words).text(language()) for flaw in solution.flaws)
    if solution.sound:
        lines = [move_texts(start, dual, words) for dual in solution.duals]
        for line, duals in groupby(lines, lambda dual: dual[:-1]):
            yield translate("solve.duals", line=line, moves=[dual[-1] for dual in duals])
        yield translate(
            "solve.grade",
            difficulty=solution.difficulty,
            themes=solution.themes or [translate("solve.plain")],
        )


def _warnings(record: notation.Record, seconds: float | None, words: notation.Language) -> Iterator[str]:
    for visit, miss in notation.failing_variations(record, seconds):
        line = move_texts(visit.before.view(visit.before.mover), miss.line, words)
        yield translate(
            "solve.variation", number=sum(visit.path[::2]) // 2 + 1, line=line, why=miss.text(language())
        )


def _puzzles(reader: _input.Reader, paths: tuple[str, ...]) -> Iterator[tuple[str, notation.Entry]]:
    """The entries with a goal, and those with an error, which may have been meant as puzzles."""
    has_any = False
    for file in reader.files(paths):
        for entry in reader.entries(file):
            if entry.record and not entry.record.goal:
                print_notice(about(file, translate("solve.no-goal"), entry.number))
            else:
                has_any = True
                yield file, entry
    if not has_any and not reader.failed:
        reader.fail(translate("solve.no-puzzle"))


@click.command()
@_options.files
@_options.as_json
@click.option("--full", is_flag=True)
@_options.seconds
@_options.words
@_options.encoding
@_options.output
@_options.force
def solve(
    paths: tuple[str, ...],
    as_json: bool,
    full: bool,
    seconds: float | None,
    words: notation.Language,
    encoding: str | None,
    output: str | None,
    force: bool,
) -> None:
    if as_json and full:
        raise click.UsageError(translate("solve.full-and-json"))
    reader, writer = _input.Reader(encoding), notation.Writer(_output.print_notation, words=words)
    with (
        results_to(output, force, paths, keep_partial=True, had_errors=lambda: reader.failed),
        _output.progress_bar(translate("solve.progress")) as progress,
    ):
        for file, entry in _puzzles(reader, paths):
            record, answer = entry.record, _UNSOLVED_JSON
            if record and record.goal:
                goal, start = record.goal, record.goal.solver_view(record.start)
                solution = search.solve(
                    start, goal, seconds, line=record.moves, grade=True, full=full, progress=progress
                )
                report = about(file, "\n  ".join(_report_lines(start, goal, solution, words)), entry.number)
                reader.failed |= not solution.sound
                if full:
                    writer.add(notation.with_full_solution(record, solution, language()))
                if not as_json and not (full and solution.sound):
                    (print_notice if full else print_result)(report)
                if solution.finished:
                    answer = solution_json(start, solution)
                    for warning in _warnings(record, seconds, words):
                        _output.warn(about(file, warning, entry.number))
            if as_json:
                print_json({"file": file, "record": entry.number, **answer})
    if full:
        reader.warn_of_bad_records()
    reader.exit_if_failed()
