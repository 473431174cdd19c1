"""The command group and the entry point, with its handling of signals and I/O errors."""

from __future__ import annotations

import contextlib
import errno
import gc
import os
import sys
import threading

import click

from apsaras_core import search
from notation import LANGUAGES

from . import _output
from ._commands.check import check
from ._commands.engine import engine
from ._commands.export import export
from ._commands.fmt import fmt
from ._commands.mine import mine
from ._commands.moves import moves
from ._commands.review import review
from ._commands.rules import rules
from ._commands.selfplay import selfplay
from ._commands.show import show
from ._commands.site import site
from ._commands.solve import solve
from ._commands.stats import stats
from ._commands.view import view
from ._messages import CATALOGUE, choose_language, click_language, language, translate
from ._signals import on_termination, raise_terminated
from ._version import version


def _print_version(context: click.Context, parameter: click.Parameter, is_asked: bool) -> None:
    if is_asked:
        _output.print_result(translate("version", version=version()))
        context.exit()


@click.group(
    commands=[
        view,
        check,
        fmt,
        show,
        moves,
        rules,
        review,
        solve,
        selfplay,
        mine,
        stats,
        export,
        site,
        engine,
    ]
)
@click.option("--version", is_flag=True, is_eager=True, expose_value=False, callback=_print_version)
def apsaras() -> None:
    pass


_EVERY_COMMAND = (apsaras, *apsaras.commands.values())

for _command in _EVERY_COMMAND:
    click.option("--lang", type=click.Choice(LANGUAGES, case_sensitive=False), expose_value=False)(_command)
    click.help_option("--help")(_command)


def _translate_help() -> None:
    if language() != "en":
        click_language.choose(language())
    for command in _EVERY_COMMAND:
        command.help = translate(f"help.{command.name}", bots=search.BOTS)
        for option in command.params:
            if isinstance(option, click.Option):
                flag = option.opts[-1].lstrip("-")
                command_key = f"option.{command.name}.{flag}"
                option.help = translate(
                    command_key if command_key in CATALOGUE.templates() else f"option.{flag}"
                )


def main() -> None:
    """Run the `apsaras` command on `sys.argv`, and exit with 0, 1 for a finding in the input or 2 for a wrong call."""
    gc.freeze()  # the collector need not look at the imported modules again, not even at exit
    gc.set_threshold(20_000, 3, 3)  # a search keeps what it makes, so frequent collections only cost it time
    _output.prepare_streams()
    choose_language(sys.argv[1:])
    _translate_help()
    if threading.current_thread() is threading.main_thread():
        on_termination(raise_terminated)
    try:
        try:
            # Click would expand the ? and ~ of a position on Windows. File arguments are expanded in `_options`.
            apsaras(prog_name="apsaras", windows_expand_args=False)
        finally:
            _output.hide_progress()
            sys.stdout.flush()
    except OSError as error:
        # A closed pipe needs no message. Windows reports it as EINVAL.
        if error.errno not in (errno.EPIPE, errno.EINVAL) or error.filename:
            with contextlib.suppress(OSError):
                _output.error(_output.os_error_text(error))
        # Python flushes once more as it exits, and would print a second error.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        sys.exit(1)
