"""Renders a template in one language."""

from __future__ import annotations

import jinja2
from markupsafe import Markup

import notation
from apsaras_core import STANDARD, Apsara, Cell
from notation import draw

from .._data.messages import phrase
from .assets import PACKAGE, script_messages

_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(PACKAGE / "templates"), autoescape=True, undefined=jinja2.StrictUndefined
)
_TEMPLATES.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}


def _sample_card(lang: notation.Language) -> Markup:
    sample = Apsara("R1", STANDARD.deck[0], Cell(0, 0), die=3)
    return Markup(draw.card(sample, lang=lang).body)


def render(template: str, language: notation.Language, **context: object) -> str:
    messages = script_messages()
    labels = messages[language]
    following = notation.LANGUAGES[(notation.LANGUAGES.index(language) + 1) % len(messages)]

    def message(key: str, **values: object) -> str:
        return phrase(key, **values).text(language)

    def translatable(key: str) -> Markup:
        """Mark up a message so that the page's script can switch it to another language."""
        return Markup('<span data-t="{}">{}</span>').format(key, labels[key])

    def label(key: str) -> Markup:
        return Markup('data-label="{0}" aria-label="{1}" title="{1}"').format(key, labels[key])

    return _TEMPLATES.get_template(template).render(
        language=language,
        languages={lang: messages[lang]["language.tag"] for lang in messages},
        next_language=following,
        messages=messages,
        sample_card=_sample_card,
        standard_ranges=lambda: Markup(draw.ranges(STANDARD, lang=language).body),
        message=message,
        t=translatable,
        label=label,
        **{"inline": None, "embed": False, "is_site": False, **context},
    )
