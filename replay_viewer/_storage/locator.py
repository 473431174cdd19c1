"""Finding a record again after its file has changed. It has no name of its own, so it is known by its text."""

from __future__ import annotations

import re
from collections import Counter
from typing import NamedTuple

from .._data.cache import Memory
from .file_index import Row, Shelf, key_of

_ALIKE = 0.6  # the share of the shorter text's words that the other must have too
_WORD = re.compile(r'\[[^\W\d]+\s*"[^"\n]*"\]|[^\s\[\]]+')
_MOVE_NUMBER = re.compile(r"\d+\.+")


class _Seen(NamedTuple):
    text: str
    others: frozenset[int]  # hashes of the file's other records at the time


def _words(text: str) -> Counter[str]:
    """Tags, moves and the words of comments. All rounds have the same move numbers, so those tell nothing."""
    return Counter(word for word in _WORD.findall(text) if not _MOVE_NUMBER.fullmatch(word))


def _text_key(row: Row) -> str:
    return key_of(row.text.strip().encode(errors="replace"))


def _head_key(row: Row) -> str:
    """Of how it begins, which most edits leave as it is."""
    return key_of(" ".join(row.text.split())[:160].encode(errors="replace"))


class Tracker:
    """Gives each open record an identity, and finds it by that."""

    def __init__(self) -> None:
        self._seen = Memory[_Seen](64)

    def fingerprint(self, row: Row) -> str:
        fingerprint = f"{_text_key(row)}-{_head_key(row)}"
        row.shelf.row(row.number + 1)  # the record that would take its number
        others = frozenset(hash(each.text.strip()) for each in row.shelf.rows if each is not row)
        self._seen.keep(fingerprint, _Seen(row.text, others))
        return fingerprint

    def find(self, shelf: Shelf, number: int, fingerprint: str) -> Row | None:
        """The record that had this number and identity: unchanged, or else the edited one that is most like it."""
        text_key, _, head_key = fingerprint.partition("-")
        there = shelf.row(number)
        if not fingerprint or (there and _text_key(there) == text_key):
            return there
        rows = sorted(shelf.rows_from(), key=lambda row: abs(row.number - number))
        if same := next((row for row in rows if _text_key(row) == text_key), None):
            return same
        if not (seen := self._seen.get(fingerprint)):  # the viewer has been restarted since
            return next((row for row in rows if _head_key(row) == head_key), None)
        old, best, most = _words(seen.text), None, 0
        for row in rows:
            if hash(row.text.strip()) not in seen.others:
                new = _words(row.text)
                shared = (old & new).total()
                if shared > most and shared >= _ALIKE * min(old.total(), new.total()):
                    best, most = row, shared
        return best
