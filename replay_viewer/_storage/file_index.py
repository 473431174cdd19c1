"""An index of the records in one file. Records are parsed lazily, as they are requested."""

from __future__ import annotations

import hashlib
import io
import os
import re
import threading
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

import attrs

import notation
from apsaras_core import Position

from .._data.messages import phrase
from .._data.record.summary import RecordSummary

_GOAL_TAG = re.compile(r"[\[［【]\s*goal\b", re.IGNORECASE)
_OPENING_PLIES = 8


@attrs.frozen(kw_only=True)
class IndexRow(RecordSummary):
    """A record in a file index. It keeps only one position, for the list. `record` parses the text again."""

    file: FileIndex
    plies: int = 0
    text: str = ""
    # A hash of its start and first moves, however they are spelled. It is empty if the record has neither.
    opening: str = ""
    thumbnail: Position | None = None  # None if even the start of the record is unreadable

    def record(self) -> notation.Record | None:
        return _parse_record(self.text) if self.thumbnail else None


@lru_cache(maxsize=8)
def _parse_record(text: str) -> notation.Record | None:
    return next(notation.scan(io.StringIO(text))).partial


def short_hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def _opening_hash(record: notation.Record | None) -> str:
    if not record or not (record.moves or record.start.cells):
        return ""
    start = notation.format_position(record.start) if record.start.cells else ""
    return short_hash(f"{start}{record.moves[:_OPENING_PLIES]}".encode())


def file_key(path: Path) -> str:
    """Return the key that names a file in URLs. It is the same however the path is spelled."""
    return short_hash(os.fsencode(os.path.realpath(path)))


def file_version(path: Path) -> str:
    try:
        status = path.stat()
    except OSError:
        return "gone"
    return f"{status.st_mtime_ns}-{status.st_size}-{status.st_ino}"


def _unreadable_error(error: OSError) -> notation.NotationError:
    reason = phrase("unreadable.listed-file", reason=error.strerror)
    return notation.NotationError(reason.code, reason)


class FileIndex:
    """The records of one version of a file, or of one upload. The `key` is by default made from its path or bytes."""

    def __init__(self, name: str, source: Path | bytes, encoding: str | None, key: str = "") -> None:
        self.name = notation.printable(name)
        self.path = source if isinstance(source, Path) else None
        self.key = key or (file_key(source) if isinstance(source, Path) else short_hash(source))
        self.version = file_version(self.path) if self.path else "uploaded"
        self.rows: list[IndexRow] = []
        self.complete = False
        self._unread = self._read(source, encoding)
        self._lock = threading.Lock()

    def _read(self, source: Path | bytes, encoding: str | None) -> Iterator[IndexRow]:
        try:
            # Read the file all at once, because on Windows an editor cannot save a file that is held open.
            data = source.read_bytes() if isinstance(source, Path) else source
        except OSError as error:
            yield IndexRow(file=self, url=self._url(1), number=1, errors=(_unreadable_error(error),))
            return
        for entry in notation.scan(io.BytesIO(data), encoding):
            partial = entry.partial
            has_goal = "Goal" in entry.tags or bool(entry.errors and _GOAL_TAG.search(entry.text))
            yield IndexRow(
                file=self,
                url=self._url(entry.number),
                number=entry.number,
                tags=entry.tags,
                result=partial.result if partial else "*",
                score=entry.record.score if entry.record else None,
                plies=len(partial.line.plies) if partial else 0,
                text=entry.text,
                opening=_opening_hash(partial),
                thumbnail=None if not partial else partial.start if has_goal else partial.final,
                errors=entry.errors,
                warnings=entry.warnings,
                goal=partial.goal if partial else None,
                has_goal=has_goal,
            )

    def _url(self, number: int) -> str:
        return f"/record/{self.key}/{number}"

    def row(self, number: int) -> IndexRow | None:
        """Return the row with this number, counted from 1, or None if there is none."""
        while len(self.rows) < number and not self.complete:
            with self._lock:
                if row := next(self._unread, None):
                    self.rows.append(row)
                else:
                    self.complete = True
        return self.rows[number - 1] if 1 <= number <= len(self.rows) else None

    def rows_from(self, number: int = 1) -> Iterator[IndexRow]:
        while row := self.row(number):
            yield row
            number += 1
