"""Base classes that give errors, warnings and findings a message in every language."""

from __future__ import annotations

from typing import Any

from .languages import Language
from .phrase import Phrase


class HasMessage:
    __slots__ = ()

    phrase: Phrase
    """The message before a language is chosen."""

    def text(self, lang: Language = "en") -> str:
        """The whole sentence in `lang`. Raises ValueError unless that is one of LANGUAGES."""
        return self.phrase.text(lang)

    @property
    def details(self) -> dict[str, Any]:
        """The sentence's facts by name, as plain strings, numbers and lists."""
        return self.phrase.details


class LocalizedError(HasMessage, Exception):
    """The base of the library's errors and warnings. Catch it to show any of them with `text(lang)`."""
