"""A position and a line of moves as plain HTML, for paper and wherever else no script runs."""

from __future__ import annotations

from itertools import pairwise

from markupsafe import Markup, escape

import notation
from apsaras_core import Color, Position
from apsaras_core.messages import Phrase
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


def _ply_parts(
    ply: notation.Ply, before: Position, number: str, ending: Phrase | None, lang: notation.Language
) -> list[str]:
    """Format a move and its comments. If it has none, `ending` stands in for them."""
    comments = [each[lang] for each in localized_comments(ply.comments) if each[lang]]
    if ending and not comments:
        comments = [ending.text(lang)]
    move = number + notation.format_move(ply.move, before, words=lang) + ply.mark
    return [move, *(Markup("<i>{}</i>").format(each) for each in comments)]


def main_line_html(record: notation.Record, lang: notation.Language) -> Markup:
    """Format the main line without its variations."""
    parts: list[str] = []
    for count, (ply, (before, after)) in enumerate(
        zip(record.line.plies, pairwise(record.states), strict=True)
    ):
        ending = result_phrase(list(after.scores())) if after.is_over else None
        parts += _ply_parts(ply, before, "" if count % 2 else move_number(count), ending, lang)
    return Markup(" ").join(parts)


def variation_html(line: notation.Line, before: Position, first: int, lang: notation.Language) -> Markup:
    if not line.plies:
        return Markup()
    return move_number(first) + Markup(" ").join(variation_parts(line, before, first, lang))


def variation_parts(line: notation.Line, before: Position, first: int, lang: notation.Language) -> list[str]:
    """Format a variation of a puzzle, numbering its plies from `first`. The first move gets no number."""
    parts: list[str] = []
    for count, ply in enumerate(line.plies, start=first):
        number = move_number(count) if count != first and count % 2 == 0 else ""
        after, ending = before.play(ply.move), None
        if after.is_over and count % 2:
            # A defence that ends the round says so, because it would otherwise look unanswered.
            ending = phrase("booklet.ends", scores=sorted(map(str, after.scores())))
        parts += _ply_parts(ply, before, number, ending, lang)
        parts += [Markup("({})").format(variation_html(each, before, count, lang)) for each in ply.variations]
        before = after
    return parts
