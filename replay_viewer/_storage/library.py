"""All the shelves of one viewer."""

from __future__ import annotations

import os
import re
import threading
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

import notation

from .file_index import Row, Shelf, key_of, stamp_of

_MOST_UPLOADS = 100
_MOST_UPLOADED_BYTES = 160 << 20
_FRESH_FOR = 0.5  # seconds before the folders are listed again


def examples(*folders: str) -> list[Path]:
    """In the wheel they lie inside this package; in a checkout, beside it."""
    package = Path(__file__).parents[1]
    folder = package / "examples" if (package / "examples").is_dir() else package.parent / "examples"
    return [folder / name for name in folders]


def as_people_count(name: str) -> list[list[tuple[str, int]]]:
    """A key that sorts `2.aps` before `10.aps`, folder by folder."""
    return [
        [(letters, int(digits or -1)) for letters, digits in re.findall(r"(\D*)(\d{0,30})", part.casefold())]
        for part in re.split(r"[/\\]", os.path.splitext(name)[0])  # noqa: PTH122 (a Path each is slow for many files)
    ]


class Library:
    """The shelves of the given files and folders, kept in step with the disk, and the latest uploads."""

    def __init__(self, paths: Iterable[Path], encoding: str | None) -> None:
        self._paths = [path.absolute() for path in paths]
        self._encoding = encoding
        self._streams: dict[str, Shelf] = {}
        self._uploads: dict[str, tuple[Shelf, int]] = {}  # with their sizes, the newest first
        self._files: dict[Path, Shelf] = {}
        self._by_key: dict[str, Path] = {}
        self._listed = -_FRESH_FOR
        self._lock = threading.RLock()
        self._reader: threading.Thread | None = None

    def add(self, name: str, data: bytes, *, keep: bool = False) -> Shelf:
        """Take records that are in no file. Unless one is to `keep`, later ones push it out."""
        shelf = Shelf(name, data, self._encoding if keep else None)
        with self._lock:
            if keep:
                self._streams[shelf.key] = shelf
                return shelf
            self._uploads.pop(shelf.key, None)
            self._uploads = {shelf.key: (shelf, len(data)), **self._uploads}
            while (
                len(self._uploads) > _MOST_UPLOADS
                or sum(size for _, size in self._uploads.values()) > _MOST_UPLOADED_BYTES
            ):
                self._uploads.popitem()
        return shelf

    def is_upload(self, shelf: Shelf) -> bool:
        return shelf.key in self._uploads

    def shelves(self) -> list[Shelf]:
        with self._lock:
            if time.monotonic() - self._listed >= _FRESH_FOR:
                self._list_files()
                self._listed = time.monotonic()
            uploads = (shelf for shelf, _ in self._uploads.values())
            return [*uploads, *self._streams.values(), *self._files.values()]

    def _list_files(self) -> None:
        files, by_key = {}, dict[str, Path]()
        for root in self._paths:
            for path in sorted(
                notation.find_files(root), key=lambda path: as_people_count(_name(path, root))
            ):
                shelf = self._current(path, _name(path, root))
                if by_key.setdefault(shelf.key, path) == path:
                    files[path] = shelf
                # A bookmark from a release that made its keys from the path as it was spelled.
                by_key.setdefault(key_of(os.fsencode(path)), by_key[shelf.key])
        self._files, self._by_key = files, by_key

    def _current(self, path: Path, name: str) -> Shelf:
        old = self._files.get(path)
        return old if old and old.stamp == stamp_of(path) else Shelf(name, path, self._encoding)

    def shelf(self, key: str) -> Shelf | None:
        """A shelf by its key, read anew if its file has changed. A key is all that a request can name."""
        with self._lock:
            if key in self._uploads:
                return self._uploads[key][0]
            if key not in self._by_key:
                self.shelves()
            if path := self._by_key.get(key):
                self._files[path] = self._current(path, self._files[path].name)
                return self._files[path]
            return self._streams.get(key)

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
        return key_of(" ".join(shelf.key + shelf.stamp for shelf in self.shelves()).encode())


def _name(path: Path, root: Path) -> str:
    """From the given file or folder on."""
    return str(path)[len(str(root.parent)) :].lstrip("/\\")
