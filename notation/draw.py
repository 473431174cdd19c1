"""The parts of `notation.svg`'s picture, for a front end that lays out and animates the table itself.

>>> from apsaras_core import Color
>>> die(Color.RED, 3).svg(size=64).startswith("<svg")
True

The looks may change between releases, so take sizes from each drawing's `box`.
"""

from __future__ import annotations

from apsaras_core import TOP_DIE, Apsara, Color, Position, Rules
from apsaras_core.messages import Language

from ._draw.card import CELL, DIE_BOX, card_face, card_with_die, die_face
from ._draw.drawing import Drawing
from ._draw.wheel import RANGES_BOX, WHEEL_SIZE, ranges_face, wheel_face, wheel_marks
from ._messages import phrase
from ._write.sentences import word

__all__ = ["Drawing", "card", "die", "markers", "ranges", "wheel"]

_WHEEL_BOX = 0, 0, WHEEL_SIZE, WHEEL_SIZE


def card(
    apsara: Apsara,
    *,
    with_die: bool = True,
    with_name: bool = True,
    revealed: bool = False,
    lang: Language = "en",
) -> Drawing:
    """An apsara's card, which fills one square cell of the table.

    It shows all that `apsara` holds, so take her from a View to keep secrets. A face-down card is dark, unless it is
    `revealed`, as at the end of a round. Without its die and its name, it is a card in a hand.
    """
    body = (card_with_die if with_die else card_face)(
        apsara, revealed=revealed, lang=lang, is_named=with_name
    )
    return Drawing(body, (0, 0, CELL, CELL), word(apsara, lang))


def die(color: Color, value: int, *, is_lotus_six: bool = False) -> Drawing:
    """A player's die. Its `body` is in a card's coordinates, so it can be drawn over a card that has none.

    With `is_lotus_six`, it is ringed and labelled 6. Raises ValueError unless `value` is 1 to 6.
    """
    if value not in range(1, TOP_DIE + 1):
        raise ValueError(f"a die shows 1 to {TOP_DIE}, not {value!r}")
    title = f"{value} = {TOP_DIE}" if is_lotus_six else str(value)
    return Drawing(die_face(Color(color), value, lotus_six=is_lotus_six), DIE_BOX, title)


def wheel(source: Rules | Position, *, lang: Language = "en") -> Drawing:
    """The five steps and their arrows. Given a position, it has that position's `markers` on it."""
    if isinstance(source, Position):
        body = wheel_face(source.rules, lang) + wheel_marks(source, lang)
    else:
        body = wheel_face(source, lang)
    return Drawing(body, _WHEEL_BOX, phrase("drawing.wheel").text(lang))


def markers(position: Position, *, lang: Language = "en") -> Drawing:
    """What lies on the wheel, to draw over `wheel(rules)`: both markers, and a ring on each step open to the mover."""
    return Drawing(wheel_marks(position, lang), _WHEEL_BOX, phrase("drawing.markers").text(lang))


def ranges(rules: Rules, *, lang: Language = "en") -> Drawing:
    """How far the music reaches after each step, side by side. A dotted edge means that the range goes on."""
    return Drawing(ranges_face(rules, lang), RANGES_BOX, phrase("drawing.ranges").text(lang))
