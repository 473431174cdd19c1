"""The languages, and the files that hold each one's templates."""

from __future__ import annotations

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import Literal, cast

CORE_FOLDER = str(Path(__file__).parents[1] / "locales")

Language = Literal["en", "zh"]
"""For type checkers: the languages that come with the library."""

LANGUAGES = cast(
    "tuple[Language, ...]",
    tuple(dict.fromkeys(["en", *sorted(file.stem for file in Path(CORE_FOLDER).glob("[a-z]*.json"))])),
)
"""The codes of the languages that the core has a catalogue file for, English first."""


def check_language(lang: str) -> None:
    """Raises ValueError unless `lang` is one of LANGUAGES."""
    if lang not in LANGUAGES:
        raise ValueError(f"lang is {' or '.join(map(repr, LANGUAGES))}, not {lang!r}")


@cache
def templates(folder: str, lang: Language) -> Mapping[str, str]:
    """A folder's templates in one language. What that language lacks is in English."""
    check_language(lang)
    file = Path(folder, f"{lang}.json")
    if lang == "en":
        return MappingProxyType(_read(file))
    return MappingProxyType({**templates(folder, "en"), **(_read(file) if file.exists() else {})})


def _read(file: Path) -> dict[str, str]:
    try:
        entries = json.loads(file.read_bytes())
    except ValueError as error:
        raise ValueError(f"{file} is not JSON in UTF-8: {error}") from None
    if not isinstance(entries, dict) or not all(isinstance(each, str) for each in entries.values()):
        raise ValueError(f"{file} must be one JSON object, with a string for each key")
    return entries
