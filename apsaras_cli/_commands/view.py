"""apsaras view, apsaras export. They import the viewer only when run, since Flask is slow to load."""

from __future__ import annotations

import io
import sys
import threading
from pathlib import Path

import click

from notation import printable

from .. import _input
from .. import _output
from .._replace import replace


@click.command()
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=_input.PATH)
@click.option("--port", metavar="N", type=click.IntRange(0, 65535), help="If it is busy, a free one is used.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@_input.encoding_option
def view(paths: tuple[str, ...], port: int | None, no_browser: bool, encoding: str | None) -> None:
    """Replay records and try puzzles in a browser. With no path, shows the examples.

    \b
    Example:
      apsaras view games --no-browser
    """
    import webbrowser

    import replay_viewer

    sources = [sys.stdin.buffer if path == _input.STDIN else path for path in paths]

    def announce(url: str) -> None:
        _output.emit(url + "\n")
        if port and not url.endswith(f":{port}/"):
            _output.tell(f"Port {port} is not free, so another is used.")
        _output.tell("The viewer is running. Ctrl+C stops it.")
        if not no_browser:
            # A browser that runs in the terminal would not return, and the server must start.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    replay_viewer.serve(replay_viewer.create_app(sources, encoding=encoding), port=port, on_ready=announce)


@click.command()
@_input.file_argument
@click.option(
    "-o", "--output", metavar="PAGE.html", required=True, type=click.Path(dir_okay=False, allow_dash=True)
)
@_input.record_option
@_input.side_option
@_input.encoding_option
def export(file: str, output: str, number: int | None, side: str | None, encoding: str | None) -> None:
    """Write the viewer and a file's records as one page that works offline.

    \b
    Example:
      apsaras export friday.aps -o friday.html --record 2
    """
    import replay_viewer

    page = Path(output)
    is_input = file != _input.STDIN and page.exists() and page.samefile(file)
    if is_input or page.suffix.lower() == ".aps":
        raise click.BadParameter(
            "the page would take the place of records; name it like page.html", param_hint="-o"
        )
    reader = _input.Reader(encoding)
    if number:
        records = [reader.record(file, number)]
    else:
        records = [entry.record for entry in reader.entries(file) if entry.record]
    if reader.failed:
        _output.tell("Nothing is written. Mend the errors, or choose a good record with --record.")
    reader.finish()
    html = replay_viewer.export_page(records, side=side)
    if output == _input.STDIN:
        _output.emit(html)
    else:
        replace(page, io.BytesIO(html.encode()))
        _output.tell(f"{printable(output)}: {_output.counted(len(records), 'record')}")
