"""Tables for a terminal, and the players' results as rows of one."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

import notation
from notation import Stats

from ._messages import translate

_MAX_NAME_LENGTH = 40

Row = Sequence[str]


def shortened(name: str) -> str:
    return notation.printable(name if len(name) <= _MAX_NAME_LENGTH else name[: _MAX_NAME_LENGTH - 3] + "...")


def table(rows: Iterable[Row]) -> Iterator[str]:
    """A row of one cell is a heading, and does not affect the column widths."""
    from rich.cells import cell_len  # imported here to keep it out of every other command's start

    rows = list(rows)
    widths = [
        max(map(cell_len, column)) for column in zip(*(row for row in rows if len(row) > 1), strict=True)
    ]
    for row in rows:
        padded = (cell + " " * (size - cell_len(cell)) for cell, size in zip(row, widths, strict=False))
        yield "   ".join(padded).rstrip()


def _result_cells(results: notation.Results, *, with_matches: bool) -> list[str]:
    matches = (results.matches_won, results.matches_lost) if with_matches else ()
    counts = (*matches, results.won, results.drawn, results.lost)
    return [*map(str, counts), f"{results.points}-{results.conceded}"]


def player_rows(found: Stats) -> Iterator[Row]:
    with_matches = any(each.matches_won or each.matches_lost for each in found.players)
    headings = translate("stats.matches").split("|") * with_matches + translate("stats.results").split("|")
    yield [translate("stats.players"), *headings, ""]
    for each in found.players:
        yield [f"  {shortened(each.name)}", *_result_cells(each, with_matches=with_matches), ""]
    if found.pairs:
        yield from ([""], [translate("stats.pairs"), *headings, translate("stats.share")])
    for pair in found.pairs:
        first, second = map(shortened, pair.names)
        yield [
            "  " + translate("stats.pair", first=first, second=second),
            *_result_cells(pair.results, with_matches=with_matches),
            f"{pair.share.value:.0%}" + f" +/-{100 * pair.share.margin:.0f}" * pair.share.is_telling,
        ]
