"""apsaras site"""

from __future__ import annotations

import os
from pathlib import Path

import click

import notation
from apsaras_core.messages import as_phrase

from .. import _input, _options, _output
from .._destination import unused_name
from .._messages import language, stated_language, translate


def _public_name(file: str, given: str, taken: dict[str, list[notation.Record]]) -> str:
    """A file's path from the last part of the argument that led to it. Nothing above that is published."""
    top = Path(given).name.strip(".") and Path(given).name
    name = Path("records.aps") if file == _input.STDIN else Path(top, Path(file).relative_to(given))
    return unused_name(name, lambda each: each.as_posix() in taken).as_posix()


@click.command()
@click.argument("folder", type=_options.FOLDER)
@_options.optional_files
@click.option("--runtime", metavar="DIR", type=_options.FOLDER)
@_options.encoding
def site(folder: str, paths: tuple[str, ...], runtime: str | None, encoding: str | None) -> None:
    import replay_viewer

    if runtime is None:
        raise click.UsageError(translate("site.no-runtime"))
    reader, files, seen = _input.Reader(encoding), dict[str, list[notation.Record]](), set[str]()
    for given in paths:
        for file in reader.files([given]):
            if os.path.realpath(file) not in seen:
                seen.add(os.path.realpath(file))
                records = [each.record for each in reader.entries(file) if each.record]
                files[_public_name(file, given, files)] = records
    if reader.failed:
        _output.print_notice(translate("site.errors"))
    reader.exit_if_failed()
    try:
        replay_viewer.write_site(folder, runtime, files, lang=stated_language())
    except ValueError as error:
        raise click.UsageError(notation.printable(as_phrase(error).text(language()))) from None
    if not files:
        _output.print_notice(translate("site.examples"))
    for name, records in files.items():
        _output.print_notice(_output.about(name, translate("records", count=len(records))))
    _output.print_notice(translate("site.written", folder=notation.printable(folder)))
