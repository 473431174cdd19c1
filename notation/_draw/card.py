"""A card and its die as SVG. The viewer animates the same parts that `svg` puts together."""

from __future__ import annotations

from apsaras_core import STANDARD, Apsara, Card, Color, Effect
from apsaras_core.messages import Language

from .._messages import phrase
from .._text.terminal import width
from .._write.sentences import word
from . import art
from .art import GOLD, INK, PLASTER, SIDE
from .svg_text import bold, text

CELL = 100
DIE_BOX = 46, 29, 46, 46  # within a card's box, with room for the label of a lotus six

# The sides differ in shape as well as in colour: red's cards and dice are rounded, and blue's are angular.
_OUTLINE = {
    Color.RED: "M18 3H82A15 15 0 0 1 97 18V82A15 15 0 0 1 82 97H18A15 15 0 0 1 3 82V18A15 15 0 0 1 18 3Z",
    Color.BLUE: "M9 3H91L97 9V91L91 97H9L3 91V9Z",
}
_PANEL = {
    Color.RED: "M6 27H94V82A12 12 0 0 1 82 94H18A12 12 0 0 1 6 82Z",
    Color.BLUE: "M6 27H94V90L90 94H10L6 90Z",
}


def _instrument(name: str) -> str:
    try:
        wood, green, lines = art.INSTRUMENTS[STANDARD.card(name).name]
    except KeyError:
        wood, green, lines = art.OTHER_INSTRUMENT
    return (
        f'<g transform="translate(30 51)" stroke="{INK}" stroke-width="1.2" stroke-linejoin="round" '
        f'stroke-linecap="round"><path d="{wood}" fill="{art.OCHRE}"/>'
        f'<path d="{green}" fill="{art.MALACHITE}"/><path d="{lines}" fill="none"/></g>'
    )


def _sign(effect: Effect | None) -> str:
    if effect is None:
        return bold(82, 21, "?", 16, INK)
    line = f'fill="none" stroke="{INK}" stroke-width="2.6" stroke-linecap="round"'
    return f'<path d="{art.SIGNS[effect]}" transform="translate(82 15.5)" {line}/>'


def _caption(card: Card, fill: str, lang: Language) -> str:
    name = word(card, lang)
    name = name if len(name) <= 16 else name[:15] + "…"
    # The font size is chosen to fit, since not every renderer supports `textLength`.
    return text(43.5, 90, name, min(19, 120 / max(1, width(name))), fill)


def card_face(apsara: Apsara, *, revealed: bool = False, lang: Language = "en", is_named: bool = True) -> str:
    """A card without its die, in a box of CELL by CELL. At the round's end, face-down cards are `revealed`."""
    color, card = apsara.color, apsara.card
    dark = apsara.face_down and not (revealed and card)
    ink = PLASTER if dark else INK
    scarf = SIDE[color] if dark else "#ead6ab"
    name = phrase("apsara.name", apsara=apsara.name).text(lang) if is_named else ""
    parts = [
        f'<path d="{_OUTLINE[color]}" fill="{SIDE[color]}"/>',
        f'<path d="{_PANEL[color]}" fill="{art.SIDE_DARK[color] if dark else PLASTER}"/>',
        f'<path d="{art.SCARF}" fill="none" stroke="{scarf}" stroke-width="4" opacity=".7"/>',
        bold(23, 22, name, min(19, 52 / max(1, width(name))), "#fff"),
        f'<path d="{art.LOTUS}" transform="translate(46 15)" fill="{GOLD}"/>',
        bold(61, 22, apsara.lotus or "?", 19, GOLD),
        f'<circle cx="82" cy="15.5" r="10" fill="{GOLD if apsara.heard else PLASTER}"/>',
        _sign(apsara.effect),
    ]
    if card:
        other = card.lotus(not apsara.turned)
        parts += [
            _instrument(card.name),
            _caption(card, ink, lang),
            f'<path d="{art.LOTUS}" transform="translate(86 78) scale(-.42)" fill="{ink}" opacity=".7"/>',
            text(86, 91, other, 11, ink),
        ]
    else:
        parts.append(bold(30, 68, "?", 38, PLASTER))
    if apsara.face_down:
        edge = GOLD if dark else SIDE[color]
        parts.append(
            f'<path d="{_PANEL[color]}" fill="none" stroke="{edge}" stroke-width="1.5" stroke-dasharray="4 3"/>'
        )
    if apsara.heard:
        waves = "M77 28.5Q82 32 87 28.5M74 32Q82 37.5 90 32"
        parts.append(
            f'<path d="{waves}" fill="none" stroke="{GOLD if dark else art.UMBER}" stroke-width="1.8"/>'
        )
    return "".join(parts)


def die_face(color: Color, value: int, *, lotus_six: bool = False) -> str:
    """A die, placed for a card's box. One that matches the lotus count is ringed with gold, and labelled 6."""
    corner = 9 if color is Color.RED else 2
    ring = f'stroke="{GOLD}" stroke-width="4"' if lotus_six else f'stroke="{PLASTER}" stroke-width="1.5"'
    parts = [f'<rect x="56" y="39" width="33" height="33" rx="{corner}" fill="{SIDE[color]}" {ring}/>']
    parts += (
        f'<circle cx="{72.5 + 8.5 * x}" cy="{55.5 + 8.5 * y}" r="3.4" fill="#fff"/>'
        for x, y in art.PIPS[value]
    )
    if lotus_six:
        parts += [
            f'<circle cx="55" cy="38" r="8" fill="{GOLD}" stroke="{INK}"/>',
            bold(55, 42.5, 6, 13, INK),
        ]
    return "".join(parts)


def card_with_die(
    apsara: Apsara, *, revealed: bool = False, lang: Language = "en", is_named: bool = True
) -> str:
    die = die_face(apsara.color, apsara.die, lotus_six=apsara.is_lotus_six)
    return card_face(apsara, revealed=revealed, lang=lang, is_named=is_named) + die
