"""Formatting messages: a key selects a template from a language's catalogue, and facts (named values) fill it in.

A template names its facts in braces, and may say how each is shown:

    {step}             a term or a card in the reader's language, another Phrase, or any value as it prints
    {steps:or}         a list: `and`, `or`, `commas`, `clauses`, `spaces` or `any` ("a or b or c")
    {step:raw}         as the notation spells it; no spaces are added to a Chinese template that uses this
    {most:,}           a number with thousands separators
    {count:ply|plies}  the singular if the count is 1, otherwise the plural
    {color:title}      with a capital, to begin a sentence
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from enum import Enum
from functools import cache
from importlib import import_module
from string import Formatter
from typing import Any, Literal, get_args

import attrs

Language = Literal["en", "zh"]
LANGUAGES: tuple[Language, ...] = get_args(Language)

_CHINESE_BESIDE_ASCII = re.compile("[一-鿿][!-~]|[!-~][一-鿿]")


def check_language(lang: str) -> None:
    if lang not in LANGUAGES:
        raise ValueError(f"lang is {' or '.join(map(repr, LANGUAGES))}, not {lang!r}")


@cache
def catalogue(lang: Language) -> Mapping[str, str]:
    check_language(lang)
    entries: Mapping[str, str] = import_module(f"{__package__}.{lang}").CATALOGUE
    return entries


@attrs.frozen
class Phrase:
    """An untranslated message. The key's first part is its code: `blocked.push` has the code `blocked`."""

    key: str
    facts: Mapping[str, Any]

    @property
    def code(self) -> str:
        return self.key.partition(".")[0]

    def text(self, lang: Language = "en") -> str:
        return format_template(catalogue(lang)[self.key], self.facts, lang)

    def details(self) -> dict[str, Any]:
        """The facts as plain data, including those of nested phrases."""
        details: dict[str, Any] = {}
        for name, fact in self.facts.items():
            is_clause = isinstance(fact, Phrase) and "value" not in fact.facts
            details |= fact.details() if is_clause else {name: _plain(fact)}
        return {} if self.key == "verbatim" else details


def phrase(key: str, /, **facts: object) -> Phrase:
    """Build a Phrase.

    A phrase with a fact named `value` is only a wording of that value, such as "itself" for R1. The `details` of a
    message that contains it give the value instead.
    """
    return Phrase(key, facts)


def verbatim(text: str | Phrase) -> Phrase:
    """Wrap text from outside the library, which is not translated. A Phrase is returned as it is."""
    return text if isinstance(text, Phrase) else phrase("verbatim", text=text)


def phrase_of(error: Exception) -> Phrase:
    """An error's message as a Phrase, for nesting in another."""
    return getattr(error, "_phrase", None) or verbatim(str(error))


def _plain(fact: object) -> Any:
    if isinstance(fact, Phrase):
        if "value" in fact.facts:
            return _plain(fact.facts["value"])
        return {"code": fact.key.rpartition(".")[2], **fact.details()}
    if isinstance(fact, (tuple, list)):
        return [_plain(each) for each in fact]
    return fact if fact is None or isinstance(fact, int) else str(fact)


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
        word = _translate(fact, lang)
        return word[:1].upper() + word[1:]
    return (
        _format_list([_translate(each, lang) for each in fact], style, lang)
        if style
        else _translate(fact, lang)
    )


def _translate(fact: object, lang: Language) -> str:
    if isinstance(fact, Phrase):
        return fact.text(lang)
    if isinstance(fact, Enum):
        return catalogue(lang)[f"{type(fact).__name__.lower()}.{fact.value}"]
    return str((lang == "zh" and getattr(fact, "chinese", None)) or fact)


def _format_list(words: list[str], style: str, lang: Language) -> str:
    between, before_last = catalogue(lang)[f"list.{style}"].split("|")
    pieces = [piece for word in words for piece in (between, word)]
    if len(words) > 1:
        pieces[-2] = before_last
    return _joined(pieces[1:], lang)


def _joined(pieces: Iterable[str], lang: Language) -> str:
    """Concatenate the pieces. In Chinese, add a space where Chinese meets ASCII text between two pieces."""
    if lang == "en":
        return "".join(pieces)
    text = ""
    for piece in pieces:
        text += " " * bool(_CHINESE_BESIDE_ASCII.fullmatch(text[-1:] + piece[:1])) + piece
    return text
