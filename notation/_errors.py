"""Errors and warnings, and how they find their place in the text."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, ClassVar, TypeVar

from apsaras_core import Position, Reason

from ._draw.diagram import diagram
from ._text.terminal import printable, width

ERROR_CODES = (
    *(reason.value for reason in Reason),
    # Moves
    "wrong-name",
    "unknown-card",
    "bad-anchor",
    "no-world-fits",
    # Syntax
    "syntax",
    "unclosed-comment",
    "unclosed-tag",
    "unclosed-variation",
    "empty-variation",
    # Tags, results and matches
    "duplicate-tag",
    "invalid-position",
    "invalid-rules",
    "invalid-deal",
    "invalid-shown",
    "invalid-goal",
    "newer-format",
    "wrong-result",
    "match-decided",
    # Files
    "no-record",
    "bad-encoding",
    # Limits
    "too-long",
    "too-many-moves",
    "too-many-tokens",
    "too-deep",
    "number-too-long",
)
"""Every code that a NotationError can have."""

_CONTEXT = 70  # characters shown on each side of the caret

_D = TypeVar("_D", bound="_Diagnostic")


class _Diagnostic(Exception):
    _SEVERITY: ClassVar[str]

    def __init__(self, code: str, message: str, line: int = 1, column: int = 1) -> None:
        super().__init__(code, message, line, column)
        self.code = code
        self.message = message
        self.line = line
        self.column = column
        self.file: str | None = None
        self.record: int | None = None
        self.position: Position | None = None
        self.suggestions: tuple[str, ...] = ()
        self._excerpt: tuple[str, str, str] | None = None  # the line: before, at and after the place

    def __str__(self) -> str:
        file = f"{printable(self.file)}:" if self.file else ""
        return f"{file}{self.line}:{self.column}: {self.message}"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self.args, vars(self)

    def report(self) -> str:
        """The whole story for a terminal: the place, the line with a caret, the board, the nearest moves."""
        file = f"{printable(self.file)}:" if self.file else ""
        record = f" in record {self.record}" if self.record else ""
        lines = [f"{file}{self.line}:{self.column}: {self._SEVERITY}[{self.code}]{record}: {self.message}"]
        if self._excerpt and any(self._excerpt):
            before, here, after = map(printable, self._excerpt)
            gutter = f"{self.line:>4}"
            lines.append(f"{gutter} | {before}{here}{after}".rstrip())
            lines.append(f"{' ' * len(gutter)} | {' ' * width(before)}{'^' * max(1, width(here))}")
        if self.position is not None:
            lines += ["", *(f"    {row}".rstrip() for row in diagram(self.position).split("\n")), ""]
        if self.suggestions:  # with no question mark, which would read as a mark on the last move
            lines.append(f"    Did you mean: {' or '.join(self.suggestions)}")
        return "\n".join(lines).rstrip()


class NotationError(_Diagnostic, ValueError):
    """Text that cannot be read.

    `code` is one of ERROR_CODES and `message` a sentence about the game. `line` and `column` count from 1,
    in characters as typed. Where they apply, `file` and `record` say more of the place, `position` is the
    board at that point, and `suggestions` are the nearest legal moves.
    """

    _SEVERITY = "error"


class NotationWarning(_Diagnostic, UserWarning):
    """Text that was read on a guess: `guessed-encoding` or `title`. It has the fields of a NotationError."""

    _SEVERITY = "warning"


@dataclass(eq=False)
class Fault(Exception):
    """An error or warning that knows only its offset; a Source turns it into the public kind."""

    code: str
    message: str
    at: int = 0
    length: int = 1
    position: Position | None = None
    suggestions: tuple[str, ...] = ()


@dataclass(frozen=True)
class Source:
    """A stretch of text as typed, and where it stands in its file."""

    text: str
    line: int = 1
    column: int = 1
    before: str = ""  # what precedes it on its first line, as far as is worth showing
    after: str = ""  # likewise on its last

    def place(self, kind: type[_D], fault: Fault) -> _D:
        at = min(fault.at, len(self.text))
        start = self.text.rfind("\n", 0, at) + 1
        column = at - start + (1 if start else self.column)
        placed = kind(fault.code, fault.message, self.line + self.text.count("\n", 0, at), column)
        placed.position, placed.suggestions = fault.position, fault.suggestions

        before = ("" if start else self.before) + self.text[max(start, at - 2 * _CONTEXT) : at]
        rest = (self.text[at : at + 2 * _CONTEXT] + self.after).partition("\n")[0]
        length = min(fault.length, _CONTEXT)
        placed._excerpt = (
            before if len(before) <= _CONTEXT else "..." + before[-_CONTEXT:],
            rest[:length],
            rest[length:] if len(rest) - length <= _CONTEXT else rest[length : length + _CONTEXT] + "...",
        )
        return placed
