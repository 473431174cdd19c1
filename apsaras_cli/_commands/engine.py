"""apsaras engine"""

from __future__ import annotations

import sys

import click

from apsaras_core import search

from .. import _output
from .._json_lines import is_too_long, read_line
from .._messages import language


@click.command()
@click.option("--bot", metavar="NAME", type=click.Choice(search.BOTS), default="strong", show_default=True)
@click.option("--seed", metavar="S", type=int)
def engine(bot: search.BotName, seed: int | None) -> None:
    from .._engine.answers import answer_line  # imported here to keep it out of every other command's start

    defaults = {"lang": language(), "bot": bot, "seed": seed}
    while line := read_line(sys.stdin.buffer):
        answer = answer_line(line, defaults)
        while is_too_long(line):
            line = read_line(sys.stdin.buffer)
        _output.print_notation(answer)
