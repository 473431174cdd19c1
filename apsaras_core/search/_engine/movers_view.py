"""Restricting a position to what the mover knows, before searching it."""

from __future__ import annotations

from apsaras_core import Position, View


def movers_view(position: Position) -> View:
    """Raises ValueError if the position does not show the mover's own cards."""
    mover = position.mover
    own = [each.card for each in position.apsaras if each.color is mover]
    if not all((*own, *position.hand(mover))):
        raise ValueError(f"this view does not show {mover}'s own cards: pass state.view(state.mover)")
    return position.view(mover)
