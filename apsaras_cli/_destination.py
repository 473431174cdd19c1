"""`-o FILE`: a command's results are collected in a temporary file, and written when it is done."""

from __future__ import annotations

import os
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import chain, count
from pathlib import Path
from typing import IO

import click

import notation
from notation import printable

from . import _output
from ._input import STDIN, is_same_file
from ._messages import translate
from ._replace import check_writable, replace


def is_input_file(file: Path, inputs: Iterable[str | None]) -> bool:
    """Whether a file is one of those that the arguments name."""
    for path in filter(None, inputs if file.exists() else ()):
        if path == STDIN:
            if is_same_file(sys.stdin, file):
                return True
        elif any(map(file.samefile, notation.find_files(path, lambda _: None))):
            return True
    return False


def output_error(key: str, **facts: object) -> click.BadParameter:
    return click.BadParameter(translate(key, **facts), param_hint="-o")


@contextmanager
def results_to(
    output: str | None,
    force: bool,
    inputs: Iterable[str | None] = (),
    *,
    keep_partial: bool = False,
    had_errors: Callable[[], bool] = lambda: False,
) -> Iterator[None]:
    """Inside this block, results go to the file `output`, if one is given. None of `inputs` is ever replaced.

    If the command fails or is stopped, an existing file stays as it was. With `keep_partial`, the results so far
    are still saved, under another name if the file exists. A command that goes on after an error passes `had_errors`,
    so that nothing is written if the errors left no result.
    """
    if output in (None, STDIN):
        yield
        return
    path, name = Path(output or ""), printable(output or "")
    if is_input_file(path, inputs):
        raise output_error("output.is-input", file=name)
    if os.path.lexists(path) and not force:
        raise output_error("output.exists", file=name)
    if not path.parent.is_dir():
        raise output_error("output.no-folder", folder=printable(str(path.parent)))
    # This comes first because on Windows, TemporaryFile tries names for ever in a folder that it cannot write to.
    check_writable(path)
    with (
        tempfile.TemporaryFile(dir=Path(os.path.realpath(path)).parent) as temporary,
        _output.redirect_results(temporary),
    ):
        try:
            yield
        except BaseException:
            if keep_partial and temporary.tell():
                if _save(path, temporary, may_replace=False) == path:
                    _output.print_notice(translate("output.partial", file=name))
            else:
                _output.print_notice(translate("output.nothing", file=name))
            raise
        if temporary.tell() or not had_errors():
            _save(path, temporary, may_replace=force)
        else:
            _output.print_notice(translate("output.nothing", file=name))


def unused_name(path: Path, is_taken: Callable[[Path], bool] = os.path.lexists) -> Path:
    others = (path.with_name(f"{path.stem}-{number}{path.suffix}") for number in count(2))
    return next(each for each in chain([path], others) if not is_taken(each))


def _save(path: Path, temporary: IO[bytes], *, may_replace: bool) -> Path:
    """Save the results and return their path. If `path` exists and may not be replaced, use an unused name."""
    if may_replace or not os.path.lexists(path):
        replace(path, temporary)
        return path
    other = unused_name(path)
    replace(other, temporary)
    _output.print_notice(translate("output.beside", file=printable(str(path)), other=printable(str(other))))
    return other
