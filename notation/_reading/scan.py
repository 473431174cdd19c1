"""Reading files, record by record."""

from __future__ import annotations

import io
import os
import re
import warnings
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import IO, TypeVar

import attrs

from apsaras_core import Match

from .._errors import NotationError, NotationWarning, placed
from .._records.line import Line
from .._records.record import Record
from .._records.scoreboard import Scoreboard
from .._records.tags import Tags
from .._stream.clippings import clippings
from .._stream.record_end import Clipping
from .._syntax.move_reader import placing
from .._text.decoding import check_encoding, decode
from .._text.escapes import read_comment
from .._text.fault import Fault, Source
from .._text.files import aps_files
from .._text.folding import fold
from .._text.tag_names import RULE_TAGS
from .._text.window import Window
from .match_so_far import MatchSoFar
from .reader import Reading, read_clipping

_D = TypeVar("_D", NotationError, NotationWarning)

_NOT_ASCII = re.compile("[^\x00-\x7f]")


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
    """For a record with a Match tag: that match after this round, in its first round's colours."""
    scoreboard: Scoreboard | None = None
    """The same with the players' names, and the rounds that are not counted."""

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


def find_files(
    path: str | os.PathLike[str], on_skip: Callable[[NotationWarning], object] = warnings.warn
) -> list[Path]:
    """The `.aps` files in a folder and below it, sorted, without hidden ones. A file stands for itself.

    A link to a folder is not followed. For that, and for what cannot be read, `on_skip` gets a warning.
    """

    def skip(file: str, fault: Fault) -> None:
        warning = placed(NotationWarning, fault, Source(""))
        warning.file = file
        on_skip(warning)

    return aps_files(path, skip)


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


def _is_leftover(clipping: Clipping) -> bool:
    """Whether text after a bad record's result is more of that record: it has no tags and begins no round."""
    first = next((token for token in clipping.tokens if token.type != "COMMENT"), None)
    if first is None:
        return clipping.fault is not None and fold(clipping.source.text[:1]) != "["
    return first.type != "TAG" and not (
        first.type == "MOVES" and (opener := placing(first.text)) and not opener.anchor
    )


class _Scanner:
    """Numbers one file's records, and keeps the standing of its current match."""

    def __init__(self, file: str | None) -> None:
        self._file = file
        self._count = 0
        self._match = MatchSoFar(None)
        self._rules_above: Record | None = None
        self._guess: str | None = None  # the file's encoding, if it is a guess that has not been reported yet

    def entries(self, stream: IO[bytes] | IO[str], encoding: str | None) -> Iterator[Entry]:
        # A good record waits for the next clipping, in case that is the end of the file with a last comment.
        held: Entry | None = None
        after_bad = False
        chunks, self._guess = decode(stream, encoding)
        for clipping in clippings(Window(chunks)):
            if clipping.is_empty:
                if held:
                    yield self._with_last_words(held, clipping)
                elif not self._count:
                    clipping.fault = Fault("no-record")
                    yield self._entry(clipping)
                return
            if held:
                yield held
                held = None
            if not (after_bad and _is_leftover(clipping)):
                entry = self._entry(clipping)
                after_bad = not entry.ok
                if after_bad:
                    yield entry
                else:
                    held = entry

    def _placed(self, kind: type[_D], source: Source, faults: list[Fault]) -> tuple[_D, ...]:
        findings = tuple([placed(kind, fault, source) for fault in faults])
        for each in findings:
            each.file, each.record = self._file, self._count
        return findings

    def _guess_warning(self, text: str) -> list[Fault]:
        """A guessed encoding is reported once, at the first character that depends on it."""
        if not self._guess or not (found := _NOT_ASCII.search(text)):
            return []
        guess, self._guess = self._guess, None
        return [Fault("guessed-encoding", found.start(), encoding=guess)]

    def _entry(self, clipping: Clipping) -> Entry:
        self._count += 1
        reading = read_clipping(clipping)
        self._match = self._match.followed_by(reading)
        scoreboard = self._match.add(reading)
        self._note_rules_left_behind(reading)
        if (record := reading.record) and record.termination and not (record.tags or record.line.plies):
            reading.warnings += [Fault("lone-ending")] * (self._count > 1)
        warned = self._guess_warning(clipping.source.text) + clipping.warnings + reading.warnings
        return Entry(
            number=self._count,
            line=clipping.source.line,
            text=clipping.source.text,
            tags=reading.record.tags if reading.record else Tags(reading.tags),
            record=None if reading.faults else reading.record,
            partial=reading.record,
            errors=self._placed(NotationError, clipping.source, reading.faults),
            warnings=self._placed(NotationWarning, clipping.source, warned),
            standing=scoreboard.standing if scoreboard else None,
            scoreboard=scoreboard,
        )

    def _note_rules_left_behind(self, reading: Reading) -> None:
        """Rule tags that are a record of their own do not apply to the next, whatever their writer meant."""
        above, record = self._rules_above, reading.record
        self._rules_above = record if record and not reading.faults and record._is_rules_alone() else None
        if above and not self._rules_above:
            missing = [name for name in RULE_TAGS if name in above.tags and name not in reading.tags]
            if missing:
                reading.warnings.append(Fault("rules-closed-off", tags=missing))

    def _with_last_words(self, entry: Entry, end: Clipping) -> Entry:
        assert entry.record is not None
        record, text = entry.record, end.source.text
        warned = entry.warnings + self._placed(
            NotationWarning, end.source, self._guess_warning(text) + end.warnings
        )
        if not end.tokens:
            return attrs.evolve(entry, warnings=warned)
        comments = [read_comment(token.typed(text)) for token in end.tokens]
        line = Line(record.line.plies, record.line.before, (*record.line.after, *comments))
        record = Record(record.start, line, record.tags, record.result)
        return attrs.evolve(
            entry, text=f"{entry.text}\n{text}", record=record, partial=record, warnings=warned
        )
