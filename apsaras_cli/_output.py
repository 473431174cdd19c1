"""All printing, and the progress bar, which is hidden whenever something is printed to the terminal."""

from __future__ import annotations

import errno
import io
import json
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import IO, TYPE_CHECKING, TextIO

from notation import printable

from ._messages import CATALOGUE, translate

if TYPE_CHECKING:
    from rich.progress import Progress

_bars: list[Progress] = []
_redirects: list[IO[bytes]] = []


def prepare_streams() -> None:
    """Escape characters that a console's code page lacks, and replace closed streams with the null device."""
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


@contextmanager
def redirect_results(target: IO[bytes]) -> Iterator[None]:
    """Inside this block, results go to `target` in UTF-8."""
    _redirects.append(target)
    try:
        yield
    finally:
        _redirects.pop()


def print_result(text: str) -> None:
    """Print a result that is meant to be read by people, to stdout or the `-o` file."""
    if _redirects:
        print_notation(printable(text, one_line=False) + "\n")
    else:
        _print(text, sys.stdout)


def print_notice(text: str) -> None:
    """Print a warning, an error or a remark to stderr."""
    sys.stdout.flush()
    _print(text, sys.stderr)


def error(text: str) -> None:
    print_notice(translate("error", why=text))


def warn(text: str) -> None:
    print_notice(translate("warning", why=text))


def about(file: str, what: str, number: int | None = None) -> str:
    """A message, prefixed with the file or the record that it is about."""
    return translate(
        "about.record" if number else "about.file", file=printable(file), number=number, what=what
    )


def os_error_text(problem: OSError, file: str | None = None) -> str:
    key = f"os.{errno.errorcode.get(problem.errno or 0)}"
    why = translate(key) if key in CATALOGUE.templates() else problem.strerror or str(problem)
    file = file or (problem.filename and os.fsdecode(problem.filename))
    return about(file, why) if file else why


def print_json(value: object) -> None:
    # All in ASCII, so that it reads the same in any encoding and holds no raw control character.
    print_result(json.dumps(value).replace("\x7f", "\\u007f"))


def print_notation(text: str) -> None:
    """Print notation, always in UTF-8. Control characters are escaped on a terminal, but not in a file or a pipe."""
    if _redirects:
        _redirects[-1].write(text.encode())
        return
    if sys.stdout.isatty():
        hide_progress()
        text = printable(text, one_line=False)
    sys.stdout.flush()
    sys.stdout.buffer.write(text.encode())
    sys.stdout.buffer.flush()


@contextmanager
def progress(label: str, total: int | None) -> Iterator[Callable[[int], None]]:
    """Like `progress_bar`, but yields a function that takes the amount done since its last call."""
    done = 0
    with progress_bar(label, total) as show:

        def advance(amount: int) -> None:
            nonlocal done
            done += amount
            show(done, total)

        yield advance


@contextmanager
def progress_bar(label: str, total: int | None = None) -> Iterator[Callable[[int, int | None], None]]:
    """Yields a `progress(done, total)` callback, as the library's functions take.

    It draws a bar only if stderr is a terminal and no other bar is active.
    """
    if _bars or not sys.stderr.isatty():
        yield lambda done, total: None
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
    task, last_drawn = bar.add_task(escape(printable(label)), total=total), -1.0

    def show(done: int, total: int | None) -> None:
        nonlocal last_drawn
        bar.update(task, completed=done, total=total)
        if time.monotonic() - last_drawn > 0.1:
            last_drawn = time.monotonic()
            bar.live.start()
            bar.refresh()

    _bars.append(bar)
    try:
        show(0, total)
        yield show
    finally:
        _bars.remove(bar)
        bar.live.stop()
