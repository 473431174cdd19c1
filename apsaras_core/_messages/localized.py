"""Base classes that give errors, warnings and findings a message in either language."""

from __future__ import annotations

from typing import Any

from .phrase import Language, Phrase


class HasMessage:
    __slots__ = ()

    _phrase: Phrase

    def text(self, lang: Language = "en") -> str:
        """The whole sentence, in English (`en`) or Chinese (`zh`)."""
        return self._phrase.text(lang)

    @property
    def details(self) -> dict[str, Any]:
        """The sentence's facts by name, as plain strings, numbers and lists."""
        return self._phrase.details()


class LocalizedError(HasMessage, Exception):
    """An error or a warning."""
