"""A buffer over a stream of text, which tracks the line and column in the file."""

from __future__ import annotations

import re
from collections.abc import Iterator

import attrs

from .._text.fault import Source
from .._text.normalising import normalise
from .._text.quoting import MARGIN

# A token that ends within this many characters of a lookahead's end might be lexed differently with more text.
LOOKAHEAD_MARGIN = 4096
_CONTEXT_LENGTH = 200  # characters of a line that are kept on each side of a record, for error reports
_BLANK = re.compile("[ \n]*")


class NeedMoreText(Exception):
    """The lookahead ends too soon to tell where the record ends."""


@attrs.frozen
class Lookahead:
    """The next part of a stream, both as typed and normalised. `reaches_end` is true if the stream ends with it."""

    typed: str
    normalised: str
    reaches_end: bool

    @property
    def safe_end(self) -> int:
        """A token that ends after this offset must be read again in a longer lookahead."""
        return len(self.typed) if self.reaches_end else len(self.typed) - LOOKAHEAD_MARGIN


class TextBuffer:
    """Reads from a stream on demand. `line` and `column` say where in the file the unread text begins."""

    def __init__(self, chunks: Iterator[str]) -> None:
        self._chunks = chunks
        self._typed = self._normalised = ""
        self._at = 0
        self.line = self.column = 1

    def peek(self, size: int) -> Lookahead:
        """Up to `size` characters of the unread text."""
        self._fill(size + 1)
        at, end = self._at, self._at + size
        return Lookahead(self._typed[at:end], self._normalised[at:end], len(self._typed) <= end)

    def _fill(self, size: int) -> None:
        chunks, missing = [], self._at + size - len(self._typed)
        while missing > 0 and (chunk := next(self._chunks, None)) is not None:
            chunks.append(chunk)
            missing -= len(chunk)
        if more := "".join(chunks):
            dropped = max(0, self._at - _CONTEXT_LENGTH)
            self._typed, self._normalised = (
                self._typed[dropped:] + more,
                self._normalised[dropped:] + normalise(more),
            )
            self._at -= dropped

    @property
    def is_at_line_start(self) -> bool:
        """Whether only spaces or `>` precede the unread text on its line."""
        return not self._normalised[max(0, self._at - self.column + 1) : self._at].strip(MARGIN)

    def skip(self, size: int) -> None:
        start, self._at = self._at, self._at + size
        line_ends = self._typed.count("\n", start, self._at)
        self.line += line_ends
        self.column = self._at - self._typed.rfind("\n", start, self._at) if line_ends else self.column + size

    def skip_blank(self) -> None:
        """Skip any number of spaces and line ends."""
        self._fill(1)
        while (blank := _BLANK.match(self._normalised, self._at)) and blank[0]:
            self.skip(len(blank[0]))
            self._fill(1)

    def take(self, size: int) -> Source:
        """Consume `size` characters. They must already have been buffered by `peek`."""
        at, end = self._at, self._at + size
        before = self._typed[max(0, at - _CONTEXT_LENGTH) : at].rpartition("\n")[2]
        after = self._typed[end : end + _CONTEXT_LENGTH].partition("\n")[0]
        source = Source(self._typed[at:end], self.line, self.column, before, after)
        self.skip(size)
        return source
