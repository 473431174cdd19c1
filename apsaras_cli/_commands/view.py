"""apsaras view. It imports the viewer only when run, since Flask is slow to load."""

from __future__ import annotations

import sys
import threading

import click

from .. import _input, _options, _output
from .._messages import click_language, translate


@click.command()
@_options.optional_files
@click.option("--port", metavar="N", type=click.IntRange(0, 65535))
@click.option("--no-browser", is_flag=True)
@_options.encoding
def view(paths: tuple[str, ...], port: int | None, no_browser: bool, encoding: str | None) -> None:
    import webbrowser

    import replay_viewer

    sources = [sys.stdin.buffer if path == _input.STDIN else path for path in paths]

    def announce(url: str) -> None:
        _output.print_notation(url + "\n")
        if port and not url.endswith(f":{port}/"):
            _output.print_notice(translate("view.other-port", port=port))
        _output.print_notice(translate("view.running"))
        if not no_browser:
            click_language.restore_environment()
            # A browser that runs in the terminal would not return, and the server must start.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    replay_viewer.serve(replay_viewer.create_app(sources, encoding=encoding), port=port, on_ready=announce)
