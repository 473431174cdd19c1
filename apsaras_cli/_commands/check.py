"""apsaras check"""

from __future__ import annotations

from itertools import groupby

import click

import notation
from apsaras_core import Color, Match
from notation import printable

from .. import _input
from .._output import counted, say, say_json


def _as_json(file: str, entry: notation.Entry) -> dict[str, object]:
    record = entry.record
    return {
        "file": file,
        "record": entry.number,
        "ok": entry.ok,
        "tags": dict(entry.tags),
        "plies": len(record.moves) if record else None,
        "position": notation.format_position(record.final) if record else None,
        "result": record.result if record else None,
        "errors": [
            {"line": each.line, "column": each.column, "code": each.code, "message": each.message}
            for each in entry.errors
        ],
    }


def _verdict(entry: notation.Entry) -> str:
    if entry.record is None:
        return f"error on line {entry.errors[0].line}"
    return f"ok, {counted(len(entry.record.moves), 'ply')}, {entry.record.result}"


def _standing(match: Match) -> str:
    points = "-".join(str(match.points(color)) for color in Color)
    rounds = "-".join(str(match.rounds_won(color)) for color in Color)
    state = f"{match.winner} wins" if match.winner else "undecided"
    return f"{state} after {counted(match.rounds, 'round')}: points {points}, rounds won {rounds}"


@click.command()
@_input.files_argument
@_input.json_option
@_input.encoding_option
def check(paths: tuple[str, ...], as_json: bool, encoding: str | None) -> None:
    """Replay every record, and report each bad one and each match's standing.

    A folder stands for its .aps files, and - for standard input.

    \b
    Example:
      apsaras check friday.aps
    """
    reader = _input.Reader(encoding)
    total = bad = 0
    for file in reader.files(paths):
        for match, entries in groupby(reader.entries(file), lambda entry: entry.tags.get("Match")):
            for entry in entries:
                total, bad = total + 1, bad + (not entry.ok)
                if as_json:
                    say_json(_as_json(file, entry))
                else:
                    say(f"{printable(file)}: record {entry.number}: {_verdict(entry)}")
            if match is not None and entry.standing and not as_json:
                say(f'{printable(file)}: match "{printable(match)}": {_standing(entry.standing)}')
    if not as_json:
        say(f"{counted(total, 'record')}, {f'{bad:,} bad' if bad else 'none bad'}")
    reader.finish()
