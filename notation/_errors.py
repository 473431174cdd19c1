"""The public errors and warnings, and how a Fault becomes one."""

from __future__ import annotations

from collections.abc import Callable
from itertools import groupby
from typing import Any, ClassVar, TypeVar

import attrs

from apsaras_core import Position, Reason
from apsaras_core.messages import Language, LocalizedError, Phrase, as_phrase

from ._draw.diagram import diagram
from ._messages import phrase
from ._text.fault import Fault, Source
from ._text.terminal import excerpt, printable, width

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
    "not-plain-text",
    # Limits
    "too-long",
    "too-many-moves",
    "too-many-tokens",
    "too-deep",
    "number-too-long",
)
"""Every code that a NotationError can have."""

_CONTEXT_LENGTH = 70  # characters shown on each side of the caret
_MAX_MOVES_NAMED = 30

_D = TypeVar("_D", bound="_Diagnostic")


@attrs.frozen
class Slip:
    """A likely copying mistake in a log: with `instead` in place of `written`, all moves and the result fit."""

    line: int
    """The line of the text at which `written` begins, from 1."""
    column: int
    """Its column, from 1."""
    ply: int | None
    """The move's number in the main line, from 1; None for a card of the Shown tag."""
    written: str
    instead: str
    missing: str | None = None
    """If a move was left out: that move. `instead` is then it and `written`, and `ply` is the number that it gets."""


def _slips_phrase(slips: list[Slip], *, is_after_last_move: bool) -> Phrase:
    """One sentence for the slips of one kind at one place."""
    first = slips[0]
    texts: list[object] = [excerpt(each.missing or each.instead) for each in slips[:_MAX_MOVES_NAMED]]
    if more := len(slips) - len(texts):
        texts.append(phrase("report.more", count=more))
    key = "report.missing.last" if is_after_last_move else "report.missing"
    return phrase(
        key if first.missing else "report.slip",
        line=first.line,
        written=excerpt(first.written),
        instead=texts,
    )


class _Diagnostic(LocalizedError):
    """What NotationError and NotationWarning have in common."""

    _SEVERITY: ClassVar[str]

    def __init__(self, code: str, message: str | Phrase, line: int = 1, column: int = 1) -> None:
        self.phrase = as_phrase(message)
        self.message: str = self.text()
        super().__init__(code, self.message, line, column)
        self.code: str = code
        self.line: int = line
        self.column: int = column
        self.file: str | None = None
        self.record: int | None = None
        self.position: Position | None = None
        self.suggestions: tuple[str, ...] = ()
        self._slips: tuple[Slip, ...] | Callable[[], tuple[Slip, ...]] = ()
        self._excerpt: tuple[str, str, str] | None = None  # the line's text before, at and after the caret

    def __str__(self) -> str:
        file = f"{printable(self.file)}:" if self.file else ""
        return f"{file}{self.line}:{self.column}: {self.message}"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self.args, {**vars(self), "_slips": self.slips}

    @property
    def slips(self) -> tuple[Slip, ...]:
        """For a log that fails: the smallest changes that would fix it. The search runs on first access."""
        if callable(self._slips):
            self._slips = self._slips()
        return self._slips

    def advice(self, lang: Language = "en", *, slips: bool = True) -> str:
        """The suggestions and the slips, one sentence per line; empty if there are none."""
        sentences = [phrase("report.suggestions", moves=self.suggestions)] if self.suggestions else []
        found = self.slips if slips else ()
        for _, group in groupby(found, lambda slip: (slip.line, slip.column, not slip.missing)):
            sentences.append(_slips_phrase(list(group), is_after_last_move=self.code == "wrong-result"))
        if self.phrase.key == "wrong-result.not-over":
            sentences.append(phrase("report.stopped-early"))
        return "\n".join(each.text(lang) for each in sentences)

    def report(self, lang: Language = "en", *, slips: bool = True) -> str:
        """The full report for a terminal: the location, the line with a caret, the board, and the `advice`."""
        file = f"{printable(self.file)}:" if self.file else ""
        label = phrase(f"report.{self._SEVERITY}", code=self.code)
        if self.record:
            label = phrase("report.in-record", finding=label, record=self.record)
        heading = phrase("report.heading", finding=label, why=self.phrase)
        lines = [f"{file}{self.line}:{self.column}: {heading.text(lang)}"]
        if self._excerpt and any(self._excerpt):
            before, marked, after = map(printable, self._excerpt)
            gutter = f"{self.line:>4}"
            lines.append(f"{gutter} | {before}{marked}{after}".rstrip())
            lines.append(f"{' ' * len(gutter)} | {' ' * width(before)}{'^' * max(1, width(marked))}")
        if self.position is not None:
            lines += [
                "",
                *(f"    {row}".rstrip() for row in diagram(self.position, lang=lang).split("\n")),
                "",
            ]
        lines += [f"    {sentence}" for sentence in self.advice(lang, slips=slips).splitlines()]
        return "\n".join(lines).rstrip()


class NotationError(_Diagnostic, ValueError):
    """Text that cannot be read.

    `code` is one of ERROR_CODES. `message` explains it in English, and `text` does so in any language. `line`
    and `column` count from 1, in characters as typed. Where they apply, `file` and `record` say which record it is,
    `position` is the board at that point, and `suggestions` are the most similar legal moves.
    """

    _SEVERITY = "error"


class NotationWarning(_Diagnostic, UserWarning):
    """Text that was read, but perhaps not as it was meant.

    It has the fields of a NotationError: `code`, `message`, `line`, `column`, `file`, `record`, `position` and
    `suggestions`. Its code is not among ERROR_CODES.
    """

    _SEVERITY = "warning"


def make_diagnostic(kind: type[_D], fault: Fault, source: Source) -> _D:
    """Turn a fault into a NotationError or a NotationWarning, with its line, its column and the text around it."""
    text = source.text
    at = min(fault.at, len(text))
    start = text.rfind("\n", 0, at) + 1
    diagnostic = kind(fault.code, fault.phrase, *source.line_and_column(at))
    diagnostic._slips = fault.find_slips or ()  # noqa: SLF001 (this module's own)
    diagnostic.position, diagnostic.suggestions = fault.position, fault.suggestions

    before = ("" if start else source.before) + text[max(start, at - 2 * _CONTEXT_LENGTH) : at]
    rest = (text[at : at + 2 * _CONTEXT_LENGTH] + source.after).partition("\n")[0]
    length = min(fault.length, _CONTEXT_LENGTH)
    diagnostic._excerpt = (  # noqa: SLF001 (this module's own)
        before if len(before) <= _CONTEXT_LENGTH else "..." + before[-_CONTEXT_LENGTH:],
        rest[:length],
        rest[length:]
        if len(rest) - length <= _CONTEXT_LENGTH
        else rest[length : length + _CONTEXT_LENGTH] + "...",
    )
    return diagnostic


def error_of(fault: Fault, text: str = "") -> NotationError:
    """The error for a fault in text that does not come from a file, or in a value that was built in code."""
    return make_diagnostic(NotationError, fault, Source(text))
