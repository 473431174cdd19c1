"""The command group, and what ends the process."""

from __future__ import annotations

import contextlib
import errno
import os
import sys

import click

from . import _output
from ._commands.check import check
from ._commands.fmt import fmt
from ._commands.mine import mine
from ._commands.selfplay import selfplay
from ._commands.show import moves, show
from ._commands.solve import solve
from ._commands.view import export, view


@click.group(commands=[view, check, fmt, show, moves, solve, selfplay, mine, export])
@click.version_option(package_name="flying-apsaras", prog_name="apsaras")
def apsaras() -> None:
    """Flying Apsaras, a board game by Roychen: replay, check and solve its records.

    Exit status: 0, 1 for a finding in the input, 2 for a wrong call.

    \b
    Example:
      apsaras view
    """


def main() -> None:
    """Run the command on `sys.argv`, and exit."""
    _output.prepare()
    try:
        try:
            apsaras(prog_name="apsaras")
        finally:
            _output.hide_progress()
            sys.stdout.flush()
    except OSError as error:
        # A reader that has left is no news; Windows reports that as EINVAL.
        if error.errno not in (errno.EPIPE, errno.EINVAL) or error.filename:
            with contextlib.suppress(OSError):
                _output.error(_output.reason(error))
        # Python flushes once more as it exits, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        sys.exit(1)
