"""What is wrong with a text, known only by its offset. `_errors` finds its line and column."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import attrs

from apsaras_core import Position
from apsaras_core._messages import Phrase, phrase, phrase_of


class Fault(Exception):
    """An error or a warning: a key of the catalogue, where it stands, and its facts."""

    def __init__(self, key: str, at: int = 0, length: int = 1, /, **facts: object) -> None:
        self.phrase: Phrase = phrase(key, **facts)
        self.code = self.phrase.code
        self.at, self.length = at, length
        self.position: Position | None = None
        self.suggestions: tuple[str, ...] = ()
        self.find_slips: Callable[[], tuple[Any, ...]] | None = None

    @staticmethod
    def of(refusal: ValueError, at: int = 0, length: int = 1) -> Fault:
        """A refusal of the core's, with its code and its sentence."""
        message = phrase_of(refusal)
        return Fault(message.key, at, length, **message.facts)

    def about(self, subject: str, /, **facts: object) -> Fault:
        """Begin the sentence with the move or the tag that it is about."""
        self.phrase = phrase(f"about.{subject}", **facts, why=self.phrase)
        return self


@attrs.frozen
class Source:
    """A stretch of text as typed, and where it stands in its file."""

    text: str
    line: int = 1
    column: int = 1
    before: str = ""  # what precedes it on its first line, as far as is worth showing
    after: str = ""  # likewise on its last

    def line_and_column(self, at: int) -> tuple[int, int]:
        """The line and the column of an offset."""
        start = self.text.rfind("\n", 0, at) + 1
        return self.line + self.text.count("\n", 0, at), at - start + (1 if start else self.column)
