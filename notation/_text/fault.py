"""Errors and warnings that have only an offset so far. `_errors` works out their line and column."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import attrs

from apsaras_core import Position
from apsaras_core.messages import Phrase, as_phrase

from .._messages import phrase


class Fault(Exception):
    """An error or a warning: a phrase, or a key with its facts, and the offset and length of the text at fault."""

    def __init__(self, key: str | Phrase, at: int = 0, length: int = 1, /, **facts: object) -> None:
        self.phrase: Phrase = key if isinstance(key, Phrase) else phrase(key, **facts)
        self.code = self.phrase.code
        self.at, self.length = at, length
        self.position: Position | None = None
        self.suggestions: tuple[str, ...] = ()
        self.find_slips: Callable[[], tuple[Any, ...]] | None = None

    @staticmethod
    def of(refusal: ValueError, at: int = 0, length: int = 1) -> Fault:
        """The fault for an error that the core raised, with the same code and message."""
        return Fault(as_phrase(refusal), at, length)

    def about(self, subject: str, /, **facts: object) -> Fault:
        """Prefix the message with the move or the tag that it is about. Returns this fault."""
        self.phrase = phrase(f"about.{subject}", **facts, why=self.phrase)
        return self


@attrs.frozen
class Source:
    """A piece of text as typed, and the line and column at which it begins in its file."""

    text: str
    line: int = 1
    column: int = 1
    before: str = ""  # the text before it on its first line, shortened; shown in error reports
    after: str = ""  # the same for the text after it on its last line

    def line_and_column(self, at: int) -> tuple[int, int]:
        """Where an offset into `text` is in the file."""
        start = self.text.rfind("\n", 0, at) + 1
        return self.line + self.text.count("\n", 0, at), at - start + (1 if start else self.column)
