"""Finds a record again after its file has changed. Records have no ids, so they are recognised by their text."""

from __future__ import annotations

import re
from collections import Counter
from typing import NamedTuple

from .._data.cache import BoundedCache
from .file_index import FileIndex, IndexRow, short_hash

_MIN_SIMILARITY = 0.6  # the share of the shorter text's words that the other must have too
_WORD = re.compile(r'\[[^\W\d]+\s*"[^"\n]*"\]|[^\s\[\]]+')
_MOVE_NUMBER = re.compile(r"\d+\.+")


class _KnownRecord(NamedTuple):
    text: str
    others: frozenset[int]  # hashes of the other records that the file had at the time


def _words(text: str) -> Counter[str]:
    """Count the tags, moves and words of comments. Move numbers are left out, since all rounds have the same ones."""
    return Counter(word for word in _WORD.findall(text) if not _MOVE_NUMBER.fullmatch(word))


def _text_hash(row: IndexRow) -> str:
    return short_hash(row.text.strip().encode(errors="replace"))


def _prefix_hash(row: IndexRow) -> str:
    """Hash the beginning of the record, which most edits leave unchanged."""
    return short_hash(" ".join(row.text.split())[:160].encode(errors="replace"))


class RecordLocator:
    """Gives each open record a fingerprint, and later finds the record by it."""

    def __init__(self) -> None:
        self._known = BoundedCache[_KnownRecord](64)

    def fingerprint(self, row: IndexRow) -> str:
        fingerprint = f"{_text_hash(row)}-{_prefix_hash(row)}"
        row.file.row(
            row.number + 1
        )  # index the next record too, which takes this number if this one is deleted
        others = frozenset(hash(each.text.strip()) for each in row.file.rows if each is not row)
        self._known.put(fingerprint, _KnownRecord(row.text, others))
        return fingerprint

    def find(self, file: FileIndex, number: int, fingerprint: str) -> IndexRow | None:
        """Find the record that had this number and fingerprint. If it was edited, return the most similar record."""
        text_hash, _, prefix_hash = fingerprint.partition("-")
        same_number = file.row(number)
        if not fingerprint or (same_number and _text_hash(same_number) == text_hash):
            return same_number
        rows = sorted(file.rows_from(), key=lambda row: abs(row.number - number))
        if same := next((row for row in rows if _text_hash(row) == text_hash), None):
            return same
        if not (known := self._known.get(fingerprint)):  # for example, after a restart of the viewer
            return next((row for row in rows if _prefix_hash(row) == prefix_hash), None)
        old, best, most_shared = _words(known.text), None, 0
        for row in rows:
            if hash(row.text.strip()) not in known.others:
                new = _words(row.text)
                shared = (old & new).total()
                if shared > most_shared and shared >= _MIN_SIMILARITY * min(old.total(), new.total()):
                    best, most_shared = row, shared
        return best
