"""Tables for a terminal, and the players' results as rows of one."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence

import notation
from notation import Stats

from ._messages import CATALOGUE, translate

_MAX_NAME_LENGTH = 40

Row = Sequence[str]


def shortened(name: str) -> str:
    """The middle is left out, since two commands or files often differ only at their ends."""
    half = (_MAX_NAME_LENGTH - 3) // 2
    return notation.printable(name if len(name) <= _MAX_NAME_LENGTH else f"{name[:half]}...{name[-half:]}")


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


def rounds_text(found: Stats) -> str:
    counted = translate("stats.rounds", count=found.rounds)
    return (
        translate("stats.unfinished", rounds=counted, count=found.unfinished) if found.unfinished else counted
    )


def _has_matches(found: Stats) -> bool:
    return any(each.matches_won or each.matches_lost for each in found.players)


def _headings(found: Stats) -> list[str]:
    return translate("stats.matches").split("|") * _has_matches(found) + translate("stats.results").split("|")


def _round_cells(results: notation.Results) -> list[str]:
    return [*map(str, (results.won, results.drawn, results.lost)), f"{results.points}-{results.conceded}"]


def _result_cells(results: notation.Results, *, with_matches: bool) -> list[str]:
    return [str(results.matches_won), str(results.matches_lost)] * with_matches + _round_cells(results)


def player_rows(found: Stats) -> Iterator[Row]:
    """They have as many cells as `pair_rows`, so that one table can hold both."""
    with_matches = _has_matches(found)
    yield [translate("stats.players"), *_headings(found), "", ""]
    for each in found.players:
        yield [f"  {shortened(each.name)}", *_result_cells(each, with_matches=with_matches), "", ""]


def _forfeit_kind(tag: str) -> str:
    """The kinds that `selfplay` records are translated. Any other is shown as it was written."""
    if not tag:
        return translate("stats.forfeits.unknown")
    return translate(f"forfeit.{tag}") if f"forfeit.{tag}" in CATALOGUE.templates() else shortened(tag)


def _forfeits_text(name: str, counts: Mapping[str, int]) -> str:
    kinds = [
        translate("stats.forfeits.kind", kind=_forfeit_kind(tag), count=count)
        for tag, count in counts.items()
    ]
    return translate("stats.forfeits", name=shortened(name), kinds=kinds)


def pair_rows(found: Stats) -> Iterator[Row]:
    with_matches = _has_matches(found)
    yield [translate("stats.pairs"), *_headings(found), translate("stats.share"), "Elo"]
    for pair in found.pairs:
        first, second = map(shortened, pair.names)
        yield [
            "  " + translate("stats.pair", first=first, second=second),
            *_result_cells(pair.results, with_matches=with_matches),
            f"{pair.share.value:.0%} +/-{100 * pair.share.margin:.0f}",
            "-" if pair.elo is None else f"{pair.elo:+.0f}",
        ]
        for color, results in pair.seats.items():
            seat = "    " + translate("stats.seat", color=color)
            yield [seat, *["", ""] * with_matches, *_round_cells(results), "", ""]
        for name, counts in zip(pair.names, pair.forfeits, strict=True):
            if counts:
                yield ["    " + _forfeits_text(name, counts)]
