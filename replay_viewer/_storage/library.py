"""The collection of all files that one viewer shows."""

from __future__ import annotations

import os
import re
import threading
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

import notation

from .file_index import FileIndex, IndexRow, file_version, short_hash

SHOWN_EXAMPLES = ("games", "puzzles")

_MAX_UPLOADS = 100
_MAX_UPLOADED_BYTES = 160 << 20
_RELIST_AFTER_SECONDS = 0.5  # the folders are listed at most this often


def examples(*folders: str) -> list[Path]:
    """Return the paths of bundled example folders, which are inside this package in a wheel and beside it otherwise."""
    package = Path(__file__).parents[1]
    folder = package / "examples" if (package / "examples").is_dir() else package.parent / "examples"
    return [folder / name for name in folders]


def natural_sort_key(name: str) -> list[list[tuple[str, int]]]:
    """Return a key that sorts `2.aps` before `10.aps`, folder by folder."""
    return [
        [(letters, int(digits or -1)) for letters, digits in re.findall(r"(\D*)(\d{0,30})", part.casefold())]
        for part in re.split(r"[/\\]", os.path.splitext(name)[0])  # noqa: PTH122 (Path is too slow for many files)
    ]


class Library:
    """Indexes of the given files and folders, kept up to date with the disk, and of the most recent uploads."""

    def __init__(self, paths: Iterable[Path], encoding: str | None) -> None:
        self._paths = [path.absolute() for path in paths]
        self._encoding = encoding
        self._streams: dict[str, FileIndex] = {}
        self._uploads: dict[str, tuple[FileIndex, int]] = {}  # with their sizes, the newest first
        self._files: dict[Path, FileIndex] = {}
        self._by_key: dict[str, Path] = {}
        self._listed_at = -_RELIST_AFTER_SECONDS
        self._lock = threading.RLock()
        self._indexer: threading.Thread | None = None

    def add(self, name: str, data: bytes, *, permanent: bool = False) -> FileIndex:
        """Add records that do not come from a file. Unless they are `permanent`, later uploads may evict them."""
        file = FileIndex(name, data, self._encoding if permanent else None)
        with self._lock:
            if permanent:
                self._streams[file.key] = file
                return file
            self._uploads.pop(file.key, None)
            self._uploads = {file.key: (file, len(data)), **self._uploads}
            while (
                len(self._uploads) > _MAX_UPLOADS
                or sum(size for _, size in self._uploads.values()) > _MAX_UPLOADED_BYTES
            ):
                self._uploads.popitem()
        return file

    def is_upload(self, file: FileIndex) -> bool:
        return file.key in self._uploads

    def files(self) -> list[FileIndex]:
        with self._lock:
            if time.monotonic() - self._listed_at >= _RELIST_AFTER_SECONDS:
                self._list_files()
                self._listed_at = time.monotonic()
            uploads = (file for file, _ in self._uploads.values())
            return [*uploads, *self._streams.values(), *self._files.values()]

    def _list_files(self) -> None:
        indexes, by_key = {}, dict[str, Path]()
        for root in self._paths:
            for path in sorted(
                notation.find_files(root), key=lambda path: natural_sort_key(_name(path, root))
            ):
                file = self._up_to_date_index(path, _name(path, root))
                if by_key.setdefault(file.key, path) == path:
                    indexes[path] = file
                # Old bookmarks have a key made from the path as it was spelled, so that key is accepted too.
                by_key.setdefault(short_hash(os.fsencode(path)), by_key[file.key])
        self._files, self._by_key = indexes, by_key

    def _up_to_date_index(self, path: Path, name: str) -> FileIndex:
        old = self._files.get(path)
        return old if old and old.version == file_version(path) else FileIndex(name, path, self._encoding)

    def file(self, key: str) -> FileIndex | None:
        """Return the index with this key, rebuilt if its file has changed. Requests name files only by key."""
        with self._lock:
            if key in self._uploads:
                return self._uploads[key][0]
            if key not in self._by_key:
                self.files()
            if path := self._by_key.get(key):
                self._files[path] = self._up_to_date_index(path, self._files[path].name)
                return self._files[path]
            return self._streams.get(key)

    def rows(self) -> Iterator[IndexRow]:
        return (row for file in self.files() for row in file.rows_from())

    def rows_after(self, row: IndexRow) -> Iterator[IndexRow]:
        yield from row.file.rows_from(row.number + 1)
        later = False
        for file in self.files():
            if later:
                yield from file.rows_from()
            later = later or file.key == row.file.key

    def index_in_background(self) -> None:
        """Read the remaining records in the background, so that later pages and searches need not wait."""
        with self._lock:
            if not (self._indexer and self._indexer.is_alive()):
                self._indexer = threading.Thread(target=lambda: sum(1 for _ in self.rows()), daemon=True)
                self._indexer.start()

    def count(self) -> int | None:
        """Return the number of records, or None until all have been read."""
        files = self.files()
        return sum(len(file.rows) for file in files) if all(file.complete for file in files) else None

    def version(self) -> str:
        """Return a value that changes whenever any file does."""
        return short_hash(" ".join(file.key + file.version for file in self.files()).encode())


def _name(path: Path, root: Path) -> str:
    """Return a file's display name: its path, starting with the name of the file or folder that was given."""
    return str(path)[len(str(root.parent)) :].lstrip("/\\")
