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
from notation._text.decoding import LIKELY_UTF8

from .. import _input, _options, _output
from .._destination import results_to, unused_name
from .._output import about
from .._replace import replace
from .._words import language, said

_IN_MEMORY = 1 << 18
_GUESSED = ("gb18030", "cp950", "cp1252")  # those that a guess has been weighed against
_CHINESE_CODE_PAGES = {"gbk": "gb18030", "gb2312": "gb18030", "big5": "cp950"}  # each with its superset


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
    guess: str | None = None

    def add(self, file: str, entries: Iterable[notation.Entry]) -> None:
        side = self._style.side
        for entry in entries:
            self.guess = self.guess or next(iter(_guesses(entry)), None)
            try:
                if entry.record:
                    self._writer.add(entry.record.seen_by(notation.SIDES[side]) if side else entry.record)
            except notation.NotationError as error:
                self._reader.fail(
                    about(file, said("fmt.too-large", why=error.text(language())), entry.number)
                )


def _guesses(entry: notation.Entry) -> list[str]:
    return [each.details["encoding"] for each in entry.warnings if each.code == "guessed-encoding"]


def _family(encoding: str) -> str:
    name = codecs.lookup(encoding).name
    return _CHINESE_CODE_PAGES.get(name, name)


def _chunks(stream: IO[bytes]) -> Iterator[bytes]:
    stream.seek(0)
    yield from iter(partial(stream.read, _IN_MEMORY), b"")
    stream.seek(0)


def _digest(stream: IO[bytes]) -> bytes:
    digest = hashlib.sha256()
    for chunk in _chunks(stream):
        digest.update(chunk)
    return digest.digest()


def _own_encodings(content: IO[bytes]) -> set[str] | None:
    """The legacy encodings that a file reads as by itself: none if it is Unicode. None if it has no say."""
    if all(chunk.isascii() for chunk in _chunks(content)):
        return None
    content.seek(0)
    guesses, is_text = set[str](), True
    for entry in notation.scan(content):
        guesses.update(_guesses(entry))
        is_text = is_text and not any(error.code == "bad-encoding" for error in entry.errors)
    content.seek(0)
    return guesses if is_text else None


def _may_be_either(content: IO[bytes]) -> bool:
    """Whether it is valid UTF-8, with no more outside ASCII than a short name in a code page could give by chance."""
    try:
        return not any(LIKELY_UTF8.search(text) for text in codecs.iterdecode(_chunks(content), "utf-8"))
    except UnicodeDecodeError:
        return False
    finally:
        content.seek(0)


def _in_place(file: str, style: _Style, stated: str | None, *, write: bool, is_alone: bool) -> bool:
    """Check or rewrite one file. Returns whether all is well with it now."""
    with tempfile.SpooledTemporaryFile(_IN_MEMORY) as old, tempfile.SpooledTemporaryFile(_IN_MEMORY) as new:
        if file == _input.STDIN:
            shutil.copyfileobj(sys.stdin.buffer, old)
        else:
            with Path(file).open("rb") as stream:
                shutil.copyfileobj(stream, old)
        before = _digest(old)

        # One --encoding meets many files, and would garble for good each that is in another.
        encoding, others = stated, []
        if stated and (own := _own_encodings(old)) is not None:
            others = sorted(each for each in own if _family(each) != _family(stated))
            if others and not is_alone and _family(stated) in _GUESSED:
                _output.error(about(file, said("fmt.other-encoding", guess=others[0], stated=stated)))
                return False
            is_legacy = not _family(stated).startswith("utf")
            if is_legacy and (own or is_alone) and _may_be_either(old):
                others = ["UTF-8"]
            elif is_legacy and not own:
                _output.tell(about(file, said("fmt.is-unicode", stated=stated)))
            encoding = stated if others else None

        reader = _input.Reader(encoding, is_confirmed=bool(stated))
        formatter = style.formatter(reader, lambda text: new.write(text.encode()))
        formatter.add(file, map(reader.report, reader.scan(file, old)))
        if reader.failed:
            _output.tell(about(file, said("fmt.has-errors-left" if write else "fmt.has-errors")))
            return False
        if _digest(new) == before:
            return True
        if not write:
            _output.say(about(file, said("fmt.not-canonical")))
            return False
        if formatter.guess and not stated:
            _output.error(about(file, said("fmt.guessed", guess=formatter.guess)))
            return False
        with Path(file).open("rb") as stream:
            if _digest(stream) != _digest(old):
                _output.error(about(file, said("fmt.changed")))
                return False
        if others:
            copy = unused_name(Path(f"{file}.bak"))
            replace(copy, old)
            _output.warn(
                about(file, said("fmt.insisted", guess=others[0], copy=notation.printable(str(copy))))
            )
        replace(Path(file), new)
        _output.say(about(file, said("fmt.rewritten")))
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
            raise click.UsageError(said(key))
    reader, style = _input.Reader(encoding), _Style(side, words)
    if not (write or check):
        with results_to(output, force, paths):
            formatter = style.formatter(reader, _output.emit)
            for file, entry in reader.joined(paths):
                formatter.add(file, [entry])
            reader.finish()
        return
    for file in reader.files(paths):
        try:
            reader.failed |= not _in_place(file, style, encoding, write=write, is_alone=paths == (file,))
        except OSError as problem:
            if not problem.filename:
                raise
            reader.fail(_output.reason(problem))
    reader.finish()
