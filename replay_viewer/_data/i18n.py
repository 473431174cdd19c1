"""Produces every text in all languages at once, so that a page can switch language without a request."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache

from apsaras_core import Color, search
from apsaras_core.messages import LANGUAGES, Language, Phrase

from .messages import phrase
from .players import player_of
from .schema import Localized

_LANGUAGE_PREFIX = re.compile(rf"\s*\[({'|'.join(LANGUAGES)})\]\s*(.*)", re.DOTALL)
_THEMES = {**{theme.value: theme for theme in search.Theme}, "plain": phrase("written.plain")}
# The fixed forms in which the commands and the editors write these tags, with the message that each stands for.
_WRITTEN_FORMS = {
    "Event": {"Self-play": "written.self-play", r"Puzzle (?P<number>[\d.]+)": "written.puzzle"},
    "Match": {"Match": "written.unnamed-match", r"Match (?P<number>\d+)": "written.match"},
    **{tag: {r"Player (?P<number>[12])": "written.player"} for tag in ("Red", "Blue")},
    "Source": {r"(?P<file>[^,]+), record (?P<number>\d+)": "written.source"},
}


def localize(text_in: Callable[[Language], str]) -> Localized:
    return {lang: text_in(lang) for lang in LANGUAGES}


def translate(sentence: Phrase) -> Localized:
    return localize(sentence.text)


def untranslated(text: str) -> Localized:
    return dict.fromkeys(LANGUAGES, text)


def is_translated_tag(name: str) -> bool:
    """Return whether a tag stands in for another in one language, as `Title-zh` does."""
    return name.endswith(tuple(f"-{lang}" for lang in LANGUAGES if lang != "en"))


def localized_tag(tags: Mapping[str, str], name: str) -> Localized | None:
    """Return a tag's value, or None if it has none. In Chinese, the tag `NAME-zh` stands in for it, and so on."""
    value = tags.get(name, "")
    own: Localized = {
        lang: text for lang in LANGUAGES if (text := value if lang == "en" else tags.get(f"{name}-{lang}"))
    }
    if not own:
        return None
    if name in ("Red", "Blue") and player_of(tags, Color(name.lower())).is_bot:
        return {**translate(phrase(f"bot.{value}")), **own}
    return {**_localized_value(name, value or next(iter(own.values()))), **own}


@lru_cache(maxsize=256)  # a search reads every record's tags, and most values recur
def _localized_value(name: str, value: str) -> Localized:
    meaning = _meaning(name, value)
    return translate(meaning) if meaning else untranslated(value)


def _meaning(name: str, value: str) -> Phrase | None:
    """Return the message for themes or for a value that a command wrote; otherwise None."""
    if name == "Themes":
        return phrase("written.themes", themes=[_THEMES.get(each, each) for each in re.split(", *", value)])
    for form, key in _WRITTEN_FORMS.get(name, {}).items():
        if found := re.fullmatch(form, value):
            return phrase(key, **found.groupdict())
    return None


def localized_comments(comments: Iterable[str]) -> list[Localized]:
    """Localize the comments on one move.

    A comment that begins with a language, such as `[zh]`, is shown only in that language. A language without such a
    comment gets those of the first language that has one.
    """
    parts = [found.groups() if (found := _LANGUAGE_PREFIX.match(each)) else ("", each) for each in comments]
    prefixes = {prefix for prefix, _ in parts}
    first = next(filter(prefixes.__contains__, LANGUAGES), "en")
    shown = {lang: ("", lang if lang in prefixes else first) for lang in LANGUAGES}
    return [{lang: text * (prefix in shown[lang]) for lang in LANGUAGES} for prefix, text in parts]
