"""The records that a viewer was given. Files are read only as far as anyone has asked, and never written."""

from __future__ import annotations

import hashlib
import io
import os
import threading
import time
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import notation
from apsaras_core import Match

_MOST_UPLOADS = 20
_FRESH_FOR = 0.5  # seconds before the folders are listed again


def examples() -> list[Path]:
    """In the wheel they lie inside this package; in a checkout, beside it."""
    package = Path(__file__).parents[1]
    folder = package / "examples" if (package / "examples").is_dir() else package.parent / "examples"
    return [folder / "games", folder / "puzzles"]


@dataclass(frozen=True, slots=True)
class Problem:
    line: int
    column: int
    code: str
    message: str
    excerpt: str

    @staticmethod
    def of(finding: notation.NotationError | notation.NotationWarning) -> Problem:
        excerpt = "\n".join(line for line in finding.report().split("\n")[1:3] if " |" in line)
        return Problem(finding.line, finding.column, finding.code, finding.message, excerpt)


@dataclass(frozen=True, slots=True)
class Row:
    """What the list needs of a record. Its positions are not kept: `record` reads them again."""

    shelf: Shelf
    number: int
    tags: Mapping[str, str]
    result: str
    plies: int
    text: str  # empty if not even the start of the record is known
    errors: tuple[Problem, ...]
    warnings: tuple[Problem, ...]
    standing: Match | None

    @property
    def url(self) -> str:
        return f"/record/{self.shelf.key}/{self.number}"

    def record(self) -> notation.Record | None:
        return _record(self.text) if self.text else None

    def matches(self, words: list[str]) -> bool:
        values = (value for name, value in self.tags.items() if name != "Position")
        text = " ".join([self.shelf.name, self.result, *values]).casefold()
        return all(word in text for word in words)


@lru_cache(maxsize=4)
def _record(text: str) -> notation.Record | None:
    return next(notation.scan(io.StringIO(text))).partial


def _key(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def _stamp(path: Path) -> str:
    try:
        status = path.stat()
    except OSError:
        return "gone"
    return f"{status.st_mtime_ns}-{status.st_size}-{status.st_ino}"


class Shelf:
    """The records of one file as it was at one moment, or of one upload."""

    def __init__(self, name: str, source: Path | bytes, encoding: str | None) -> None:
        self.name = notation.printable(name)
        self.path = source if isinstance(source, Path) else None
        self.key = _key(os.fsencode(source))
        self.stamp = _stamp(self.path) if self.path else "uploaded"
        self.rows: list[Row] = []
        self.complete = False
        self._unread = self._read(source, encoding)
        self._lock = threading.Lock()

    def _read(self, source: Path | bytes, encoding: str | None) -> Iterator[Row]:
        try:
            # All at once, because on Windows an editor cannot save a file that is held open.
            data = source.read_bytes() if isinstance(source, Path) else source
        except OSError as error:
            problem = Problem(1, 1, "unreadable", f"the file cannot be read: {error.strerror}", "")
            yield Row(self, 1, {}, "*", 0, "", (problem,), (), None)
            return
        for entry in notation.scan(io.BytesIO(data), encoding):
            known = entry.partial
            yield Row(
                self,
                entry.number,
                entry.tags,
                known.result if known else "*",
                len(known.line.plies) if known else 0,
                entry.text if known else "",
                tuple(map(Problem.of, entry.errors)),
                tuple(map(Problem.of, entry.warnings)),
                entry.standing,
            )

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


class Library:
    """The shelves of the given files and folders, kept in step with the disk, and the latest uploads."""

    def __init__(self, paths: Iterable[Path], encoding: str | None) -> None:
        self._paths = [path.absolute() for path in paths]
        self._encoding = encoding
        self._files: dict[str, Shelf] = {}
        self._uploads: dict[str, Shelf] = {}
        self._listed = -_FRESH_FOR
        self._lock = threading.RLock()
        self._reader: threading.Thread | None = None

    def add(self, name: str, data: bytes, *, keep: bool = False) -> Shelf:
        """Take records that are in no file. Unless one is to `keep`, later ones push it out."""
        shelf = Shelf(name, data, self._encoding if keep else None)
        with self._lock:
            if keep:
                self._files[shelf.key] = shelf
            else:
                self._uploads.pop(shelf.key, None)
                self._uploads = dict([(shelf.key, shelf), *self._uploads.items()][:_MOST_UPLOADS])
        return shelf

    def shelves(self) -> list[Shelf]:
        with self._lock:
            if time.monotonic() - self._listed >= _FRESH_FOR:
                found = {key: shelf for key, shelf in self._files.items() if not shelf.path}
                for root in self._paths:
                    for path in notation.find_files(root):
                        shelf = self._current(path, str(path)[len(str(root.parent)) :].lstrip("/\\"))
                        found[shelf.key] = shelf
                self._files, self._listed = found, time.monotonic()
            return [*self._uploads.values(), *self._files.values()]

    def _current(self, path: Path, name: str) -> Shelf:
        old = self._files.get(_key(os.fsencode(path)))
        return old if old and old.stamp == _stamp(path) else Shelf(name, path, self._encoding)

    def shelf(self, key: str) -> Shelf | None:
        """A shelf by its key, read anew if its file has changed. A key is all that a request can name."""
        with self._lock:
            if key not in self._files and key not in self._uploads:
                self.shelves()
            shelf = self._files.get(key) or self._uploads.get(key)
            if shelf and shelf.path:
                shelf = self._files[key] = self._current(shelf.path, shelf.name)
            return shelf

    def rows(self) -> Iterator[Row]:
        return (row for shelf in self.shelves() for row in shelf.rows_from())

    def rows_after(self, row: Row) -> Iterator[Row]:
        yield from row.shelf.rows_from(row.number + 1)
        later = False
        for shelf in self.shelves():
            if later:
                yield from shelf.rows_from()
            later = later or shelf.key == row.shelf.key

    def read_on(self) -> None:
        """Read the remaining records in the background, so that later pages and searches need not wait."""
        with self._lock:
            if not (self._reader and self._reader.is_alive()):
                self._reader = threading.Thread(target=lambda: sum(1 for _ in self.rows()), daemon=True)
                self._reader.start()

    def count(self) -> int | None:
        """How many records there are; None until all are read."""
        shelves = self.shelves()
        return sum(len(shelf.rows) for shelf in shelves) if all(shelf.complete for shelf in shelves) else None

    def version(self) -> str:
        """Changes whenever a file does."""
        return _key(" ".join(shelf.key + shelf.stamp for shelf in self.shelves()).encode())


def match_of(row: Row) -> list[Row]:
    """The rounds of a row's match; empty if it has none."""
    name = row.tags.get("Match")
    if name is None:
        return []
    first = last = row.number
    while (other := row.shelf.row(first - 1)) and other.tags.get("Match") == name:
        first -= 1
    while (other := row.shelf.row(last + 1)) and other.tags.get("Match") == name:
        last += 1
    return row.shelf.rows[first - 1 : last]
