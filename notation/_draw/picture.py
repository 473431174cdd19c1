"""A position, or one card, as a whole SVG picture.

Only presentation attributes are used, so a drawing needs no stylesheet and works under any Content Security Policy.
"""

from __future__ import annotations

from collections.abc import Iterable

from apsaras_core import Apsara, Card, Cell, Color, Goal, Move, Position
from apsaras_core.messages import Language, check_language

from .._messages import phrase
from .._text.terminal import width
from .._write.move_text import playable
from .._write.position_text import format_position
from .._write.sentences import hand_phrase, word
from .art import INK
from .card import CELL, card_face, card_with_die
from .drawing import Drawing
from .frame import Frame, including
from .overlay import cells_touched, move_marks
from .svg_text import bold, text
from .wheel import WHEEL_SIZE, wheel_face, wheel_marks

_MARGIN = 16
_LINE_HEIGHT = 22


def _transform(cell: Cell) -> str:
    return f'transform="translate({_MARGIN + CELL * cell.x} {_MARGIN + CELL * cell.y})"'


def _marks(before: Position, move: Move, corner: Cell, *, is_played: bool) -> str:
    marks = move_marks(before, move, is_played=is_played)
    return f'<g data-mark="{"last" if is_played else "arrow"}" {_transform(corner)} pointer-events="none">{marks}</g>'


def svg(
    position: Position,
    *,
    last: tuple[Position, Move] | None = None,
    arrows: Iterable[Move] = (),
    size: float | None = None,
    lang: Language = "en",
    frame: Frame | None = None,
    font: str | None = None,
    goal: Goal | None = None,
) -> str:
    """The cards, dice and wheel of a State or a View, as a `str` that a notebook displays as a picture.

    `last` is the position before and the move that led here, and `arrows` are moves from here. `size` is the
    width in pixels. A `frame` keeps the table still from picture to picture. `font` names the family for
    Chinese text. A puzzle's `goal` is written under the cards. Each apsara is a group with `data-apsara="R1"`.
    Raises IllegalMove for a move that is not legal.
    """
    check_language(lang)
    frame = including(frame or Frame(), position.cells.values())
    # For each move: its position, the move, where that position's corner lies in this one's cells, and whether it was
    # played.
    moves = [(position, playable(move, position), Cell(0, 0), False) for move in arrows]
    if last:
        before, move = last[0], playable(last[1], last[0])
        moves.insert(0, (before, move, before.preview(move).shift, True))
    for before, move, shift, _ in moves:
        frame = including(frame, (cell + shift for cell in cells_touched(before, move)))
    corner = frame.origin - frame.first

    notes = [hand_phrase(position, color).text(lang) for color in Color if position.hand(color)]
    notes.append(word(position, lang))
    table_width, table_height = CELL * max(2, frame.columns), max(WHEEL_SIZE, CELL * frame.rows)
    box_width, box_height = (
        table_width + WHEEL_SIZE + 3 * _MARGIN,
        table_height + 2 * _MARGIN + max(3, len(notes) + 2 * bool(goal)) * _LINE_HEIGHT,
    )

    parts = [f'<rect width="{box_width}" height="{box_height}" rx="12" fill="#e9d9b8"/>']
    for each in position.apsaras:
        card = card_with_die(each, revealed=position.is_over, lang=lang)
        parts.append(f'<g data-apsara="{each.name}" {_transform(each.cell + corner)}>{card}</g>')
    parts += (_marks(before, move, corner + shift, is_played=played) for before, move, shift, played in moves)
    wheel = wheel_face(position.rules, lang) + wheel_marks(position, lang)
    parts.append(f'<g transform="translate({table_width + 2 * _MARGIN} {_MARGIN})">{wheel}</g>')
    for number, note in enumerate(notes, start=1):
        font_size = min(15, 1.8 * box_width / width(note))
        parts.append(
            text(box_width / 2, table_height + _MARGIN + _LINE_HEIGHT * number, note, font_size, INK)
        )
    if goal:
        caption = phrase("picture.goal", goal=word(goal, lang)).text(lang)
        font_size = min(24, 1.6 * box_width / width(caption))
        parts.append(bold(box_width / 2, box_height - _MARGIN - 6, caption, font_size, INK))
    return Drawing("".join(parts), (0, 0, box_width, box_height), format_position(position)).svg(
        size=size, font=font
    )


def card_svg(
    card: Card | None,
    color: Color = Color.RED,
    *,
    turned: bool = False,
    face_down: bool = False,
    size: float | None = None,
    lang: Language = "en",
    font: str | None = None,
) -> str:
    """One card alone, for a hand; None is the back of an unknown one. The other arguments are as for `svg`."""
    name = f"{Color(color).name[0]}1"
    apsara = Apsara(name, card, (0, 0), turned=bool(card) and turned, face_down=face_down or not card)
    title = word(card, lang) if card else phrase("term.unknown-card").text(lang)
    return Drawing(card_face(apsara, lang=lang, is_named=False), (0, 0, CELL, CELL), title).svg(
        size=size, font=font
    )
