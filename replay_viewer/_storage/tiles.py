"""The list's entries: a record each, except that a match is one, and puzzles stand under their chapter."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import groupby

from .._data.schema import Localized
from .file_index import Row

Entry = list[Row]
Section = tuple[Localized | None, list[Entry]]


def entries(rows: Iterable[Row]) -> Iterator[Entry]:
    for _, run in groupby(rows, lambda row: (row.shelf.key, row.tags.get("Match", row.number))):
        yield list(run)


def sections(listed: Iterable[Entry]) -> list[Section]:
    """Runs of entries with the same chapter, or with none."""
    return [(chapter, list(run)) for chapter, run in groupby(listed, lambda entry: entry[0].name("Chapter"))]
