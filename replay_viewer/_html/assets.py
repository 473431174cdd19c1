"""The scripts, styles and messages that come with the package."""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path
from typing import get_args

import notation
from apsaras_core import Color, Effect, Step

from .._data.messages import CATALOGUE, phrase

PACKAGE = Path(__file__).parents[1]

# These are listed here because a system's own table can be wrong: some Windows machines serve .js as text/plain.
STATIC_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}

_STEPS_AND_EFFECTS: tuple[Step | Effect, ...] = (*Step, *Effect)


@cache
def static_files() -> dict[str, str]:
    """Return the text of each static file, by its path within static/."""
    folder = PACKAGE / "static"
    files = (path for path in folder.rglob("*") if path.suffix in STATIC_TYPES)
    return {path.relative_to(folder).as_posix(): path.read_text(encoding="utf-8") for path in files}


@cache
def script_messages() -> dict[notation.Language, dict[str, str]]:
    """Return the messages that a script can use, by language: some of the library's, and all ours without a style.

    They are already formatted, with `{name}` in place of each fact, so a script only puts in the values.
    """
    keys = [key for key, text in CATALOGUE.templates().items() if not re.search(r"{\w+:", text)]
    slots = {
        name: f"{{{name}}}" for key in keys for name in re.findall(r"{(\w+)}", CATALOGUE.templates()[key])
    }
    return {
        lang: {
            **{key: phrase(key, **slots).text(lang) for key in keys},
            **{color.value: notation.word(color, lang).capitalize() for color in Color},
            **{name: notation.word(name, lang) for color in Color for name in color.apsara_names},
            **{f"pick.{stage}": notation.explain(stage, lang) for stage in get_args(notation.Stage)},
            **{f"guide.{rule}.text": notation.explain(rule, lang) for rule in notation.RULE_TOPICS},
            **{f"help.{stage}": notation.tip(stage, lang) for stage in get_args(notation.Stage)},
            "help.winning": notation.explain("winning", lang),
            **{f"help.{each}": notation.explain(each, lang) for each in _STEPS_AND_EFFECTS},
        }
        for lang in notation.LANGUAGES
    }
