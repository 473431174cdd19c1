"""The viewer and some records as one HTML file."""

from __future__ import annotations

import base64
import hashlib
import re
from collections.abc import Iterable
from itertools import groupby

from markupsafe import Markup

import notation
from apsaras_core import Match

from .. import _pages
from .._scenes import Json, Painter
from .._story import EVERYTHING, EYES, SIDES, match_summary, story, with_solution

_IMPORT = re.compile(r'^import \{[^}]*\} from "\./([\w-]+\.js)";\n', re.MULTILINE)


def _bundle(module: str, done: set[str]) -> str:
    """A module after those that it imports, as one script. A page on disk may not load modules."""
    if module in done:
        return ""
    done.add(module)
    source = _pages.static_files()[module]
    imported = "".join(_bundle(name, done) for name in _IMPORT.findall(source))
    return imported + re.sub(r"^export ", "", _IMPORT.sub("", source), flags=re.MULTILINE)


def _allowed(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


def _matches(records: list[notation.Record]) -> list[Json | None]:
    summaries: list[Json | None] = []
    for name, group in groupby(records, lambda record: record.tags.get("Match")):
        rounds, standing = list(group), Match()
        for record in rounds:
            standing = standing.after(record.score) if record.score and not standing.winner else standing
        links = [(f"#record={len(summaries) + n}", each.result) for n, each in enumerate(rounds, start=1)]
        summaries += [
            None if name is None else match_summary(name, standing, links, n) for n in range(len(links))
        ]
    return summaries


def _exported(record: notation.Record, number: int, side: str | None, painter: Painter) -> Json:
    if side:
        record = record.seen_by(SIDES[side])
    all_eyes = (side,) if side and not record.final.is_over else EYES
    solved = with_solution(record)
    stories = {eyes: story(solved, eyes, painter, solution=True) for eyes in all_eyes}
    if record.goal:
        stories["puzzle"] = story(record, EVERYTHING, painter, solution=False)
    return {
        "title": _pages.title(record.tags, number),
        "players": {"red": record.tags.get("Red"), "blue": record.tags.get("Blue")},
        "allEyes": all_eyes,
        "firstEyes": side or (record.goal.color if record.goal else EVERYTHING),
        "stories": stories,
    }


def export_page(records: Iterable[notation.Record], *, side: str | None = None) -> str:
    """One HTML page that replays `records` offline.

    With `side` (`red`, `blue` or `onlooker`), it holds only what `Record.seen_by` leaves for that side.
    Raises ValueError for another side, or if there is no record.
    """
    given, painter = list(records), Painter()
    if not given or side not in (None, *SIDES):
        raise ValueError("a page needs at least one record, and a side is red, blue or onlooker")
    exported = [
        _exported(record, number, side, painter) | {"match": match}
        for number, (record, match) in enumerate(zip(given, _matches(given), strict=True), start=1)
    ]
    script, style = _bundle("record.js", set()), _pages.static_files()["style.css"]
    policy = f"default-src 'none'; script-src {_allowed(script)}; style-src {_allowed(style)}; img-src data:"
    icon = base64.b64encode(_pages.static_files()["icon.svg"].encode()).decode()
    return _pages.render(
        "record.html",
        "en",
        title=exported[0]["title"],
        data={"records": exported, "sprites": painter.sprites},
        inline={
            "script": Markup(script),
            "style": Markup(style),
            "policy": f"{policy}; base-uri 'none'",
            "icon": icon,
        },
    )
