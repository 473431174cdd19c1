"""What served and exported pages share: the templates, the static files and the two languages."""

from __future__ import annotations

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import jinja2
from markupsafe import Markup

import notation
from apsaras_core import STANDARD, Apsara, Cell
from notation import _drawing as drawing

PACKAGE = Path(__file__).parent
LANGUAGES = {"en": "en", "zh": "zh-Hans"}

# Stated here because a system's own table can be wrong: some Windows machines call .js text/plain.
STATIC_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}

_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(PACKAGE / "templates"), autoescape=True, undefined=jinja2.StrictUndefined
)
_TEMPLATES.policies["json.dumps_kwargs"] = {"separators": (",", ":")}


@cache
def static_files() -> dict[str, str]:
    files = (path for path in (PACKAGE / "static").iterdir() if path.suffix in STATIC_TYPES)
    return {path.name: path.read_text(encoding="utf-8") for path in files}


@cache
def messages() -> dict[str, dict[str, str]]:
    return {code: json.loads((PACKAGE / "messages" / f"{code}.json").read_bytes()) for code in LANGUAGES}


def title(tags: Mapping[str, str], number: int) -> str:
    parts = [tags.get("Event"), tags.get("Match"), tags.get("Round")]
    return notation.printable(" · ".join(filter(None, parts)))[:200] or f"#{number}"


def _sample_card() -> Markup:
    sample = Apsara("R1", STANDARD.deck[0], Cell(0, 0), die=3)
    return Markup(drawing.card_face(sample) + drawing.die_face(sample.color, sample.die))


def render(template: str, language: str, **context: object) -> str:
    words = messages()[language]

    def say(key: str, **values: object) -> str:
        return words[key].format(**values)

    def text(key: str) -> Markup:
        """A message that the page's script can put into the other language."""
        return Markup('<span data-t="{}">{}</span>').format(key, words[key])

    def label(key: str) -> Markup:
        return Markup('data-label="{0}" aria-label="{1}" title="{1}"').format(key, words[key])

    def goal_words(canonical: str) -> str:
        color, *_, turns = parts = canonical.split()
        return say("goal.by" if "by" in parts else "goal", color=words[color], margin=parts[-3], turns=turns)

    return _TEMPLATES.get_template(template).render(
        language=language,
        languages=LANGUAGES,
        messages=messages(),
        sample_card=_sample_card(),
        say=say,
        t=text,
        label=label,
        title_of=title,
        goal_words=goal_words,
        **{"inline": None, **context},
    )
