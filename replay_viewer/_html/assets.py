"""The scripts, styles and messages that come with the package."""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path

import notation
from apsaras_core import Color
from apsaras_core._messages.phrase import Language, catalogue

PACKAGE = Path(__file__).parents[1]
LANGUAGES: dict[Language, str] = {"en": "en", "zh": "zh-Hans"}

# These are listed here because a system's own table can be wrong: some Windows machines serve .js as text/plain.
STATIC_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


@cache
def static_files() -> dict[str, str]:
    """Return the text of each static file, by its path within static/."""
    folder = PACKAGE / "static"
    files = (path for path in folder.rglob("*") if path.suffix in STATIC_TYPES)
    return {path.relative_to(folder).as_posix(): path.read_text(encoding="utf-8") for path in files}


@cache
def messages() -> dict[Language, dict[str, str]]:
    """Return the interface's messages by language, plus the side names and the guide from the core's catalogues."""
    return {
        lang: {
            **json.loads((PACKAGE / "messages" / f"{lang}.json").read_bytes()),
            **{color.value: notation.word(color, lang).capitalize() for color in Color},
            **{key: text for key, text in catalogue(lang).items() if key.startswith("guide.")},
        }
        for lang in LANGUAGES
    }
