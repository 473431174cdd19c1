"""Writing positions."""

from __future__ import annotations

from collections.abc import Iterable

from apsaras_core import Apsara, Card, Color, Placement, Position
from apsaras_core.messages import Language

from .._text.terminal import width


def card_text(holder: Apsara | Placement, lang: Language = "en") -> str:
    """`pipa`, `pipa'`, `(pipa'+)` or `(?)`."""
    card = holder.card
    text = ((lang == "zh" and card.chinese) or card.name if card else "?") + "'" * holder.turned
    if isinstance(holder, Apsara) and holder.heard and holder.effect:
        text += holder.effect.sign
    return f"({text})" if holder.face_down else text


def hand_text(hand: Iterable[Card | None]) -> str:
    return " ".join(card.name if card else "?" for card in hand) or "-"


def grid(position: Position) -> list[list[Apsara | None]]:
    """The smallest rectangle that holds the cards, north to south and west to east."""
    by_cell: dict[tuple[int, int], Apsara] = {apsara.cell: apsara for apsara in position.apsaras}
    columns = range(max((x + 1 for x, _ in by_cell), default=0))
    return [
        [by_cell.get((x, y)) for x in columns] for y in range(max((y + 1 for _, y in by_cell), default=0))
    ]


def format_position(position: Position, *, multiline: bool = False) -> str:
    """The canonical text of a State or a View. With `multiline`, one row per line, in aligned columns."""
    rows = [[f"{a.name}={card_text(a)}:{a.die}" if a else "." for a in row] for row in grid(position)]
    parts = [position.mover.value, " / ".join(position.marker(color) or "-" for color in Color)]
    if position.in_set_up:
        parts.append(" / ".join(hand_text(position.hand(color)) for color in Color))
    if not multiline:
        return "; ".join([" / ".join(map(" ".join, rows)) or "-", *parts])
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    lines = [
        "  ".join(
            text + " " * (column_width - width(text)) for text, column_width in zip(row, widths, strict=True)
        ).rstrip()
        for row in rows
    ]
    return "\n".join(lines or ["-"]) + ";\n" + "; ".join(parts)
