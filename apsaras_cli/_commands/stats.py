"""apsaras stats"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

import attrs
import click

import notation
from apsaras_core import Step
from notation import Share, Stats

from .. import _input, _options, _output
from .._destination import results_to
from .._messages import language, translate
from .._tables import Row, pair_rows, player_rows, rounds_text, shortened, table

_MAX_COLUMNS = 3
_BAR_WIDTH = 10
_FIGURES = ("median_plies", "median_set_up_width", "median_width", "greatest_width")


def _as_json(path: str, found: Stats) -> dict[str, object]:
    def share_json(share: Share | None) -> dict[str, object] | None:
        return {**attrs.asdict(share), "telling": share.is_telling} if share else None

    def pair_json(pair: notation.Pair) -> dict[str, object]:
        counts = {name: count for name, count in attrs.asdict(pair.results).items() if name != "name"}
        return {
            "names": pair.names,
            "share": share_json(pair.share),
            "elo": pair.elo,
            **counts,
            "seats": {
                color: {
                    name: getattr(results, name) for name in ("won", "drawn", "lost", "points", "conceded")
                }
                for color, results in pair.seats.items()
            },
            "forfeits": dict(zip(pair.names, pair.forfeits, strict=True)),
        }

    return {
        "file": path,
        **{name: getattr(found, name) for name in ("rounds", "unfinished", "rule_sets", *_FIGURES)},
        "players": list(map(attrs.asdict, found.players)),
        "pairs": list(map(pair_json, found.pairs)),
        **{name: share_json(getattr(found, name)) for name in ("draws", "starter", "hiding", "face_down")},
        "cards": {card.name: share_json(share) for card, share in found.cards.items()},
        "steps": {step.value: share_json(share) for step, share in found.steps.items()},
    }


def _cell(share: Share | None) -> str:
    """A percentage and a bar, in ASCII for any console. The bar is # up to the margin, and = within it."""
    if share is None:
        return "-"
    low, high = (round(_BAR_WIDTH * min(1, max(0, share.value + sign * share.margin))) for sign in (-1, 1))
    bar = "#" * low + "=" * (high - low) + "." * (_BAR_WIDTH - high)
    return f"{share.value:4.0%} +/-{100 * share.margin:<3.0f}{bar}{'' if share.is_telling else ' ?'}"


def _share_row(label: str, shares: Sequence[Share | None]) -> Row:
    differ = any(one.differs_from(other) for one, other in combinations(filter(None, shares), 2))
    return [f"  {label}{' *' * differ}", *map(_cell, shares)]


def _balance_rows(columns: dict[str, Stats]) -> Iterator[Row]:
    found, lang = list(columns.values()), language()
    yield ["", *map(shortened, columns)]
    for name in _FIGURES:
        figures = (getattr(each, name) for each in found)
        yield [translate(f"stats.{name}"), *("-" if figure is None else f"{figure:,g}" for figure in figures)]
    yield [translate("stats.taken")]
    for name in ("starter", "hiding"):
        yield _share_row(translate(f"stats.{name}"), [getattr(each, name) for each in found])
    by_name = [{card.name: share for card, share in each.cards.items()} for each in found]
    for name, card in {card.name: card for each in found for card in each.cards}.items():
        yield _share_row(shortened(notation.word(card, lang)), [each.get(name) for each in by_name])
    yield [translate("stats.often")]
    for name in ("draws", "face_down"):
        yield _share_row(translate(f"stats.{name}"), [getattr(each, name) for each in found])
    for step in Step:
        yield _share_row(notation.word(step, lang), [each.steps.get(step) for each in found])


def _balance(columns: dict[str, Stats]) -> Iterator[str]:
    yield from (
        *table(_balance_rows(columns)),
        "",
        translate("stats.legend"),
        translate("stats.legend.width"),
    )
    if len(columns) > 1:
        yield translate("stats.legend.differ")
    for name, found in columns.items():
        yield from (_output.about(name, sentence) for sentence in found.why_blank(language()))
    if any(found.starter and not found.hiding for found in columns.values()):
        yield translate("stats.legend.hide")
    yield ""


def _report(columns: dict[str, Stats]) -> Iterator[str]:
    for name, found in columns.items():
        yield from (_output.about(name, rounds_text(found)), "")
        if found.players:
            pairs = [[""], *pair_rows(found)] if found.pairs else []
            yield from (*table([*player_rows(found), *pairs]), "")
    if any(found.is_telling for found in columns.values()):
        yield from _balance(columns)
    for name, found in columns.items():
        yield from (_output.about(name, sentence) for sentence in found.findings(language()))


def _print_stats(columns: list[tuple[str, Stats]], as_json: bool) -> None:
    if as_json:
        for path, found in columns:
            _output.print_json(_as_json(path, found))
    else:
        _output.print_result("\n".join(_report(dict(columns))))


@click.command()
@_options.files
@_options.player
@_options.as_json
@_options.encoding
@_options.output
@_options.force
def stats(
    paths: tuple[str, ...],
    player: str | None,
    as_json: bool,
    encoding: str | None,
    output: str | None,
    force: bool,
) -> None:
    reader = _input.Reader(encoding, player)

    def stats_of(sources: Iterable[str]) -> Stats:
        found = notation.stats(
            {
                file: (entry.record for entry in reader.entries(file) if entry.record)
                for file in reader.files(sources)
            },
            player=player,
        )
        for warning in found.warnings:
            _output.warn(warning.text(language()))
        return found

    with results_to(output, force, paths, had_errors=lambda: reader.failed):
        if as_json or len(paths) <= _MAX_COLUMNS:
            columns = [(path, stats_of([path])) for path in paths]
        else:
            columns = [(translate("stats.together", count=len(paths)), stats_of(paths))]
        reader.exit_if_player_is_missing()
        if any(found.rounds for _, found in columns) or not (output and reader.failed):
            _print_stats(columns, as_json)
    reader.exit_if_failed()
