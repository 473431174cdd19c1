"""A position as a text diagram."""

from __future__ import annotations

from apsaras_core import Apsara, Color, Position
from apsaras_core.messages import Language

from .._messages import phrase
from .._text.terminal import width
from .._write.position_text import card_text, grid
from .._write.sentences import hand_phrase, marker_phrase, status_phrase, word


def _cell_lines(apsara: Apsara | None, lang: Language) -> tuple[str, str, str]:
    if apsara is None:
        return "", ".", ""
    sign = apsara.effect.sign if apsara.effect else "?"
    lotus = phrase("diagram.lotus", sign=sign, lotus=apsara.lotus or "?")
    return f"{word(apsara.name, lang)} [{apsara.die}]", card_text(apsara, lang), lotus.text(lang)


def diagram(position: Position, *, lang: Language = "en") -> str:
    """The table for a terminal: each card's name, [die], instrument, effect and the lotus count on top."""
    rows = [[_cell_lines(apsara, lang) for apsara in row] for row in grid(position)]
    cell_width = max((width(text) for row in rows for cell in row for text in cell), default=0)
    lines = []
    for row in rows:
        for texts in zip(*row, strict=True):
            gaps = [cell_width - width(text) for text in texts]
            cells = (
                " " * (gap // 2) + t + " " * (gap - gap // 2) for t, gap in zip(texts, gaps, strict=True)
            )
            lines.append("  ".join(cells).rstrip())
        lines.append("")
    notes = [(hand_phrase if position.in_set_up else marker_phrase)(position, color) for color in Color]
    return "\n".join([*lines, *(note.text(lang) for note in (*notes, status_phrase(position)))])
