"""A message as data, and the catalogue that words it."""

from __future__ import annotations

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import attrs

from .formatting import format_template, in_words
from .languages import CORE_FOLDER, Language, templates


def _absolute(folder: str | os.PathLike[str]) -> str:
    return str(Path(folder).absolute())


@attrs.frozen
class Catalogue:
    """A program's own messages: a folder with a JSON file for each language, such as `en.json` and `zh.json`.

    A file is one object, from keys to templates. `en.json` has every key, and stands in for a key or a file that
    another language lacks. It also stands in, with a warning that names the file and the key, for a translation that is
    malformed or uses a fact that the English does not. Each file is read once, when its language is first used.
    """

    folder: str = attrs.field(converter=_absolute)
    """The folder's absolute path."""

    def phrase(self, key: str, /, **facts: object) -> Phrase:
        """The message with that key and those facts. Nothing is looked up until its `text` is asked for."""
        return Phrase(self, key, facts)

    def templates(self, lang: Language = "en") -> Mapping[str, str]:
        """Every key with its template in `lang`.

        Raises ValueError for a `lang` that is not one of LANGUAGES or a malformed `en.json`, and OSError without one.
        """
        return templates(self.folder, lang)


@attrs.frozen
class Phrase:
    """A message before a language is chosen. `Catalogue.phrase` makes one.

    Of the library's own phrases, only the `code` and the names in `details` are stable. Keys and wording may change.
    """

    catalogue: Catalogue = attrs.field(repr=False)
    """Where its templates are."""
    key: str
    """Which template words it."""
    facts: Mapping[str, Any]
    """The values that fill in the template, by name."""

    @property
    def code(self) -> str:
        """The key up to its first dot: `blocked.push` has the code `blocked`."""
        return self.key.partition(".")[0]

    def text(self, lang: Language = "en") -> str:
        """The message in `lang`. Raises KeyError for a missing key or fact, and as `Catalogue.templates` does."""
        return format_template(self.catalogue.templates(lang)[self.key], self.facts, lang)

    @property
    def details(self) -> dict[str, Any]:
        """The facts as plain strings, numbers and lists, including those of the phrases among them.

        A phrase with a fact named `value` only words that value, such as "itself" for R1, and so gives the value.
        """
        details: dict[str, Any] = {}
        for name, fact in self.facts.items():
            is_clause = isinstance(fact, Phrase) and "value" not in fact.facts
            details |= fact.details if is_clause else {name: _plain(fact)}
        return {} if self.key == "verbatim" else details


phrase = Catalogue(CORE_FOLDER).phrase


def as_phrase(value: object) -> Phrase:
    """Anything that can be a fact, as a message of its own.

    A Phrase stays as it is, and one of the library's errors gives its `phrase`. Text, or any other error, reads the
    same in every language.
    """
    own = getattr(value, "phrase", value)
    if isinstance(own, Phrase):
        return own
    return phrase("verbatim", text=str(value) if isinstance(value, BaseException) else value)


def _plain(fact: object) -> Any:
    if isinstance(fact, Phrase):
        if "value" in fact.facts:
            return _plain(fact.facts["value"])
        return {"code": fact.key.rpartition(".")[2], **fact.details}
    if isinstance(fact, (tuple, list)):
        return [_plain(each) for each in fact]
    if callable(fact):
        return in_words(fact, "en")
    return fact if fact is None or isinstance(fact, int) else str(fact)
