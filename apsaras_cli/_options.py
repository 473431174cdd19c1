"""The arguments and options that commands share."""

from __future__ import annotations

import glob
import io
import os
import sys
from typing import Any

import click

import notation

from ._messages import translate


def _expand_variables(argument: str) -> str:
    """On Windows, expand `~` and variables as a Unix shell would. Its shells leave that to the program."""
    if sys.platform != "win32" or os.path.lexists(argument):
        return argument
    return os.path.expandvars(os.path.expanduser(argument))  # noqa: PTH111


def _expand_wildcards(argument: str) -> list[str]:
    """On Windows, expand `*` and `?` too. Brackets are ordinary characters in a name there."""
    name = _expand_variables(argument)
    if sys.platform != "win32":
        return [name]
    return sorted(glob.glob(name.replace("[", "[[]"), recursive=True)) or [name]  # noqa: PTH207


class _Paths(click.Argument):
    def type_cast_value(self, ctx: click.Context, value: Any) -> Any:
        if isinstance(value, (tuple, list)):
            value = tuple(path for argument in value for path in _expand_wildcards(argument))
        return super().type_cast_value(ctx, value)


class _OnePath(click.Path):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        paths = _expand_wildcards(value)
        return super().convert(paths[0] if len(paths) == 1 else value, param, ctx)


class _NewPath(click.Path):
    """A file to write. It is never a pattern, which could match some other file."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return super().convert(_expand_variables(value), param, ctx)


def _check_encoding(context: click.Context, parameter: click.Parameter, name: str | None) -> str | None:
    try:
        notation.scan(io.BytesIO(), name)
    except LookupError:
        raise click.BadParameter(translate("no-such-encoding", name=ascii(name))) from None
    return name


def _check_seconds(context: click.Context, parameter: click.Parameter, seconds: float | None) -> float | None:
    if seconds is not None and not seconds >= 0:
        raise click.BadParameter(translate("seconds"))
    return seconds


_ANY_PATH = click.Path(exists=True, allow_dash=True)
_ONE_FILE = _OnePath(exists=True, allow_dash=True, dir_okay=False)
NEW_FILE = _NewPath(allow_dash=True, dir_okay=False, readable=False)
FOLDER = _NewPath(readable=False)

files = click.argument("paths", cls=_Paths, metavar="FILE...", nargs=-1, required=True, type=_ANY_PATH)
optional_files = click.argument("paths", cls=_Paths, metavar="[PATH]...", nargs=-1, type=_ANY_PATH)
file = click.argument("file", type=_ONE_FILE)

as_json = click.option("--json", "as_json", is_flag=True)
encoding = click.option("--encoding", metavar="NAME", callback=_check_encoding)
rules = click.option("--rules", "rules_file", type=_ONE_FILE)
side = click.option("--as", "side", type=click.Choice(list(notation.SIDES), case_sensitive=False))
record = click.option("--record", "number", metavar="N", type=click.IntRange(min=1))
player = click.option("--player", metavar="NAME")
jobs = click.option("--jobs", metavar="N", type=click.IntRange(1, 60))
seconds = click.option("--time", "seconds", metavar="S", type=float, callback=_check_seconds)
force = click.option("--force", is_flag=True)
output = click.option("-o", "--output", metavar="FILE", type=NEW_FILE)
words = click.option("--words", type=click.Choice(notation.LANGUAGES, case_sensitive=False), default="en")
