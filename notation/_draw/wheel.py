"""The wheel and its markers as SVG."""

from __future__ import annotations

import math
from itertools import product

from apsaras_core import Color, Position, Rules, Step
from apsaras_core.messages import Language

from .._text.terminal import width
from .._write.sentences import word
from . import art
from .art import INK, PLASTER, SIDE
from .svg_text import bold, text

WHEEL_SIZE = 256
_RANGE_WIDTH = 70
RANGES_BOX = 0, -2, _RANGE_WIDTH * len(Step), 86
_RANGE_SHOWN = 2  # cells shown on each side of the dancer


def _point_towards(step: Step, radius: float, extra_angle: float = 0) -> complex:
    angle = math.tau * list(Step).index(step) / len(Step) + extra_angle
    return complex(WHEEL_SIZE / 2 + radius * math.sin(angle), WHEEL_SIZE / 2 + 4 - radius * math.cos(angle))


def xy(point: complex) -> str:
    return f"{point.real:.1f} {point.imag:.1f}"


def _arrow(start: Step, end: Step, stroke: str, weight: float) -> str:
    a, b = _point_towards(start, 80), _point_towards(end, 80)
    if start is end:
        inward = (_point_towards(start, 0) - a) / 80
        tail, bend, tip = a + inward * (26 + 12j), a + inward * 72, a + inward * (27 - 12j)
    else:
        way = (b - a) / abs(b - a)
        tail, bend, tip = a + way * (29 - 3j), (a + b) / 2 - way * 6j, b - way * (31 + 3j)
    back = (bend - tip) / abs(bend - tip)
    head = f"M{xy(tip + back * (7 + 4j))}L{xy(tip)}L{xy(tip + back * (7 - 4j))}"
    return (
        f'<path d="M{xy(tail)}Q{xy(bend)} {xy(tip)}{head}" fill="none" stroke="{stroke}" '
        f'stroke-width="{weight}" stroke-linecap="round" stroke-linejoin="round"/>'
    )


def wheel_face(rules: Rules, lang: Language = "en") -> str:
    """The five steps and their arrows, in a box of WHEEL_SIZE by WHEEL_SIZE."""
    arrows = "".join(_arrow(step, to, "currentColor", 1.3) for step in Step for to in rules.wheel[step])
    parts = [f'<g opacity=".55">{arrows}</g>']
    for step in Step:
        at = _point_towards(step, 80)
        parts.append(f'<circle cx="{at.real:.1f}" cy="{at.imag:.1f}" r="27" fill="{art.STEP[step]}"/>')
        name = word(step, lang)
        is_wide = width(name) > len(name)
        size = min(17, 50 / len(name)) if is_wide else min(10.8, 87 / len(name))
        parts.append(text(at.real, at.imag + size * 0.36, name, size, INK, 'font-weight="600"'))
    return "".join(parts)


def ranges_face(rules: Rules, lang: Language = "en") -> str:
    """The five ranges side by side, each around a dancer, in RANGES_BOX.

    A dotted edge means that the range reaches beyond the cells shown.
    """
    parts = []
    near = range(-_RANGE_SHOWN, _RANGE_SHOWN + 1)
    for index, step in enumerate(Step):
        middle = (index + 0.5) * _RANGE_WIDTH
        for x, y in product(near, near):
            fill = art.MALACHITE if (x, y) in rules.ranges[step] else "currentColor"
            faint = ' opacity=".12"' if fill == "currentColor" and (x or y) else ""
            box = f'x="{middle + 12 * x - 5.5:g}" y="{26 + 12 * y}" width="11" height="11" rx="{2 if x or y else 6}"'
            parts.append(f'<rect {box} fill="{fill}"{faint}/>')
        if any((x, _RANGE_SHOWN + 1) in rules.ranges[step] for x in near):
            edge = f'fill="none" stroke="{art.MALACHITE}" stroke-width="2" stroke-dasharray="2 3"'
            parts.append(f'<rect x="{middle - 32:g}" y="-.5" width="64" height="64" {edge}/>')
        parts.append(text(middle, 78, word(step, lang), 13, "currentColor"))
    return "".join(parts)


def _open_steps(position: Position) -> tuple[Step, ...]:
    if position.in_set_up or position.is_over:
        return ()
    return position.rules.steps_after(position.marker(position.mover))


def wheel_marks(position: Position, lang: Language = "en") -> str:
    """What lies on the wheel: a ring on each step open to the mover, and both markers."""
    parts = []
    for step in _open_steps(position):
        at = _point_towards(step, 80)
        ring = 'r="28.5" fill="none" stroke="currentColor" stroke-width="3.5"'
        parts.append(f'<circle cx="{at.real:.1f}" cy="{at.imag:.1f}" {ring}/>')
        if last := position.marker(position.mover):
            parts.append(_arrow(last, step, "currentColor", 3))
    for color, side in ((Color.RED, -1), (Color.BLUE, 1)):
        marker = position.marker(color)
        at = _point_towards(marker, 117, side * 0.11) if marker else _point_towards(Step.SPIN, 0) + side * 12
        corner = 11 if color is Color.RED else 2
        box = f'x="{at.real - 11:.1f}" y="{at.imag - 11:.1f}" width="22" height="22" rx="{corner}"'
        parts.append(f'<rect {box} fill="{SIDE[color]}" stroke="{PLASTER}" stroke-width="1.5"/>')
        parts.append(bold(at.real, at.imag + 4.5, word(color, lang)[0].upper(), 13, "#fff"))
    return "".join(parts)
