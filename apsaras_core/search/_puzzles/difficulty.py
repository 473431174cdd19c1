"""How hard a puzzle is, from 1 to 5. `benchmarks/difficulty.py` checks it against the bots."""

from __future__ import annotations

from collections.abc import Collection

from apsaras_core import Move, View

from .._engine.evaluation import mean_lead

_HARDEST = 5
_MANY_RIVALS = 4


def difficulty_of(start: View, turns: int, keys: Collection[Move]) -> int:
    """The number of turns, plus 1 if another move gives a better immediate lead than the key, plus 1 if many do."""
    leads = {move: mean_lead(start, move) for move in start.legal_moves()}
    rivals = sum(lead > max(map(leads.__getitem__, keys)) for lead in leads.values())
    return min(_HARDEST, turns + (rivals > 0) + (rivals >= _MANY_RIVALS))
