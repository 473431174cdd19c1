"""What an exported page shows where no script runs, as in a phone's preview of a file."""

from __future__ import annotations

from typing import NamedTuple

from markupsafe import Markup

import notation
from apsaras_core import Color

from .._data.messages import phrase
from .._data.record.solution import goal_text
from .._data.schema import Localized
from .printed import cards_svg, main_line_html, marker_text


class Preview(NamedTuple):
    title: str
    goals: list[str]  # a puzzle's goal, in each language that the reader may have
    picture: Markup | None
    notes: list[str]
    moves: Markup


def preview_of(record: notation.Record, title: Localized, lang: notation.Language | None) -> Preview:
    """Show a puzzle's first position, or a round's last. A puzzle must come with its solution."""
    languages, goal = (lang,) if lang else notation.LANGUAGES, record.goal
    position = goal.solver_view(record.start) if goal else record.final
    if goal:
        notes = [marker_text(position, color, each) for each in languages for color in Color]
    else:
        notes = [notation.word(record, each) for each in languages]
    if rule_tags := notation.format_rules(record.rules):
        notes += [*(phrase("rules.other").text(each) for each in languages), rule_tags]
    return Preview(
        title=" / ".join(dict.fromkeys(title[each] for each in languages)),
        goals=[goal_text(goal)[each] for each in languages] if goal else [],
        picture=cards_svg(position, languages[0]) if position.apsaras else None,
        notes=notes,
        moves=main_line_html(record, languages[0]),
    )
