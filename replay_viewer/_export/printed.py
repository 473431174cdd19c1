"""A position and a line of moves as plain HTML, for paper and wherever else no script runs."""

from __future__ import annotations

from markupsafe import Markup, escape

import notation
from apsaras_core import Color, Position
from notation import draw

from .._data.i18n import localized_comments
from .._data.messages import phrase
from .._data.table.ending import result_phrase

_MIN_TABLE_CELLS = 5  # the least width and height, so that most puzzles print at the same scale


def cards_svg(position: Position, lang: notation.Language) -> Markup:
    """Draw the cards without the wheel, beside which they would print too small."""
    frame = notation.Frame.around(position)
    side = max(_MIN_TABLE_CELLS, frame.columns, frame.rows)
    drawings = {each.cell: draw.card(each, lang=lang) for each in position.apsaras}
    size = max(each.box[-1] for each in drawings.values())
    box = (size * each for each in ((frame.columns - side) / 2, (frame.rows - side) / 2, side, side))
    cards = "".join(
        f'<g transform="translate({size * x} {size * y})">{each.body}</g>'
        for (x, y), each in drawings.items()
    )
    label = escape(notation.format_position(position))
    return Markup(f'<svg viewBox="{" ".join(map(str, box))}" role="img" aria-label="{label}">{cards}</svg>')


def marker_text(position: Position, color: Color, lang: notation.Language) -> str:
    marker = position.marker(color)
    key, steps = "booklet.marker" if marker else "booklet.no-marker", position.rules.steps_after(marker)
    return phrase(key, color=color, marker=marker, steps=steps).text(lang)


def move_number(count: int) -> str:
    return f"{count // 2 + 1}{'…' if count % 2 else '.'}\xa0"


def line_html(
    line: notation.Line, before: Position, first: int, lang: notation.Language, *, is_main: bool = False
) -> Markup:
    if not line.plies:
        return Markup()
    return move_number(first) + Markup(" ").join(line_parts(line, before, first, lang, is_main=is_main))


def line_parts(
    line: notation.Line, before: Position, first: int, lang: notation.Language, *, is_main: bool = False
) -> list[str]:
    """Format a line's moves and comments, numbering its plies from `first`. The first move gets no number.

    The main line's variations are left out, because they are printed separately below it.
    """
    parts: list[str] = []
    for count, ply in enumerate(line.plies, start=first):
        number = move_number(count) if count != first and count % 2 == 0 else ""
        after = before.play(ply.move)
        comments = [each[lang] for each in localized_comments(ply.comments) if each[lang]]
        if after.is_over and not comments and is_main:
            comments = [result_phrase(list(after.scores())).text(lang)]
        elif after.is_over and not comments and count % 2:
            # A defence that ends the round says so, because it would otherwise look unanswered.
            comments = [phrase("booklet.ends", scores=sorted(map(str, after.scores()))).text(lang)]
        parts.append(number + notation.format_move(ply.move, before, words=lang) + ply.mark)
        parts += [Markup("<i>{}</i>").format(each) for each in comments]
        if not is_main:
            parts += [Markup("({})").format(line_html(each, before, count, lang)) for each in ply.variations]
        before = after
    return parts
