"""apsaras export"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from pathlib import Path

import click

import notation
from apsaras_core.messages import as_phrase

from .. import _input, _options, _output
from .._destination import is_input_file, output_error, results_to
from .._messages import language, stated_language, translate


def _is_safe_to_replace(page: Path) -> bool:
    """Whether a file is empty, or a page that this command wrote."""
    if not page.is_file():
        return False
    with page.open("rb") as stream:
        head = stream.read(1 << 20)
    is_exported_page = b"Flying Apsaras" in head and (b'id="data"' in head or b'name="generator"' in head)
    return not head or (head.startswith(b"<!doctype html>") and is_exported_page)


def _with_progress(
    records: list[notation.Record], advance: Callable[[int], None]
) -> Iterator[notation.Record]:
    for record in records:
        yield record
        advance(1)


@click.command()
@_options.files
@click.option("-o", "--output", metavar="PAGE.html", required=True, type=_options.NEW_FILE)
@_options.force
@click.option("--embed", is_flag=True)
@click.option("--booklet", is_flag=True)
@_options.record
@_options.player
@_options.side
@_options.encoding
def export(
    paths: tuple[str, ...],
    output: str,
    force: bool,
    embed: bool,
    booklet: bool,
    number: int | None,
    player: str | None,
    side: notation.Side | None,
    encoding: str | None,
) -> None:
    import replay_viewer

    if booklet and side:
        raise click.UsageError(translate("export.booklet-and-as"))
    if booklet and embed:
        raise click.UsageError(translate("export.booklet-and-embed"))
    if number and player is not None:
        raise click.UsageError(translate("export.record-and-player"))
    if number and (len(paths) > 1 or Path(paths[0]).is_dir()):
        raise click.UsageError(translate("export.record-of-several"))
    page, reader = Path(output), _input.Reader(encoding, player)
    if is_input_file(page, paths) or (page.suffix.lower() == ".aps" and not force):
        raise output_error("export.over-records")
    with results_to(output, force or _is_safe_to_replace(page)):
        if number:
            found = [(paths[0], number, reader.record(paths[0], number))]
        else:
            found = [
                (file, entry.number, entry.record)
                for file, entry in reader.entries_of_all(paths)
                if entry.record and reader.colors_wanted(entry) and (entry.record.goal or not booklet)
            ]
        records = [record for _, _, record in found]

        def warn_of_flaw(place: int, flaw: str) -> None:
            file, number_in_file, _ = found[place - 1]
            _output.warn(
                _output.about(file, translate("export.flaw", number=place, flaw=flaw), number_in_file)
            )

        if reader.failed:
            _output.print_notice(translate("export.errors"))
        reader.exit_if_failed()
        reader.exit_if_player_is_missing()
        try:
            with _output.progress(page.name, len(records)) as advance:
                if booklet:
                    tracked = _with_progress(records, advance)
                    html = replay_viewer.export_booklet(tracked, lang=language(), on_flaw=warn_of_flaw)
                else:
                    html = replay_viewer.export_page(
                        records,
                        side=side,
                        lang=stated_language(),
                        embed=embed,
                        progress=lambda *_: advance(1),
                        on_flaw=lambda place, reason: warn_of_flaw(place, reason[language()]),
                    )
            _output.print_notation(html)
        except ValueError as error:
            reader.fail(_output.about(", ".join(paths), as_phrase(error).text(language())))
            reader.exit_if_failed()
    if output != _input.STDIN:
        _output.print_notice(_output.about(output, translate("records", count=len(records))))
