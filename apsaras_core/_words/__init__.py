"""All that the library says. A message is a Phrase, a key with named facts, until someone reads it."""

from .phrase import LANGUAGES, Language, Phrase, check_language, filled, phrase, verbatim, why
from .worded import Saying, Worded

__all__ = [
    "LANGUAGES",
    "Language",
    "Phrase",
    "Saying",
    "Worded",
    "check_language",
    "filled",
    "phrase",
    "verbatim",
    "why",
]
