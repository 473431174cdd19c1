"""Reading files, record by record."""

from __future__ import annotations

import io
import os
import warnings
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import IO, TypeVar

import attrs

from apsaras_core import Match

from .._stream.record_end import Frame
from .._text.decoding import check_encoding, decoded
from .._errors import Fault, NotationError, NotationWarning, Source
from .._text.escapes import read_comment
from .._text.folding import fold
from .._stream.clippings import frames
from .._grammar import typed
from .._records.line import Line
from .._syntax.move_reader import placing
from .reader import read_frame
from .._records.record import Record
from .._records.tags import Tags
from .._text.terminal import excerpt
from .._text.window import Window

_D = TypeVar("_D", NotationError, NotationWarning)


@attrs.frozen(kw_only=True)
class Entry:
    """One record of a file, good or bad."""

    number: int
    """Which record of the file it is, from 1."""
    line: int
    """The line that it begins on."""
    text: str
    """Its text as typed."""
    tags: Mapping[str, str]
    """Its tags, as far as they could be read."""
    record: Record | None
    """None if there are errors."""
    partial: Record | None
    """The record up to its first error; None if even its start is unknown."""
    errors: tuple[NotationError, ...]
    warnings: tuple[NotationWarning, ...]
    standing: Match | None
    """For a record with a Match tag: that match after this round."""

    @property
    def ok(self) -> bool:
        return not self.errors


def scan(
    source: str | os.PathLike[str] | IO[bytes] | IO[str], encoding: str | None = None
) -> Iterator[Entry]:
    """Read a path or an open file of any size, record by record, going on after a bad one.

    Bad text never raises: it is in each Entry's `errors`, and a file with no record gives one bad Entry.
    Raises LookupError for an unknown encoding, and, once iterated, OSError for a path that cannot be read.
    """
    if encoding is not None:
        check_encoding(encoding)
    if isinstance(source, (str, os.PathLike)):
        return _scan_path(source, encoding)
    name = getattr(source, "name", None)
    return _Scanner(name if isinstance(name, str) else None).entries(source, encoding)


def _scan_path(path: str | os.PathLike[str], encoding: str | None) -> Iterator[Entry]:
    with Path(path).open("rb") as stream:
        yield from _Scanner(os.fspath(path)).entries(stream, encoding)


def loads(data: str | bytes, encoding: str | None = None) -> list[Record]:
    """Every record of a text, or of a file's bytes. Raises the first NotationError.

    >>> [record.result for record in loads("1. R1=pipa B1=(?)@R1e *  2-1")]
    ['*', '2-1']

    What was read on a guess is reported through the `warnings` module, as a NotationWarning.
    """
    if not isinstance(data, (str, bytes, bytearray)):
        raise TypeError(
            f"loads takes text or bytes, not {type(data).__name__}; for a path or a file, use scan"
        )
    records = []
    stream: IO[str] | IO[bytes] = io.StringIO(data, newline="") if isinstance(data, str) else io.BytesIO(data)
    for entry in scan(stream, encoding):
        if entry.record is None:
            raise entry.errors[0]
        for warning in entry.warnings:
            warnings.warn(warning, stacklevel=2)
        records.append(entry.record)
    return records


def _is_leftover(frame: Frame) -> bool:
    """Whether text after a bad record's result is more of that record: it has no tags and begins no round."""
    first = next((token for token in frame.tokens if token.type != "COMMENT"), None)
    if first is None:
        return frame.fault is not None and fold(frame.source.text[:1]) != "["
    return first.type != "TAG" and not (
        first.type == "MOVE" and (opener := placing(first)) and not opener.anchor
    )


class _Scanner:
    """Numbers one file's records, and keeps the standing of its current match."""

    def __init__(self, file: str | None) -> None:
        self._file = file
        self._count = 0
        self._match_name: str | None = None
        self._standing = Match()

    def entries(self, stream: IO[bytes] | IO[str], encoding: str | None) -> Iterator[Entry]:
        # A good record waits for the next frame, in case that is the end of the file with a last comment.
        held: Entry | None = None
        after_bad = False
        for frame in frames(Window(decoded(stream, encoding))):
            if frame.is_empty:
                if held:
                    yield self._with_last_words(held, frame)
                elif not self._count:
                    frame.fault = Fault("no-record", "the file holds no record")
                    yield self._entry(frame)
                return
            if held:
                yield held
                held = None
            if not (after_bad and _is_leftover(frame)):
                entry = self._entry(frame)
                after_bad = not entry.ok
                if after_bad:
                    yield entry
                else:
                    held = entry

    def _placed(self, kind: type[_D], source: Source, faults: list[Fault]) -> tuple[_D, ...]:
        placed = tuple([source.place(kind, fault) for fault in faults])
        for each in placed:
            each.file, each.record = self._file, self._count
        return placed

    def _entry(self, frame: Frame) -> Entry:
        self._count += 1
        reading = read_frame(frame)
        name = reading.tags.get("Match")
        if name != self._match_name:
            self._match_name, self._standing = name, Match()
        if name is not None and reading.record and not reading.faults:
            if self._standing.winner:
                message = (
                    f'{self._standing.winner} had already won the match "{excerpt(name)}" before this round'
                )
                reading.faults.append(Fault("match-decided", message))
            elif reading.record.score:
                self._standing = self._standing.after(reading.record.score)
        return Entry(
            number=self._count,
            line=frame.source.line,
            text=frame.source.text,
            tags=reading.record.tags if reading.record else Tags(reading.tags),
            record=None if reading.faults else reading.record,
            partial=reading.record,
            errors=self._placed(NotationError, frame.source, reading.faults),
            warnings=self._placed(NotationWarning, frame.source, frame.warnings),
            standing=None if name is None else self._standing,
        )

    def _with_last_words(self, entry: Entry, end: Frame) -> Entry:
        assert entry.record is not None
        record, text = entry.record, end.source.text
        warned = entry.warnings + self._placed(NotationWarning, end.source, end.warnings)
        if not end.tokens:
            return attrs.evolve(entry, warnings=warned)
        comments = [read_comment(typed(token, text)) for token in end.tokens]
        line = Line(record.line.plies, record.line.before, (*record.line.after, *comments))
        record = Record(record.start, line, record.tags, record.result)
        return attrs.evolve(
            entry, text=f"{entry.text}\n{text}", record=record, partial=record, warnings=warned
        )
