"""The library's messages. Each is kept as a Phrase, a key with named facts, and is translated on demand."""

from .localized import HasMessage, LocalizedError
from .phrase import LANGUAGES, Language, Phrase, check_language, format_template, phrase, phrase_of, verbatim

__all__ = [
    "LANGUAGES",
    "HasMessage",
    "Language",
    "LocalizedError",
    "Phrase",
    "check_language",
    "format_template",
    "phrase",
    "phrase_of",
    "verbatim",
]
