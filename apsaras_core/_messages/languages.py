"""The languages, and the files that hold each one's templates."""

from __future__ import annotations

import json
import re
import warnings
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from string import Formatter
from types import MappingProxyType
from typing import Literal, cast

_STYLE = re.compile(r"|,|raw|title|.*\|.*|apsara|(apsara )?(and|or|any|commas|clauses|spaces)")

CORE_FOLDER = str(Path(__file__).parents[1] / "locales")

Language = Literal["en", "zh"]
"""For type checkers: the languages that come with the library."""

LANGUAGES = cast(
    "tuple[Language, ...]",
    tuple(dict.fromkeys(["en", *sorted(file.stem for file in Path(CORE_FOLDER).glob("[a-z][a-z].json"))])),
)
"""The codes of the languages that the core has a catalogue file for, English first."""


def check_language(lang: str) -> None:
    """Raises ValueError unless `lang` is one of LANGUAGES."""
    if lang not in LANGUAGES:
        raise ValueError(f"lang is {' or '.join(map(repr, LANGUAGES))}, not {lang!r}")


@cache
def templates(folder: str, lang: Language) -> Mapping[str, str]:
    """A folder's templates in one language. What that language lacks or gets wrong is in English."""
    check_language(lang)
    file = Path(folder, f"{lang}.json")
    if lang == "en":
        return MappingProxyType(_read(file))
    found = dict(templates(folder, "en"))
    try:
        translated = _read(file) if file.exists() else {}
    except ValueError as error:
        warnings.warn(f"{error}; English is used instead", stacklevel=1)
        translated = {}
    for key in translated.keys() & found.keys():
        try:
            _check_translation(translated[key], found[key])
            found[key] = translated[key]
        except ValueError as error:
            warnings.warn(f'{file}, key "{key}": {error}; English is used instead', stacklevel=1)
    return MappingProxyType(found)


def _check_translation(template: str, english: str) -> None:
    """Raises ValueError unless the template can be filled in wherever the English one can."""
    parts, english_parts = (list(Formatter().parse(each)) for each in (template, english))
    for _, name, style, _ in parts:
        if name is not None and name not in (each[1] for each in english_parts):
            raise ValueError(f'the English has no fact "{name}"')
        if not _STYLE.fullmatch(style or ""):
            raise ValueError(f'there is no style "{style}"')
    if (bars := sum(text.count("|") for text, *_ in english_parts)) and template.count("|") != bars:
        raise ValueError(f'it must have "|" as often as the English: {bars}')


def _read(file: Path) -> dict[str, str]:
    try:
        entries = json.loads(file.read_bytes())
    except ValueError as error:
        raise ValueError(f"{file} is not JSON in UTF-8: {error}") from None
    if not isinstance(entries, dict) or not all(isinstance(each, str) for each in entries.values()):
        raise ValueError(f"{file} must be one JSON object, with a string for each key")
    return entries
