"""Reading files, record by record.

There are four steps. `split_records` splits the stream into the texts of its records. `read_record` then normalises
each, parses it with Lark, and replays it.
"""

from __future__ import annotations

import io
import os
import re
import warnings
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import IO, TypeVar

import attrs

from apsaras_core import Color, Match

from .._errors import NotationError, NotationWarning, make_diagnostic
from .._grammar import lex
from .._parsing.move_reader import written_placement
from .._records.line import Line
from .._records.record import Record
from .._records.scoreboard import Scoreboard, colors_played, players_of
from .._records.tags import Tags
from .._splitting.record_text import RecordText
from .._splitting.split import split_records
from .._text.decoding import check_encoding, decode
from .._text.escapes import read_comment
from .._text.fault import Fault, Source
from .._text.files import aps_files
from .._text.normalising import normalise
from .._text.quoting import MARGIN
from .._text.tag_names import RULE_TAGS
from .match_tracker import MatchTracker
from .reader import ReadResult, read_record

_D = TypeVar("_D", NotationError, NotationWarning)

_IGNORED_TOKENS = ("COMMENT", "NUMBER", "FENCE", "SEPARATOR", "QUOTE")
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
    """What is wrong with it, in the order of the text."""
    warnings: tuple[NotationWarning, ...]
    """What was read, but perhaps not as it was meant."""
    standing: Match | None
    """For a record with a Match tag: that match after this round, in its first round's colours."""
    scoreboard: Scoreboard | None = None
    """The same with the players' names, and the rounds that are not counted."""

    @property
    def ok(self) -> bool:
        """Whether it has no errors. It may have warnings."""
        return not self.errors

    def colors_of(self, player: str) -> tuple[Color, ...]:
        """The colours that a player has in this round: none, one, or both for a bot against itself.

        Letter case and width do not matter. A round of a match may leave the names to its earlier rounds.
        """
        return colors_played(player, players_of(self.tags, self.scoreboard))


def scan(
    source: str | os.PathLike[str] | IO[bytes] | IO[str], encoding: str | None = None
) -> Iterator[Entry]:
    """Read a path or an open file of any size, record by record, going on after a bad one.

    Bad text raises no exception: see each Entry's `errors`. A file with no record gives one bad Entry.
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
    """The `.aps` files in a folder and below it, sorted, without hidden ones. Given a file, just that file.

    A link to a folder is not followed. For that, and for what cannot be read, `on_skip` gets a warning.
    """

    def skip(file: str, fault: Fault) -> None:
        warning = make_diagnostic(NotationWarning, fault, Source(""))
        warning.file = file
        on_skip(warning)

    return aps_files(path, skip)


def loads(data: str | bytes, encoding: str | None = None) -> list[Record]:
    """Every record of a text, or of a file's bytes. Raises the first NotationError.

    >>> [record.result for record in loads("1. R1=pipa B1=(?)@R1e *  2-1")]
    ['*', '2-1']

    Where the reader had to guess, it issues a NotationWarning through the `warnings` module.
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


def _is_rest_of_bad_record(record_text: RecordText) -> bool:
    """Whether text after a bad record's result still belongs to it, because it has no tags and starts no round."""
    tokens = (token for token in lex(record_text.normalised()) if token.type not in _IGNORED_TOKENS)
    first = next(tokens, None)
    if first is None:
        text = normalise(record_text.source.text).lstrip(MARGIN + "\n")
        return record_text.fault is not None and not text.startswith("[")
    placement = written_placement(first.value) if first.type == "MOVE" else None
    return first.type != "TAG" and not (placement and not placement.anchor)


class _Scanner:
    """Numbers one file's records, and keeps the standing of its current match."""

    def __init__(self, file: str | None) -> None:
        self._file = file
        self._count = 0
        self._match = MatchTracker(None)
        self._rules_only_record: Record | None = None
        self._guessed_encoding: str | None = (
            None  # the file's encoding, if it was guessed and is not reported yet
        )

    def entries(self, stream: IO[bytes] | IO[str], encoding: str | None) -> Iterator[Entry]:
        # A good record is yielded only after the next text is read. If that turns out to be comments at the end of
        # the file, they are added to the record.
        pending: Entry | None = None
        after_bad = False
        chunks, self._guessed_encoding = decode(stream, encoding)
        for record_text in split_records(chunks):
            if record_text.is_empty:
                if pending:
                    yield self._with_closing_comments(pending, record_text)
                elif not self._count:
                    record_text.fault = Fault("no-record")
                    yield self._entry(record_text)
                return
            if pending:
                yield pending
                pending = None
            if not (after_bad and _is_rest_of_bad_record(record_text)):
                entry = self._entry(record_text)
                after_bad = not entry.ok
                if after_bad:
                    yield entry
                else:
                    pending = entry

    def _diagnostics(self, kind: type[_D], source: Source, faults: list[Fault]) -> tuple[_D, ...]:
        diagnostics = tuple([make_diagnostic(kind, fault, source) for fault in faults])
        for each in diagnostics:
            each.file, each.record = self._file, self._count
        return diagnostics

    def _encoding_warning(self, text: str) -> list[Fault]:
        """A guessed encoding is reported once, at the first character that depends on it."""
        if not self._guessed_encoding or not (found := _NOT_ASCII.search(text)):
            return []
        guess, self._guessed_encoding = self._guessed_encoding, None
        return [Fault("guessed-encoding", found.start(), encoding=guess)]

    def _entry(self, record_text: RecordText) -> Entry:
        self._count += 1
        result = read_record(record_text)
        self._match = self._match.tracker_for(result)
        scoreboard = self._match.add(result)
        self._warn_of_detached_rules(result)
        if (record := result.record) and record.termination and not (record.tags or record.line.plies):
            result.warnings += [Fault("lone-ending")] * (self._count > 1)
        all_warnings = (
            self._encoding_warning(record_text.source.text) + record_text.warnings + result.warnings
        )
        return Entry(
            number=self._count,
            line=record_text.source.line,
            text=record_text.source.text,
            tags=result.record.tags if result.record else Tags(result.tags),
            record=None if result.faults else result.record,
            partial=result.record,
            errors=self._diagnostics(NotationError, record_text.source, result.faults),
            warnings=self._diagnostics(NotationWarning, record_text.source, all_warnings),
            standing=scoreboard.standing if scoreboard else None,
            scoreboard=scoreboard,
        )

    def _warn_of_detached_rules(self, result: ReadResult) -> None:
        """Warn if the previous record held only rule tags that this one lacks: they were probably meant for it."""
        above, record = self._rules_only_record, result.record
        self._rules_only_record = record if record and not result.faults and record.has_only_rules else None
        if above and not self._rules_only_record:
            missing = [name for name in RULE_TAGS if name in above.tags and name not in result.tags]
            if missing:
                result.warnings.append(Fault("rules-closed-off", tags=missing))

    def _with_closing_comments(self, entry: Entry, end: RecordText) -> Entry:
        assert entry.record is not None
        record, text = entry.record, end.source.text
        all_warnings = entry.warnings + self._diagnostics(
            NotationWarning, end.source, self._encoding_warning(text) + end.warnings
        )
        comments = [end.title] * bool(end.title) + [read_comment(end.typed(span)) for span in end.spans]
        if not comments:
            return attrs.evolve(entry, warnings=all_warnings)
        line = Line(record.line.plies, record.line.before, (*record.line.after, *comments))
        record = Record(record.start, line, record.tags, record.result)
        return attrs.evolve(
            entry, text=f"{entry.text}\n{text}", record=record, partial=record, warnings=all_warnings
        )
