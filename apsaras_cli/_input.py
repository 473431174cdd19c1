"""The arguments that commands share, and reading the files they name."""

from __future__ import annotations

import io
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import IO, Any

import click

import notation
from apsaras_core import STANDARD, Color, Rules

from . import _output

STDIN = "-"
SIDES = {"red": Color.RED, "blue": Color.BLUE, "onlooker": None}


def _known_encoding(context: click.Context, parameter: click.Parameter, name: str | None) -> str | None:
    try:
        notation.scan(io.BytesIO(), name)
    except LookupError:
        raise click.BadParameter(f"{name!a} is no text encoding; try gb18030, big5 or utf-16-le") from None
    return name


PATH = click.Path(exists=True, allow_dash=True)
ONE_FILE = click.Path(exists=True, allow_dash=True, dir_okay=False)

files_argument = click.argument("paths", metavar="FILE...", nargs=-1, required=True, type=PATH)
file_argument = click.argument("file", type=ONE_FILE)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each record.")
encoding_option = click.option(
    "--encoding",
    metavar="NAME",
    callback=_known_encoding,
    help="Read files in this encoding, without guessing.",
)
rules_option = click.option(
    "--rules", "rules_file", type=ONE_FILE, help="A file of Deck, Wheel, Range and Options tags."
)
side_option = click.option(
    "--as",
    "side",
    type=click.Choice(list(SIDES), case_sensitive=False),
    help="Leave out what that side may not know.",
)
record_option = click.option(
    "--record", "number", metavar="N", type=click.IntRange(min=1), help="Which record of the file, from 1."
)


class _Metered(io.RawIOBase):
    """Tells a progress bar how much of a stream has been read."""

    def __init__(self, stream: IO[bytes], name: str, advance: Callable[[int], None]) -> None:
        self._stream, self.name, self._advance = stream, name, advance

    def readinto(self, buffer: Any) -> int:
        data = self._stream.read(len(buffer))
        buffer[: len(data)] = data
        self._advance(len(data))
        return len(data)


class Reader:
    """Reads files for one command. It reports what is wrong with them, and remembers that it did."""

    def __init__(self, encoding: str | None) -> None:
        self._encoding = encoding
        self.failed = False

    def fail(self, message: str) -> None:
        self.failed = True
        _output.error(message)

    def finish(self) -> None:
        if self.failed:
            sys.exit(1)

    def files(self, paths: Iterable[str]) -> Iterator[str]:
        for path in paths:
            if path == STDIN or not Path(path).is_dir():
                yield path
            elif found := notation.find_files(path):
                yield from map(str, found)
            else:
                self.fail(f"{notation.printable(path)}: this folder has no .aps file")

    def scan(self, file: str, copy: IO[bytes] | None = None) -> Iterator[notation.Entry]:
        """The entries of a file, or of a `copy` of it, with nothing reported but a failure to read."""
        with ExitStack() as stack:
            try:
                stream = copy or (
                    sys.stdin.buffer if file == STDIN else stack.enter_context(Path(file).open("rb"))
                )
                size = None if file == STDIN else Path(file).stat().st_size
                advance = stack.enter_context(_output.progress(Path(file).name, size or None))
                metered: Any = _Metered(stream, file, advance)
                yield from notation.scan(metered, self._encoding)
            except OSError as problem:
                self.fail(f"{notation.printable(file)}: {problem.strerror or problem}")

    def report(self, entry: notation.Entry) -> notation.Entry:
        for finding in (*entry.warnings, *entry.errors):
            _output.tell(finding.report() + "\n")
        self.failed = self.failed or not entry.ok
        return entry

    def entries(self, file: str) -> Iterator[notation.Entry]:
        return map(self.report, self.scan(file))

    def record(self, file: str, number: int) -> notation.Record:
        """One good record of a file; anything else ends the command."""
        count = 0
        for entry in self.scan(file):
            count = entry.number
            if count == number:
                self.report(entry)
                if entry.record:
                    return entry.record
                break
        self.finish()
        raise click.BadParameter(f"the file has {_output.counted(count, 'record')}", param_hint="--record")


def rules_from(file: str | None, encoding: str | None) -> Rules:
    """The rules of a file's first record."""
    return STANDARD if file is None else Reader(encoding).record(file, 1).rules
