"""All that the library says. A message is a Phrase, a key with named facts, until someone reads it."""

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
