"""The list's entries: a record each, except that a match is one, and puzzles stand under their chapter."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import groupby

from .._data.schema import Localized
from .file_index import IndexRow

Tile = list[IndexRow]
Section = tuple[Localized | None, list[Tile]]


def tiles(rows: Iterable[IndexRow]) -> Iterator[Tile]:
    for _, run in groupby(rows, lambda row: (row.file.key, row.tags.get("Match", row.number))):
        yield list(run)


def sections(listed: Iterable[Tile]) -> list[Section]:
    """Runs of entries with the same chapter, or with none."""
    return [(chapter, list(run)) for chapter, run in groupby(listed, lambda tile: tile[0].name("Chapter"))]
