"""The library's words, and a record's own, in both languages at once, so that a page can switch by itself."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache

import notation
from apsaras_core._words import Phrase, phrase
from apsaras_core._words.phrase import catalogue

from .schema import Localized

_IN_ONE_LANGUAGE = re.compile(r"\s*\[(en|zh)\]\s*(.*)", re.DOTALL)
_WRITTEN_BY_COMMANDS = {
    "written.match": re.compile(r"Match (?P<number>\d+)"),
    "written.puzzle": re.compile(r"Puzzle (?P<number>[\d.]+)"),
    "written.source": re.compile(r"(?P<file>[^,]+), record (?P<number>\d+)"),
}


def in_both(say: Callable[[notation.Language], str]) -> Localized:
    return Localized(en=say("en"), zh=say("zh"))


def said(sentence: Phrase) -> Localized:
    return in_both(sentence.text)


def as_is(text: str) -> Localized:
    return Localized(en=text, zh=text)


def tag_words(tags: Mapping[str, str], name: str) -> Localized | None:
    """A tag's value. Its Chinese is that of the tag `NAME-zh`, or ours for what our own commands write."""
    english, chinese = tags.get(name, ""), tags.get(f"{name}-zh")
    if not english and not chinese:
        return None
    ours = _themes_in_chinese if name == "Themes" else _in_chinese
    return Localized(en=english or chinese or "", zh=chinese or ours(english))


def _themes_in_chinese(value: str) -> str:
    themes = [catalogue("zh").get(f"theme.{each}") or _in_chinese(each) for each in re.split(", *", value)]
    return "、".join(themes)


def _in_chinese(value: str) -> str:
    for key, pattern in _WRITTEN_BY_COMMANDS.items():
        if found := pattern.fullmatch(value):
            return phrase(key, **found.groupdict()).text("zh")
    return _fixed_words().get(value, value)


@cache
def _fixed_words() -> dict[str, str]:
    return {text: catalogue("zh")[key] for key, text in catalogue("en").items() if key.startswith("written.")}


def comment_words(comments: Iterable[str]) -> list[Localized]:
    """A comment that begins with `[en]` or `[zh]` is for that language, if the other language has one too."""
    parts = [found.groups() if (found := _IN_ONE_LANGUAGE.match(each)) else ("", each) for each in comments]
    is_paired = {language for language, _ in parts} >= set(notation.LANGUAGES)
    return [
        Localized(en=text * (language == "en"), zh=text * (language == "zh"))
        if language and is_paired
        else as_is(text)
        for language, text in parts
    ]
