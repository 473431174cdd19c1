"""Groups the list's rows into tiles. A tile is one record or one whole match, and puzzles are grouped by chapter."""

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
    """Group consecutive tiles that have the same chapter, or no chapter."""
    return [(chapter, list(run)) for chapter, run in groupby(listed, lambda tile: tile[0].name("Chapter"))]
