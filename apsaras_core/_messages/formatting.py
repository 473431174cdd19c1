"""Filling in a template with its facts. docs/translating.md describes the styles."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from functools import cache
from string import Formatter
from typing import Any

from .languages import CORE_FOLDER, Language, templates

# Matches at a place between Chinese and ASCII. A name such as 红1 counts as Chinese.
_CHINESE_BESIDE_ASCII = re.compile("(?<=[一-鿿])[!-~]|(?<=[!-~])(?<![一-鿿][0-9])[一-鿿]")


@cache
def _parts(template: str) -> tuple[tuple[str, str | None, str], ...]:
    return tuple((text, name, style or "") for text, name, style, _ in Formatter().parse(template))


def format_template(template: str, facts: Mapping[str, Any], lang: Language) -> str:
    pieces = []
    for text, name, style in _parts(template):
        pieces += [text, _format_fact(facts[name], style, lang) if name else ""]
    return "".join(pieces) if ":raw}" in template else _joined(pieces, lang)


def _format_fact(fact: Any, style: str, lang: Language) -> str:
    if "|" in style:
        return style.split("|")[0 if fact == 1 else 1]
    if style == ",":
        return f"{fact:,}"
    if style == "raw":
        return str(fact)
    if style == "title":
        word = in_words(fact, lang)
        return word[:1].upper() + word[1:]
    word_for = _apsara_name if style.startswith("apsara") else in_words
    if joiner := style.removeprefix("apsara").strip():
        return _format_list([word_for(each, lang) for each in fact], joiner, lang)
    return word_for(fact, lang)


def _apsara_name(fact: object, lang: Language) -> str:
    if isinstance(fact, str) and re.fullmatch("[RB][0-9]+", fact):
        return templates(CORE_FOLDER, lang)[f"apsara.{fact[0]}"] + fact[1:]
    return in_words(fact, lang)


def in_words(fact: object, lang: Language) -> str:
    if key := getattr(fact, "_message_key", None):  # a term or a card
        word = templates(CORE_FOLDER, lang).get(key, str(fact))
        return str(fact) if word == str(fact).lower() else word  # a deck may spell a card with capitals
    message = getattr(fact, "phrase", fact)
    text_in = getattr(message, "text", message)
    return str(text_in(lang) if callable(text_in) else fact)


def _format_list(words: list[str], style: str, lang: Language) -> str:
    between, before_last = templates(CORE_FOLDER, lang)[f"list.{style}"].split("|")
    pieces = [piece for word in words for piece in (between, word)]
    if len(words) > 1:
        pieces[-2] = before_last
    return _joined(pieces[1:], lang)


def _joined(pieces: Iterable[str], lang: Language) -> str:
    """Concatenate the pieces. If the language asks for it, add a space where Chinese meets ASCII between two."""
    if not (space := templates(CORE_FOLDER, lang)["format.space-beside-latin"]):
        return "".join(pieces)
    text = ""
    for piece in pieces:
        text += space * bool(_CHINESE_BESIDE_ASCII.match(text + piece, len(text))) + piece
    return text
