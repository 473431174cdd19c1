"""Restricting a position to what the mover knows, before searching it."""

from __future__ import annotations

from apsaras_core import Position, Refusal, View

from ..._messages import phrase


def movers_view(position: Position) -> View:
    """Raises ValueError if the position does not show the mover's own cards."""
    mover = position.mover
    own = [each.card for each in position.apsaras if each.color is mover]
    if not all((*own, *position.hand(mover))):
        raise Refusal(phrase("not-movers-view", color=mover))
    return position.view(mover)
