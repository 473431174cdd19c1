"""`-o FILE`: a command's results, gathered and then written in one step."""

from __future__ import annotations

import os
import sys
import tempfile
from collections.abc import Iterable, Iterator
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
from ._replace import replace


def is_among(file: Path, inputs: Iterable[str | None]) -> bool:
    """Whether a file is one of those that the arguments name."""
    for path in filter(None, inputs if file.exists() else ()):
        if path == STDIN:
            if is_same_file(sys.stdin, file):
                return True
        elif any(map(file.samefile, notation.find_files(path, lambda _: None))):
            return True
    return False


def refuse(key: str, **facts: object) -> click.BadParameter:
    return click.BadParameter(translate(key, **facts), param_hint="-o")


@contextmanager
def results_to(
    output: str | None, force: bool, inputs: Iterable[str | None] = (), *, keeps_partial: bool = False
) -> Iterator[None]:
    """While this lasts, results go to `output`, if there is one. None of `inputs` is ever replaced.

    If the command fails or is stopped, an existing file stays as it was. What is finished by then is written
    only by a command that `keeps_partial`.
    """
    if output in (None, STDIN):
        yield
        return
    path, name = Path(output or ""), printable(output or "")
    if is_among(path, inputs):
        raise refuse("output.is-input", file=name)
    if os.path.lexists(path) and not force:
        raise refuse("output.exists", file=name)
    if not path.parent.is_dir():
        raise refuse("output.no-folder", folder=printable(str(path.parent)))
    # In the folder of the file, so that one that cannot be written fails before the work, not after it.
    with _spool(path) as spool, _output.gathered_in(spool):
        try:
            yield
        except BaseException:
            if keeps_partial and spool.tell():
                if _save(path, spool, may_replace=False) == path:
                    _output.print_notice(translate("output.partial", file=name))
            else:
                _output.print_notice(translate("output.nothing", file=name))
            raise
        _save(path, spool, may_replace=force)


def unused_name(path: Path) -> Path:
    others = (path.with_name(f"{path.stem}-{number}{path.suffix}") for number in count(2))
    return next(each for each in chain([path], others) if not os.path.lexists(each))


def _spool(path: Path) -> IO[bytes]:
    try:
        return tempfile.TemporaryFile(dir=path.parent)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None


def _save(path: Path, spool: IO[bytes], *, may_replace: bool) -> Path:
    """Beside the file, if that may not be replaced: the work is done, and must not be lost either."""
    if may_replace or not os.path.lexists(path):
        replace(path, spool)
        return path
    other = unused_name(path)
    replace(other, spool)
    _output.print_notice(translate("output.beside", file=printable(str(path)), other=printable(str(other))))
    return other
