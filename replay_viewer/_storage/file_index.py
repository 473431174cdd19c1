"""The records of one file, read one by one as they are asked for."""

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
from apsaras_core._words import phrase

from .._data.record.summary import Listing

_GOAL_TAG = re.compile(r"[\[［【]\s*goal\b", re.IGNORECASE)


@attrs.frozen(kw_only=True)
class Row(Listing):
    """A record on a shelf. Of its positions only one is kept, for the list: `record` reads them again."""

    shelf: Shelf
    plies: int = 0
    text: str = ""
    cover: Position | None = None  # None if not even the start of the record is known

    def record(self) -> notation.Record | None:
        return _record(self.text) if self.cover else None


@lru_cache(maxsize=8)
def _record(text: str) -> notation.Record | None:
    return next(notation.scan(io.StringIO(text))).partial


def key_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def key_of_file(path: Path) -> str:
    """The same however the path is spelled."""
    return key_of(os.fsencode(os.path.realpath(path)))


def stamp_of(path: Path) -> str:
    try:
        status = path.stat()
    except OSError:
        return "gone"
    return f"{status.st_mtime_ns}-{status.st_size}-{status.st_ino}"


def _unreadable(error: OSError) -> notation.NotationError:
    said = phrase("unreadable.on-shelf", reason=error.strerror)
    finding = notation.NotationError(said.code, said.text())
    finding._phrase = said
    return finding


class Shelf:
    """The records of one file as it was at one moment, or of one upload."""

    def __init__(self, name: str, source: Path | bytes, encoding: str | None) -> None:
        self.name = notation.printable(name)
        self.path = source if isinstance(source, Path) else None
        self.key = key_of_file(source) if isinstance(source, Path) else key_of(source)
        self.stamp = stamp_of(self.path) if self.path else "uploaded"
        self.rows: list[Row] = []
        self.complete = False
        self._unread = self._read(source, encoding)
        self._lock = threading.Lock()

    def _read(self, source: Path | bytes, encoding: str | None) -> Iterator[Row]:
        try:
            # All at once, because on Windows an editor cannot save a file that is held open.
            data = source.read_bytes() if isinstance(source, Path) else source
        except OSError as error:
            yield Row(shelf=self, url=self._url(1), number=1, errors=(_unreadable(error),))
            return
        for entry in notation.scan(io.BytesIO(data), encoding):
            known = entry.partial
            has_goal = "Goal" in entry.tags or bool(entry.errors and _GOAL_TAG.search(entry.text))
            yield Row(
                shelf=self,
                url=self._url(entry.number),
                number=entry.number,
                tags=entry.tags,
                result=known.result if known else "*",
                score=entry.record.score if entry.record else None,
                plies=len(known.line.plies) if known else 0,
                text=entry.text,
                cover=None if not known else known.start if has_goal else known.final,
                errors=entry.errors,
                warnings=entry.warnings,
                goal=known.goal if known else None,
                has_goal=has_goal,
            )

    def _url(self, number: int) -> str:
        return f"/record/{self.key}/{number}"

    def row(self, number: int) -> Row | None:
        """The row of that number, from 1."""
        while len(self.rows) < number and not self.complete:
            with self._lock:
                if row := next(self._unread, None):
                    self.rows.append(row)
                else:
                    self.complete = True
        return self.rows[number - 1] if 1 <= number <= len(self.rows) else None

    def rows_from(self, number: int = 1) -> Iterator[Row]:
        while row := self.row(number):
            yield row
            number += 1
