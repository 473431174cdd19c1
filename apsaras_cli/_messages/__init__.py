"""The command's own messages, in the user's language. Messages about the game come from the library."""

from __future__ import annotations

import locale
import os
import sys
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from apsaras_core.messages import LANGUAGES, Catalogue, Language

CATALOGUE = Catalogue(Path(__file__).parents[1] / "locales")
phrase = CATALOGUE.phrase

_language: Language = "en"
_is_stated = False


def language() -> Language:
    return _language


def stated_language() -> Language | None:
    """The language, if `--lang` chose it."""
    return _language if _is_stated else None


def translate(key: str, /, **facts: object) -> str:
    return phrase(key, **facts).text(_language)


def choose_language(arguments: Sequence[str]) -> None:
    """Use `--lang`, else APSARAS_LANG, else the system's language.

    This scans the arguments itself, because Click may report an error before it has parsed `--lang`.
    """
    global _language, _is_stated
    words = [word for argument in arguments for word in argument.split("=", argument.startswith("--lang="))]
    stated = [value for flag, value in pairwise(words) if flag == "--lang"]
    _is_stated = bool(stated)
    names = (*reversed(stated), os.environ.get("APSARAS_LANG", ""), _system_language())
    _language = next((lang for name in names for lang in LANGUAGES if name.lower().startswith(lang)), "en")


def _system_language() -> str:
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if name.partition(".")[0] in ("C", "POSIX"):
        return name
    if name := os.environ.get("LANGUAGE") or name:
        return name
    if sys.platform == "win32":
        import ctypes

        language_id = ctypes.windll.kernel32.GetUserDefaultUILanguage()
        return locale.windows_locale.get(language_id, "").partition("_")[0]
    try:
        return locale.getlocale()[0] or ""
    except ValueError:
        return ""
