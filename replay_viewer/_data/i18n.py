"""Produces every text in both languages at once, so that a page can switch language without a request."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache

import notation
from apsaras_core._messages import Phrase, phrase
from apsaras_core._messages.phrase import catalogue

from .schema import Localized

_LANGUAGE_PREFIX = re.compile(r"\s*\[(en|zh)\]\s*(.*)", re.DOTALL)
_GENERATED_TAG_VALUES = {
    "written.match": re.compile(r"Match (?P<number>\d+)"),
    "written.puzzle": re.compile(r"Puzzle (?P<number>[\d.]+)"),
    "written.source": re.compile(r"(?P<file>[^,]+), record (?P<number>\d+)"),
}


def localize(text_in: Callable[[notation.Language], str]) -> Localized:
    return Localized(en=text_in("en"), zh=text_in("zh"))


def translate(sentence: Phrase) -> Localized:
    return localize(sentence.text)


def untranslated(text: str) -> Localized:
    return Localized(en=text, zh=text)


def localized_tag(tags: Mapping[str, str], name: str) -> Localized | None:
    """Return a tag's value, or None if it has none.

    The Chinese comes from the tag `NAME-zh`. Without that tag, values that this project's commands write are
    translated, and other values are left as they are.
    """
    english, chinese = tags.get(name, ""), tags.get(f"{name}-zh")
    if not english and not chinese:
        return None
    to_chinese = _themes_in_chinese if name == "Themes" else _in_chinese
    return Localized(en=english or chinese or "", zh=chinese or to_chinese(english))


def _themes_in_chinese(value: str) -> str:
    themes = [catalogue("zh").get(f"theme.{each}") or _in_chinese(each) for each in re.split(", *", value)]
    return "、".join(themes)


def _in_chinese(value: str) -> str:
    for key, pattern in _GENERATED_TAG_VALUES.items():
        if found := pattern.fullmatch(value):
            return phrase(key, **found.groupdict()).text("zh")
    return _fixed_translations().get(value, value)


@cache
def _fixed_translations() -> dict[str, str]:
    return {text: catalogue("zh")[key] for key, text in catalogue("en").items() if key.startswith("written.")}


def localized_comments(comments: Iterable[str]) -> list[Localized]:
    """Localize the comments on one move.

    A comment that begins with `[en]` or `[zh]` is shown only in that language, provided that the other language has
    such a comment too.
    """
    parts = [found.groups() if (found := _LANGUAGE_PREFIX.match(each)) else ("", each) for each in comments]
    is_paired = {language for language, _ in parts} >= set(notation.LANGUAGES)
    return [
        Localized(en=text * (language == "en"), zh=text * (language == "zh"))
        if language and is_paired
        else untranslated(text)
        for language, text in parts
    ]
