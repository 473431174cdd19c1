"""apsaras fmt"""

from __future__ import annotations

import codecs
import hashlib
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import IO

import attrs
import click

import notation

from .. import _input, _options, _output
from .._destination import results_to, unused_name
from .._messages import language, translate
from .._output import about
from .._replace import replace

_BUFFER_SIZE = 1 << 18


@attrs.frozen
class _Style:
    side: notation.Side | None
    words: notation.Language

    def formatter(self, reader: _input.Reader, write: Callable[[str], object]) -> _Formatter:
        return _Formatter(self, reader, notation.Writer(write, words=self.words))


@attrs.define
class _Formatter:
    _style: _Style
    _reader: _input.Reader
    _writer: notation.Writer
    guessed_encoding: str | None = None

    def add(self, file: str, entries: Iterable[notation.Entry]) -> None:
        side = self._style.side
        for entry in entries:
            for warning in entry.warnings:
                if warning.code == "guessed-encoding":
                    self.guessed_encoding = warning.details["encoding"]
            try:
                if entry.record:
                    self._writer.add(entry.record.seen_by(notation.SIDES[side]) if side else entry.record)
            except notation.NotationError as error:
                self._reader.fail(
                    about(file, translate("fmt.too-large", why=error.text(language())), entry.number)
                )


def _chunks(stream: IO[bytes]) -> Iterator[bytes]:
    stream.seek(0)
    yield from iter(partial(stream.read, _BUFFER_SIZE), b"")
    stream.seek(0)


def _digest(stream: IO[bytes]) -> bytes:
    digest = hashlib.sha256()
    for chunk in _chunks(stream):
        digest.update(chunk)
    return digest.digest()


def _was_read_as_utf_8(content: IO[bytes], encoding: str | None) -> bool:
    """Whether the content is valid UTF-8, and decoding it with `encoding` gives the same text."""
    as_utf_8, as_stated = (codecs.getincrementaldecoder(name)() for name in ("utf-8", encoding or "utf-8"))
    try:
        return all(as_utf_8.decode(chunk) == as_stated.decode(chunk) for chunk in _chunks(content))
    except UnicodeError:
        return False


def _check_or_rewrite(file: str, style: _Style, encoding: str | None, *, write: bool) -> bool:
    """Check or rewrite one file. Returns whether it ends up valid and in canonical form."""
    with (
        tempfile.SpooledTemporaryFile(_BUFFER_SIZE) as old,
        tempfile.SpooledTemporaryFile(_BUFFER_SIZE) as new,
    ):
        if file == _input.STDIN:
            shutil.copyfileobj(sys.stdin.buffer, old)
        else:
            with Path(file).open("rb") as stream:
                shutil.copyfileobj(stream, old)
        before = _digest(old)

        reader = _input.Reader(encoding)
        formatter = style.formatter(reader, lambda text: new.write(text.encode()))
        formatter.add(file, map(reader.report, reader.scan(file, old)))
        if reader.failed:
            _output.print_notice(about(file, translate("fmt.has-errors-left" if write else "fmt.has-errors")))
            return False
        if _digest(new) == before:
            return True
        if not write:
            _output.print_result(about(file, translate("fmt.not-canonical")))
            return False
        if formatter.guessed_encoding:
            _output.error(about(file, translate("fmt.guessed", guess=formatter.guessed_encoding)))
            return False
        with Path(file).open("rb") as stream:
            if _digest(stream) != _digest(old):
                _output.error(about(file, translate("fmt.changed")))
                return False
        if not _was_read_as_utf_8(old, encoding):  # a wrong encoding would garble it permanently
            backup = unused_name(Path(f"{file}.bak"))
            replace(backup, old)
            _output.print_notice(about(file, translate("fmt.backup", backup=notation.printable(str(backup)))))
            if _was_read_as_utf_8(old, None):
                _output.print_notice(about(file, translate("fmt.was-valid-utf-8")))
        replace(Path(file), new)
        _output.print_result(about(file, translate("fmt.rewritten")))
        return True


@click.command()
@_options.files
@click.option("--write", is_flag=True)
@click.option("--check", is_flag=True)
@_options.words
@_options.side
@_options.encoding
@_options.output
@_options.force
def fmt(
    paths: tuple[str, ...],
    write: bool,
    check: bool,
    words: notation.Language,
    side: notation.Side | None,
    encoding: str | None,
    output: str | None,
    force: bool,
) -> None:
    for clashes, key in (
        (write and check, "fmt.write-and-check"),
        (write and side, "fmt.write-and-as"),
        (write and _input.STDIN in paths, "fmt.write-stdin"),
        (output and (write or check), "fmt.output-and-in-place"),
    ):
        if clashes:
            raise click.UsageError(translate(key))
    reader, style = _input.Reader(encoding), _Style(side, words)
    if not (write or check):
        with results_to(output, force, paths):
            formatter = style.formatter(reader, _output.print_notation)
            for file, entry in reader.entries_of_all(paths):
                formatter.add(file, [entry])
            reader.exit_if_failed()
        return
    for file in reader.files(paths):
        try:
            reader.failed |= not _check_or_rewrite(file, style, encoding, write=write)
        except OSError as error:
            if not error.filename:
                raise
            reader.fail(_output.os_error_text(error))
    reader.exit_if_failed()
