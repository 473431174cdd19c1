"""A position as SVG. The viewer animates the same parts that `svg` puts together.

Only presentation attributes are used, so a drawing needs no stylesheet and passes any content policy.
"""

from __future__ import annotations

import math
from html import escape

from apsaras_core import STANDARD, Apsara, Color, Effect, Position, Rules, Step

from ._draw import art as _art
from ._draw.art import GOLD, INK, PLASTER, SIDE
from ._write.position_text import format_position, hand_text
from ._text.terminal import width

CELL = 100
WHEEL = 256
FONT = "system-ui, 'Segoe UI', 'Noto Sans', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif"

# Colour is never the only sign of a side: red's things are round, and blue's have corners.
_OUTLINE = {
    Color.RED: "M18 3H82A15 15 0 0 1 97 18V82A15 15 0 0 1 82 97H18A15 15 0 0 1 3 82V18A15 15 0 0 1 18 3Z",
    Color.BLUE: "M9 3H91L97 9V91L91 97H9L3 91V9Z",
}
_PANEL = {
    Color.RED: "M6 27H94V82A12 12 0 0 1 82 94H18A12 12 0 0 1 6 82Z",
    Color.BLUE: "M6 27H94V90L90 94H10L6 90Z",
}


def _text(x: float, y: float, words: object, size: float, fill: str, more: str = "") -> str:
    place = f'x="{x:.4g}" y="{y:.4g}" font-size="{size}" text-anchor="middle"'
    return f'<text {place} fill="{fill}" {more}>{escape(str(words))}</text>'


def _bold(x: float, y: float, words: object, size: float, fill: str) -> str:
    return _text(x, y, words, size, fill, 'font-weight="700"')


def _instrument(name: str) -> str:
    try:
        wood, green, lines = _art.INSTRUMENTS[STANDARD.card(name).name]
    except KeyError:
        wood, green, lines = _art.OTHER_INSTRUMENT
    return (
        f'<g transform="translate(30 53)" stroke="{INK}" stroke-width="1.2" stroke-linejoin="round" '
        f'stroke-linecap="round"><path d="{wood}" fill="{_art.OCHRE}"/>'
        f'<path d="{green}" fill="{_art.MALACHITE}"/><path d="{lines}" fill="none"/></g>'
    )


def _sign(effect: Effect | None) -> str:
    if effect is None:
        return _bold(82, 21, "?", 16, INK)
    line = f'fill="none" stroke="{INK}" stroke-width="2.6" stroke-linecap="round"'
    return f'<path d="{_art.SIGNS[effect]}" transform="translate(82 15.5)" {line}/>'


def _caption(words: str, fill: str) -> str:
    words = words if len(words) <= 16 else words[:15] + "…"
    squeeze = 'textLength="60" lengthAdjust="spacingAndGlyphs"' if width(words) > 11 else ""
    return _text(40, 89, words, 10.5, fill, squeeze)


def card_face(apsara: Apsara, *, revealed: bool = False) -> str:
    """A card without its die, in a box of CELL by CELL. At the round's end, face-down cards are `revealed`."""
    color, card = apsara.color, apsara.card
    dark = apsara.face_down and not (revealed and card)
    ink = PLASTER if dark else INK
    scarf = SIDE[color] if dark else "#ead6ab"
    parts = [
        f'<path d="{_OUTLINE[color]}" fill="{SIDE[color]}"/>',
        f'<path d="{_PANEL[color]}" fill="{_art.SIDE_DARK[color] if dark else PLASTER}"/>',
        f'<path d="{_art.SCARF}" fill="none" stroke="{scarf}" stroke-width="4" opacity=".7"/>',
        _bold(22, 21, apsara.name, 16, "#fff"),
        f'<path d="{_art.LOTUS}" transform="translate(46 15)" fill="{GOLD}"/>',
        _bold(61, 22, apsara.lotus or "?", 19, GOLD),
        f'<circle cx="82" cy="15.5" r="10" fill="{GOLD if apsara.heard else PLASTER}"/>',
        _sign(apsara.effect),
    ]
    if card:
        other = card.lotus(not apsara.turned)
        parts += [
            _instrument(card.name),
            _caption(f"{card.name} {card.chinese or ''}".strip(), ink),
            f'<path d="{_art.LOTUS}" transform="translate(77 85) scale(-.5)" fill="{ink}" opacity=".7"/>',
            _text(86, 89, other, 11, ink),
        ]
    else:
        parts.append(_bold(30, 68, "?", 38, PLASTER))
    if apsara.face_down:
        edge = GOLD if dark else SIDE[color]
        parts.append(
            f'<path d="{_PANEL[color]}" fill="none" stroke="{edge}" stroke-width="1.5" stroke-dasharray="4 3"/>'
        )
    if apsara.heard:
        waves = "M77 28.5Q82 32 87 28.5M74 32Q82 37.5 90 32"
        parts.append(
            f'<path d="{waves}" fill="none" stroke="{GOLD if dark else _art.UMBER}" stroke-width="1.8"/>'
        )
    return "".join(parts)


def die_face(color: Color, value: int, *, lotus_six: bool = False) -> str:
    """A die, placed for a card's box. One that matches the lotus count is ringed with gold, and says 6."""
    corner = 9 if color is Color.RED else 2
    ring = f'stroke="{GOLD}" stroke-width="4"' if lotus_six else f'stroke="{PLASTER}" stroke-width="1.5"'
    parts = [f'<rect x="56" y="39" width="33" height="33" rx="{corner}" fill="{SIDE[color]}" {ring}/>']
    parts += (
        f'<circle cx="{72.5 + 8.5 * x}" cy="{55.5 + 8.5 * y}" r="3.4" fill="#fff"/>'
        for x, y in _art.PIPS[value]
    )
    if lotus_six:
        parts += [
            f'<circle cx="55" cy="38" r="8" fill="{GOLD}" stroke="{INK}"/>',
            _bold(55, 42.5, 6, 13, INK),
        ]
    return "".join(parts)


def is_lotus_six(apsara: Apsara) -> bool:
    return apsara.counts_as not in (None, apsara.die)


def _spoke(step: Step, radius: float, turn: float = 0) -> complex:
    angle = math.tau * list(Step).index(step) / len(Step) + turn
    return complex(WHEEL / 2 + radius * math.sin(angle), WHEEL / 2 + 4 - radius * math.cos(angle))


def _xy(point: complex) -> str:
    return f"{point.real:.1f} {point.imag:.1f}"


def _arrow(start: Step, end: Step, stroke: str, weight: float) -> str:
    a, b = _spoke(start, 80), _spoke(end, 80)
    if start is end:
        inward = (_spoke(start, 0) - a) / 80
        tail, bend, tip = a + inward * (26 + 12j), a + inward * 72, a + inward * (27 - 12j)
    else:
        way = (b - a) / abs(b - a)
        tail, bend, tip = a + way * (29 - 3j), (a + b) / 2 - way * 6j, b - way * (31 + 3j)
    back = (bend - tip) / abs(bend - tip)
    head = f"M{_xy(tip + back * (7 + 4j))}L{_xy(tip)}L{_xy(tip + back * (7 - 4j))}"
    return (
        f'<path d="M{_xy(tail)}Q{_xy(bend)} {_xy(tip)}{head}" fill="none" stroke="{stroke}" '
        f'stroke-width="{weight}" stroke-linecap="round" stroke-linejoin="round"/>'
    )


def wheel_face(rules: Rules) -> str:
    """The five steps and their arrows, in a box of WHEEL by WHEEL."""
    arrows = "".join(_arrow(step, to, "currentColor", 1.3) for step in Step for to in rules.wheel[step])
    parts = [f'<g opacity=".55">{arrows}</g>']
    for step in Step:
        at = _spoke(step, 80)
        parts.append(f'<circle cx="{at.real:.1f}" cy="{at.imag:.1f}" r="27" fill="{_art.STEP[step]}"/>')
        parts.append(_text(at.real, at.imag + 4, step, 10.5, INK, f'font-weight="600" data-t="step.{step}"'))
    return "".join(parts)


def open_steps(position: Position) -> tuple[Step, ...]:
    if position.in_set_up or position.is_over:
        return ()
    return position.rules.steps_after(position.marker(position.mover))


def wheel_marks(position: Position) -> str:
    """What lies on the wheel: a ring on each step open to the mover, and both markers."""
    parts = []
    for step in open_steps(position):
        at = _spoke(step, 80)
        ring = 'r="28.5" fill="none" stroke="currentColor" stroke-width="3.5"'
        parts.append(f'<circle cx="{at.real:.1f}" cy="{at.imag:.1f}" {ring}/>')
        if last := position.marker(position.mover):
            parts.append(_arrow(last, step, "currentColor", 3))
    for color, side in ((Color.RED, -1), (Color.BLUE, 1)):
        marker = position.marker(color)
        at = _spoke(marker, 117, side * 0.11) if marker else _spoke(Step.SPIN, 0) + side * 12
        corner = 11 if color is Color.RED else 2
        box = f'x="{at.real - 11:.1f}" y="{at.imag - 11:.1f}" width="22" height="22" rx="{corner}"'
        parts.append(f'<rect {box} fill="{SIDE[color]}" stroke="{PLASTER}" stroke-width="1.5"/>')
        parts.append(_bold(at.real, at.imag + 4.5, color.name[0], 13, "#fff"))
    return "".join(parts)


class _Svg(str):
    """SVG text that a notebook shows as a picture."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


def svg(position: Position) -> str:
    """The cards, dice and wheel of a State or a View, as a `str` that also draws itself in a notebook."""
    apsaras, margin = position.apsaras, 16
    notes = [f"{color} holds {hand_text(position.hand(color))}" for color in Color if position.hand(color)]
    notes.append(status(position))
    columns = max([2, *(each.cell.x + 1 for each in apsaras)])
    table_height = max([WHEEL, *(CELL * (each.cell.y + 1) for each in apsaras)])
    across, down = columns * CELL + WHEEL + 3 * margin, table_height + 2 * margin + 22 * len(notes)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {across} {down}" width="{across}" height="{down}" '
        f'role="img" font-family="{FONT}" color="{INK}"><title>{escape(format_position(position))}</title>',
        f'<rect width="{across}" height="{down}" rx="12" fill="#e9d9b8"/>',
    ]
    for each in apsaras:
        die = die_face(each.color, each.die, lotus_six=is_lotus_six(each))
        place = f"translate({margin + CELL * each.cell.x} {margin + CELL * each.cell.y})"
        parts.append(f'<g transform="{place}">{card_face(each, revealed=position.is_over)}{die}</g>')
    wheel = wheel_face(position.rules) + wheel_marks(position)
    parts.append(f'<g transform="translate({columns * CELL + 2 * margin} {margin})">{wheel}</g>')
    parts += (
        _text(across / 2, table_height + margin + 22 * n, note, 15, INK) for n, note in enumerate(notes, 1)
    )
    return _Svg("".join(parts) + "</svg>")


def status(position: Position) -> str:
    if not position.is_over:
        return f"{position.mover} to {'place a card' if position.in_set_up else 'dance'}"
    outcome = position.outcome
    if outcome is None:
        return "the round is over; the score depends on the unknown cards"
    return f"the round is over: {outcome}, {f'{outcome.winner} wins' if outcome.winner else 'a draw'}"
