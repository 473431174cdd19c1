"""apsaras fmt"""

from __future__ import annotations

import hashlib
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import IO

import click

import notation
from notation import printable

from .. import _input
from .. import _output
from .._replace import replace

_IN_MEMORY = 1 << 18


class _Formatter:
    """Writes records one after another, with a blank line between them."""

    def __init__(self, reader: _input.Reader, side: str | None, write: Callable[[str], object]) -> None:
        self._reader, self._side, self._write = reader, side, write
        self._gap = ""
        self.guessed = False

    def add(self, file: str, entries: Iterable[notation.Entry]) -> None:
        for entry in entries:
            self.guessed = self.guessed or any(each.code == "guessed-encoding" for each in entry.warnings)
            if entry.record is None:
                continue
            try:
                record = entry.record.seen_by(_input.SIDES[self._side]) if self._side else entry.record
                self._write(self._gap + notation.dumps(record))
                self._gap = "\n"
            except notation.NotationError as error:
                self._reader.fail(
                    f"{printable(file)}: record {entry.number}, once formatted: {error.message}"
                )


def _digest(stream: IO[bytes]) -> bytes:
    stream.seek(0)
    digest = hashlib.sha256()
    for chunk in iter(partial(stream.read, _IN_MEMORY), b""):
        digest.update(chunk)
    stream.seek(0)
    return digest.digest()


def _in_place(file: str, side: str | None, encoding: str | None, *, write: bool) -> bool:
    """Check or rewrite one file. Returns whether all is well with it now."""
    reader, name = _input.Reader(encoding), printable(file)
    with tempfile.SpooledTemporaryFile(_IN_MEMORY) as old, tempfile.SpooledTemporaryFile(_IN_MEMORY) as new:
        if file == _input.STDIN:
            shutil.copyfileobj(sys.stdin.buffer, old)
        else:
            with Path(file).open("rb") as stream:
                shutil.copyfileobj(stream, old)
        before = _digest(old)
        formatter = _Formatter(reader, side, lambda text: new.write(text.encode()))
        formatter.add(file, map(reader.report, reader.scan(file, old)))
        if reader.failed:
            _output.tell(f"{name}: has errors{', and is left as it was' if write else ''}")
            return False
        if _digest(new) == before:
            return True
        if not write:
            _output.say(f"{name}: is not in canonical form")
            return False
        if formatter.guessed:
            _output.error(
                f"{name}: left as it was, because its encoding is a guess; confirm it with --encoding"
            )
            return False
        with Path(file).open("rb") as stream:
            if _digest(stream) != before:
                _output.error(f"{name}: left as it was, because it changed while it was being read")
                return False
        replace(Path(file), new)
        _output.say(f"{name}: rewritten")
        return True


@click.command()
@_input.files_argument
@click.option(
    "--write", is_flag=True, help="Rewrite each file, unless it has an error or a guessed encoding."
)
@click.option("--check", is_flag=True, help="Only say which files are not in canonical form.")
@_input.side_option
@_input.encoding_option
def fmt(paths: tuple[str, ...], write: bool, check: bool, side: str | None, encoding: str | None) -> None:
    """Print records as canonical text in UTF-8, with every tag, comment, mark and variation.

    \b
    Examples:
      apsaras fmt --write games
      apsaras fmt --as blue adjourned.aps > for-blue.aps
    """
    if write and check:
        raise click.UsageError("use --write or --check, not both")
    if write and side:
        raise click.UsageError(
            "--write with --as would erase cards and comments; redirect to a new file instead"
        )
    if write and _input.STDIN in paths:
        raise click.UsageError("--write needs a file, not standard input")
    reader = _input.Reader(encoding)
    formatter = _Formatter(reader, side, _output.emit)
    for file in reader.files(paths):
        if not (write or check):
            formatter.add(file, reader.entries(file))
            continue
        try:
            reader.failed |= not _in_place(file, side, encoding, write=write)
        except OSError as problem:
            if not problem.filename:
                raise
            reader.fail(_output.reason(problem))
    reader.finish()
