"""apsaras mine"""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import click

import notation
from apsaras_core import Position, search

from .. import _input
from .. import _output
from .._workers import in_parallel, jobs_option


def _puzzles_in(turns: int, game: tuple[str, tuple[Position, ...]]) -> tuple[str, list[search.Puzzle]]:
    source, positions = game
    return source, list(search.mine(positions, turns))


def _as_record(puzzle: search.Puzzle, number: int, source: str) -> notation.Record:
    tags = {
        "Event": f"Puzzle {puzzle.goal.turns}.{number}",
        "Source": source,
        "Position": notation.format_position(puzzle.view, multiline=True),
        "Goal": str(puzzle.goal),
        "Themes": ", ".join(puzzle.themes or ["plain"]),
    }
    return notation.Record(puzzle.view, puzzle.line, tags)


@click.command()
@_input.files_argument
@click.option(
    "--turns", metavar="N", type=click.IntRange(1, 9), required=True, help='Find "wins in N" puzzles.'
)
@_input.encoding_option
@jobs_option
def mine(paths: tuple[str, ...], turns: int, encoding: str | None, jobs: int | None) -> None:
    """Find sound puzzles in the main lines of records, and print each once.

    \b
    Example:
      apsaras mine games.aps --turns 2 > puzzles.aps
    """
    reader = _input.Reader(encoding)

    def games() -> Iterator[tuple[str, tuple[Position, ...]]]:
        for file in reader.files(paths):
            for entry in reader.entries(file):
                if entry.record:
                    yield f"{notation.printable(Path(file).name)}, record {entry.number}", entry.record.states

    found: set[Position] = set()
    with _output.progress("mining", None) as advance:
        for source, puzzles in in_parallel(partial(_puzzles_in, turns), games(), jobs):
            for puzzle in puzzles:
                if puzzle.view not in found:
                    _output.emit(
                        "\n" * bool(found) + notation.dumps(_as_record(puzzle, len(found) + 1, source))
                    )
                    found.add(puzzle.view)
            advance(1)
    _output.tell(f"found {_output.counted(len(found), 'puzzle')}")
    reader.finish()
