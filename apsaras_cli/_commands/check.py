"""apsaras check"""

from __future__ import annotations

from itertools import groupby

import click

import notation
from notation import printable

from .. import _input, _options
from .._messages import language, translate
from .._output import about, print_json, print_result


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
        **({"standing": notation.to_json(entry.standing)} if entry.standing else {}),
        "errors": [
            {"line": each.line, "column": each.column, "code": each.code, "message": each.message}
            for each in entry.errors
        ],
    }


def _summary(entry: notation.Entry) -> str:
    record = entry.record
    if record is None:
        return translate("check.bad", line=entry.errors[0].line)
    ending = [notation.word(record.termination, language())] if record.termination else []
    plies = translate("plies", count=len(record.moves))
    return translate("check.ok", plies=plies, result=" ".join([*ending, record.result]))


@click.command()
@_options.files
@_options.as_json
@_options.encoding
def check(paths: tuple[str, ...], as_json: bool, encoding: str | None) -> None:
    reader = _input.Reader(encoding)
    total = bad = 0
    for file in reader.files(paths):
        for match, entries in groupby(reader.entries(file), lambda entry: entry.tags.get("Match")):
            for entry in entries:
                total, bad = total + 1, bad + (not entry.ok)
                if as_json:
                    print_json(_as_json(file, entry))
                else:
                    print_result(about(file, _summary(entry), entry.number))
            if match is not None and entry.scoreboard and not as_json:
                standing = notation.word(entry.scoreboard, language())
                print_result(about(file, translate("check.match", match=printable(match), standing=standing)))
    if not as_json:
        print_result(
            translate(
                "check.some-bad" if bad else "check.all-good",
                records=translate("records", count=total),
                bad=bad,
            )
        )
    reader.exit_if_failed()
