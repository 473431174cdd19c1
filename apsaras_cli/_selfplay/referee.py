"""One round between two players, of whom a user's own may fail in any way."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Literal, Protocol

import notation
from apsaras_core import Color, Move, State, View
from apsaras_core.messages import Phrase

from .._messages import phrase

ForfeitKind = Literal["crash", "timeout", "flood", "bad-answer", "illegal-move"]

Choose = Callable[[View, Sequence[str]], Move]
"""From the mover's view, and the round's moves as the mover saw them, to a legal move. Raises Forfeit."""

_MAX_COMMENT_LENGTH = 400  # it may quote whatever a bot has written


class Forfeit(Exception):
    def __init__(self, kind: ForfeitKind, why: Phrase) -> None:
        self.kind, self.why = kind, why


class CannotStart(Exception):
    """A player that could not be started or loaded. That ends the run."""

    def __init__(self, player: str, why: Phrase | OSError) -> None:
        super().__init__(player, why)  # so that it can be pickled
        self.player, self.why = player, why


class Player(Protocol):
    @property
    def name(self) -> str:
        """As it was given on the command line."""

    def for_round(self, seed: str, seconds: float) -> AbstractContextManager[Choose]:
        """The player made anew, to play one round. Raises CannotStart."""


def play_round(
    start: State,
    players: Mapping[Color, Choose],
    tags: Mapping[str, str],
    max_plies: int,
    lang: notation.Language,
) -> notation.Record:
    """A forfeit has its kind in the Termination tag, and its cause in a closing comment."""
    state, moves = start, list[Move]()
    histories: dict[Color, list[str]] = {color: [] for color in Color}
    while not state.is_over and len(moves) < max_plies:
        mover = state.mover
        try:
            move = players[mover](state.view(mover), histories[mover])
        except Forfeit as forfeit:
            why = phrase("selfplay.forfeit", color=mover, why=forfeit.why).text(lang)
            line = notation.Line(moves, after=[notation.printable(why[:_MAX_COMMENT_LENGTH])])
            record = notation.Record(start, line, {**tags, "Termination": forfeit.kind})
            return record.stop(notation.Termination("forfeits", mover))
        histories[mover].append(notation.format_move(move, state))
        histories[mover.opponent].append(notation.format_move(move.public(), state))
        moves.append(move)
        state = state.play(move)
    return notation.Record(start, moves, tags)
