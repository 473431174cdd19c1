"""A turn after set-up: a dance with its music, or a pass."""

from __future__ import annotations

import attrs

from .._model.errors import Reason, illegal
from .._model.moves import Dance, Pass
from .._model.table import Table
from .._model.terms import Color
from .dance import perform_dance
from .ending import can_dance, check_round_goes_on
from .music import play_music


def take_turn(table: Table, move: Dance | Pass) -> Table:
    """The table after a turn. Raises IllegalMove with the first rule that the move breaks."""
    if not table.holdings.is_complete:
        raise illegal(Reason.SET_UP_NOT_OVER, color=table.mover)
    check_round_goes_on(table)
    table = _dance(table, move) if isinstance(move, Dance) else _pass(table)
    return attrs.evolve(table, mover=table.mover.opponent)


def _dance(table: Table, move: Dance) -> Table:
    """One of the mover's apsaras dances, then plays music. The marker goes to the step that she took."""
    if Color.of_apsara(move.dancer) is not table.mover:
        raise illegal(Reason.NOT_YOUR_APSARA, color=table.mover, dancer=move.dancer)
    table = perform_dance(table, move)
    table = play_music(table, move)
    return attrs.evolve(table, markers={**table.markers, table.mover: move.step})


def _pass(table: Table) -> Table:
    """A player with no legal dance passes, and nobody else may."""
    if can_dance(table, table.mover):
        raise illegal(Reason.CANNOT_PASS, color=table.mover)
    return table
