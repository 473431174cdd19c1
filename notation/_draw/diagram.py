"""A position as a text diagram."""

from __future__ import annotations

from apsaras_core import Apsara, Color, Position

from .._write.position_text import card_text, grid, hand_text
from .._text.terminal import width


def _lines(apsara: Apsara | None) -> tuple[str, str, str]:
    if apsara is None:
        return "", ".", ""
    sign = apsara.effect.sign if apsara.effect else "?"
    return f"{apsara.name} [{apsara.die}]", card_text(apsara), f"{sign} lotus {apsara.lotus or '?'}"


def status(position: Position) -> str:
    if not position.is_over:
        return f"{position.mover} to {'place a card' if position.in_set_up else 'dance'}"
    outcome = position.outcome
    if outcome is None:
        return "the round is over; the score depends on the unknown cards"
    return f"the round is over: {outcome}, {f'{outcome.winner} wins' if outcome.winner else 'a draw'}"


def diagram(position: Position) -> str:
    """The table for a terminal: each card's name, [die], instrument, effect and the lotus count on top."""
    rows = [[_lines(apsara) for apsara in row] for row in grid(position)]
    size = max((width(text) for row in rows for cell in row for text in cell), default=0)
    lines = []
    for row in rows:
        for texts in zip(*row, strict=True):
            gaps = [size - width(text) for text in texts]
            cells = (
                " " * (gap // 2) + t + " " * (gap - gap // 2) for t, gap in zip(texts, gaps, strict=True)
            )
            lines.append("  ".join(cells).rstrip())
        lines.append("")
    for color in Color:
        if position.in_set_up:
            lines.append(f"{color} holds {hand_text(position.hand(color))}")
        else:
            marker = position.marker(color)
            steps = " or ".join(position.rules.steps_after(marker)) if marker else "any step"
            lines.append(f"{color}'s marker: {marker or '-'}, next {steps}")
    return "\n".join([*lines, status(position)])
