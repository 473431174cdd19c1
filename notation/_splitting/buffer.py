"""A sliding window over a stream of text, as typed and normalised."""

from __future__ import annotations

from collections.abc import Iterator

from .._text.decoding import CHUNK
from .._text.fault import Source
from .._text.limits import MOST_BYTES
from .._text.normalising import normalise

MARGIN = 4096  # what ends this near the window's edge may look different with more text behind it
_SHOWN = 200  # characters of a line kept for error reports
_ENOUGH = MOST_BYTES + 2 * MARGIN  # to see that a record is too long


class NeedMoreText(Exception):
    """The window ends before the record does: widen it, and start the record over."""


class TextBuffer:
    """`text[at:]` is yet to be read; `at` is on that `line` and `column` of the file."""

    def __init__(self, pieces: Iterator[str]) -> None:
        self._pieces = pieces
        self.text = self.normalised = ""
        self.at = 0
        self.line = self.column = 1
        self.ended = False
        self.widen()

    @property
    def edge(self) -> int:
        """What ends after this offset must be read again once the window is wider."""
        return len(self.text) if self.ended else len(self.text) - MARGIN

    @property
    def is_at_line_start(self) -> bool:
        """Whether only spaces precede `at` on its line."""
        return not self.normalised[max(0, self.at - self.column + 1) : self.at].strip(" ")

    def widen(self) -> None:
        """Drop what is read, and double the rest, so that starting over stays linear."""
        dropped = max(0, self.at - _SHOWN)
        kept = len(self.text) - dropped
        pieces, size = [], kept
        wanted = kept + max(kept, CHUNK // 4)
        if kept < _ENOUGH < 2 * wanted:
            wanted = _ENOUGH + _SHOWN
        while size < wanted and not self.ended:
            piece = next(self._pieces, None)
            if piece is None:
                self.ended = True
            else:
                pieces.append(piece)
                size += len(piece)
        more = "".join(pieces)
        self.text, self.normalised = self.text[dropped:] + more, self.normalised[dropped:] + normalise(more)
        self.at -= dropped

    def advance(self, to: int) -> None:
        line_ends = self.text.count("\n", self.at, to)
        self.line += line_ends
        self.column = to - self.text.rfind("\n", self.at, to) if line_ends else self.column + to - self.at
        self.at = to

    def take(self, to: int) -> Source:
        """Read up to an offset, and give that text."""
        before = self.text[max(0, self.at - _SHOWN) : self.at].rpartition("\n")[2]
        after = self.text[to : to + _SHOWN].partition("\n")[0]
        source = Source(self.text[self.at : to], self.line, self.column, before, after)
        self.advance(to)
        return source
