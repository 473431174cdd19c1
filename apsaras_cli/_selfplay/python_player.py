"""A `py:` player: a user's own Python code, which runs in this process."""

from __future__ import annotations

import importlib
import sys
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from pathlib import Path

from apsaras_core import IllegalMove, Move, View, search
from apsaras_core.messages import Phrase, as_phrase

from .._messages import phrase
from .._signals import Terminated
from .referee import CannotStart, Choose, Forfeit

_NOT_USERS_CODE = ("apsaras_cli.", "apsaras_core.", "notation.", "importlib")


def _failure(error: BaseException) -> Phrase:
    """The error, with the last line of the user's code that led to it. A missing module or name has none."""
    text = f"{type(error).__name__}: {error}"
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        if not frame.f_globals.get("__name__", "").startswith(_NOT_USERS_CODE):
            return phrase("selfplay.raised", error=text, file=Path(frame.f_code.co_filename).name, line=line)
    return as_phrase(text)


@contextmanager
def _users_code() -> Iterator[None]:
    """Turns any failure into a Forfeit. What the code prints is kept out of the records."""
    try:
        with redirect_stdout(sys.stderr):
            yield
    except Terminated:
        raise
    except (Exception, SystemExit) as error:
        raise Forfeit("crash", _failure(error)) from None


@dataclass(frozen=True)
class PythonPlayer:
    name: str
    module: str
    factory: str

    def _load(self) -> search.Player:
        if (folder := str(Path.cwd())) not in sys.path:
            sys.path.insert(0, folder)  # as `python -m` does
        try:
            with _users_code():
                player = getattr(importlib.import_module(self.module), self.factory)()
        except Forfeit as failure:
            raise CannotStart(self.name, failure.why) from None
        if not isinstance(player, search.Player):
            raise CannotStart(self.name, phrase("selfplay.no-player", factory=self.factory))
        return player

    @contextmanager
    def for_round(self, seed: str, seconds: float) -> Iterator[Choose]:
        player = self._load()

        def choose(view: View, history: Sequence[str]) -> Move:
            with _users_code():
                move = player.choose(view)
            if not isinstance(move, Move):
                raise Forfeit("bad-answer", phrase("selfplay.no-move", given=type(move).__name__))
            try:
                view.play(move)
            except IllegalMove as error:
                raise Forfeit("illegal-move", phrase("selfplay.illegal", why=error.phrase)) from None
            return move

        yield choose
