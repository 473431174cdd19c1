"""What is drawn over the cards: the last move, and arrows. It has no ids, so pictures can share a page."""

from __future__ import annotations

from apsaras_core import Cell, Dance, Effect, Move, Position, Step

from .art import GOLD, INK, SIGNS
from .card import CELL
from .wheel import xy

ARROW_COLOR = "#1d7a52"


def cells_touched(position: Position, move: Move) -> list[Cell]:
    """The cells that a move's marks lie on. Raises IllegalMove."""
    preview = position.preview(move)
    return [
        *filter(None, [preview.cell]),
        *(cell for each in preview.slides for cell in (each.start, each.end)),
    ]


def _centre(cell: Cell) -> complex:
    return complex(cell.x + 0.5, cell.y + 0.5) * CELL


def _stroke(path: str, color: str, weight: float) -> str:
    """A line with a contrasting outline, so that it shows on a card of any colour."""
    line = f'd="{path}" fill="none" stroke-linecap="round" stroke-linejoin="round"'
    rim = "#fff" if color != GOLD else INK
    strokes = (rim, weight + 3), (color, weight)
    return "".join(f'<path {line} stroke="{paint}" stroke-width="{width}"/>' for paint, width in strokes)


def _arrowhead(tip: complex, way: complex) -> str:
    return f"M{xy(tip - way * (11 + 8j))}L{xy(tip)}L{xy(tip - way * (11 - 8j))}"


def _slide(start: Cell, end: Cell, color: str) -> str:
    a, b = _centre(start), _centre(end)
    way = (b - a) / abs(b - a)
    return _stroke(f"M{xy(a + way * 26)}L{xy(b - way * 40)}{_arrowhead(b - way * 40, way)}", color, 5)


def _spin(cell: Cell, color: str) -> str:
    centre = _centre(cell) + (-20 + 4j)
    return _stroke(
        f"M{xy(centre - 19j)}A19 19 0 1 0 {xy(centre + 19)}{_arrowhead(centre + 19 - 4j, -1j)}", color, 4
    )


def _outline(cell: Cell, color: str) -> str:
    box = f'x="{cell.x * CELL + 1}" y="{cell.y * CELL + 1}" width="{CELL - 2}" height="{CELL - 2}" rx="12"'
    return f'<rect {box} fill="none" stroke="{color}" stroke-width="4"/>'


def _music(dancer: Cell, target: Cell, effect: Effect, color: str) -> str:
    """A wave from dancer to target that ends in the effect's sign.

    It avoids the dice, where it would look like pips.
    """
    a, b = _centre(dancer), _centre(target)
    way = (b - a) / abs(b - a)
    to_edge = way * (CELL / 2 - 4) / max(abs(way.real), abs(way.imag))
    a, b = a + to_edge * 0.8, b - to_edge
    wave = f"M{xy(a)}Q{xy(a + (b - a) * (0.25 + 0.12j))} {xy((a + b) / 2)}T{xy(b)}"
    line = (
        f'fill="none" stroke="{INK if color == GOLD else "#fff"}" stroke-width="2.6" stroke-linecap="round"'
    )
    sign = (
        f'<circle r="11" fill="{color}" stroke="{INK}" stroke-width="1.5"/><path d="{SIGNS[effect]}" {line}/>'
    )
    return f'{_stroke(wave, color, 3)}<g transform="translate({xy(b)})">{sign}</g>'


def move_marks(position: Position, move: Move, *, is_played: bool) -> str:
    """A move's marks, in the coordinates of the position before it: ink and gold if it was played, else green."""
    preview, color = position.preview(move), INK if is_played else ARROW_COLOR
    if preview.cell is None:
        return ""
    marks = [_outline(preview.cell, color)] if is_played or not preview.slides else []
    marks += [_slide(each.start, each.end, color) for each in preview.slides]
    if isinstance(move, Dance) and move.step is Step.SPIN:
        marks.append(_spin(preview.cell, color))
    if isinstance(move, Dance) and move.target and move.effect:
        cells = position.cells | {each.name: each.end for each in preview.slides}
        marks.append(
            _music(preview.cell, cells[move.target], move.effect, GOLD if is_played else ARROW_COLOR)
        )
    return "".join(marks)
