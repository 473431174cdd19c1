"""All that the command prints, and the progress bar that must give way to it."""

from __future__ import annotations

import io
import json
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TextIO

from notation import printable

if TYPE_CHECKING:
    from rich.progress import Progress

_bars: list[Progress] = []


def prepare() -> None:
    """A console with a legacy code page gets escapes for what it cannot show; a closed stream gets nothing."""
    for name in ("stdin", "stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.TextIOWrapper(io.FileIO(os.devnull, "r+"), encoding="utf-8"))
        elif isinstance(stream, io.TextIOWrapper) and name != "stdin":
            stream.reconfigure(errors="backslashreplace")


def hide_progress() -> None:
    for bar in _bars:
        bar.live.stop()


def _print(text: str, stream: TextIO) -> None:
    if _bars and stream.isatty():
        hide_progress()
    stream.write(printable(text, one_line=False) + "\n")


def say(text: str) -> None:
    """A result for a person."""
    _print(text, sys.stdout)


def tell(text: str) -> None:
    """A warning, an error or a remark."""
    sys.stdout.flush()
    _print(text, sys.stderr)


def error(text: str) -> None:
    tell(f"error: {text}")


def reason(problem: OSError) -> str:
    place = f"{printable(os.fsdecode(problem.filename))}: " if problem.filename else ""
    return f"{place}{problem.strerror or problem}"


def say_json(value: object) -> None:
    # All in ASCII, so that it reads the same in any encoding and holds no raw control character.
    say(json.dumps(value).replace("\x7f", "\\u007f"))


def emit(text: str) -> None:
    """Notation, always in UTF-8. A file or a pipe gets it exactly; a terminal gets no control character."""
    if sys.stdout.isatty():
        hide_progress()
        text = printable(text, one_line=False)
    sys.stdout.flush()
    sys.stdout.buffer.write(text.encode())
    sys.stdout.buffer.flush()


def counted(number: int, thing: str) -> str:
    plural = "plies" if thing == "ply" else f"{thing}s"
    return f"{number:,} {thing if number == 1 else plural}"


@contextmanager
def progress(label: str, total: int | None) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with each amount done. It draws a bar if stderr is a terminal without one."""
    if _bars or not sys.stderr.isatty():
        yield lambda amount: None
        return
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    bar = Progress(
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    )
    task, drawn = bar.add_task(escape(printable(label)), total=total), -1.0

    def advance(amount: int) -> None:
        nonlocal drawn
        bar.advance(task, amount)
        if time.monotonic() - drawn > 0.1:
            drawn = time.monotonic()
            bar.live.start()
            bar.refresh()

    _bars.append(bar)
    try:
        advance(0)
        yield advance
    finally:
        _bars.remove(bar)
        bar.live.stop()
