"""What `--red` and `--blue` can name."""

from __future__ import annotations

import os
import re
import shlex
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import click

import notation
from apsaras_core import search

from .._messages import translate
from .command_player import CommandPlayer
from .python_player import PythonPlayer
from .referee import Choose, Player

_SCRIPT = re.compile(r"[\w./\\][\w./\\ -]*\.(py|[cm]?js|ts|rb|lua|sh)")


@dataclass(frozen=True)
class BuiltInPlayer:
    """A bot, and how many cards it is to lay face down if that is not its own choice."""

    bot: search.BotName
    hide: int | None

    @property
    def name(self) -> str:
        return self.bot if self.hide is None else f"{self.bot}:hide={self.hide}"

    @contextmanager
    def for_round(self, seed: str, seconds: float) -> Iterator[Choose]:
        bot = search.bot(self.bot, seed, hide=self.hide)
        yield lambda view, history: bot.choose(view)


def _split_command(text: str) -> str | list[str]:
    """Windows splits a command itself, and takes a backslash as part of a path."""
    is_windows = sys.platform == "win32"
    try:
        words = text.split() if is_windows else shlex.split(text)
    except ValueError:
        raise click.BadParameter(translate("selfplay.open-quote")) from None
    if not words:
        raise click.BadParameter(translate("selfplay.no-command"))
    # An interpreter starts even if its script is misspelled.
    if len(words) > 1 and _SCRIPT.fullmatch(words[1]) and not os.path.lexists(words[1]):
        raise click.BadParameter(translate("selfplay.no-script", file=notation.printable(words[1])))
    return text.strip() if is_windows else words


def parse_player(context: click.Context, parameter: click.Parameter, text: str) -> Player:
    name = notation.printable(text)
    match text.split(":"):
        case ["cmd", _, *_]:
            return CommandPlayer(name, _split_command(text.removeprefix("cmd:")))
        case ["py", module, factory] if re.fullmatch(r"[\w.-]+", module) and not module.endswith(".py"):
            return PythonPlayer(name, module, factory)
        case ["py", *_]:
            raise click.BadParameter(translate("selfplay.no-module"))
    built_in = (BuiltInPlayer(bot, hide) for bot in search.BOTS for hide in (None, 0, 1, 2))
    if player := next((each for each in built_in if each.name == text), None):
        return player
    raise click.BadParameter(translate("selfplay.no-such-player", given=name, bots=search.BOTS))
