"""The grammar's tokens with their offsets, and the faults for malformed tokens."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from .._grammar import lex, start_of
from .._messages import phrase
from .._text import limits
from .._text.fault import Fault
from .._text.terminal import excerpt

MISTAKES = ("OPEN_COMMENT", "OPEN_TAG", "BAD_TAG", "STRAY")
TAG_LIKE = ("TAG", "OPEN_TAG", "BAD_TAG")

# An apsara's name, which suggests that unreadable text was meant as moves.
APSARA = re.compile(r"(?<![a-z0-9])[rb][1-4](?:[ns]?[ew]?)(?![a-z0-9])")
_JOINER = re.compile("[\u00ad\u200c\u200d\ufe00-\ufe0f]")


class Span(NamedTuple):
    """A token's type, and where it starts and ends."""

    type: str
    start: int
    end: int


def spans(normalised: str, start: int = 0) -> Iterator[Span]:
    """The tokens from an offset on, followed by one of type END.

    If the text is too short to exceed the limits on moves and tokens, they need not be counted. Each run of moves
    is then a single MOVES token, which is faster.
    """
    is_short = len(normalised) <= min(limits.MAX_MOVES, limits.MAX_TOKENS)
    for token in lex(normalised[start:], "token_runs" if is_short else "tokens"):
        at = start + start_of(token)
        yield Span(token.type, at, at + len(token))
    yield Span("END", len(normalised), len(normalised))


def tag_starts(normalised: str) -> Iterator[int]:
    """The offsets at which a tag seems to begin, even inside a comment."""
    return (start_of(token) for token in lex(normalised, "tag_starts") if token.type == "TAG_START")


def mistake_fault(kind: str, typed: str, normalised: str, at: int) -> Fault:
    """What is wrong with a token that is one of the MISTAKES."""
    if kind == "OPEN_COMMENT":
        return Fault("unclosed-comment", at, closer="}" if typed[0] == "{" else "｝")
    if kind == "OPEN_TAG":
        return Fault("unclosed-tag", at, len(typed))
    if "\0" in typed:
        return Fault("bad-encoding.utf-16", at)
    if too_long := limits.long_number_fault(normalised, at):
        return too_long
    if kind == "BAD_TAG":
        return Fault("syntax.bad-tag", at, len(typed), text=excerpt(typed))
    # An invisible joiner is shown as an escape, or the text would look like a valid move.
    shown = _JOINER.sub(lambda found: ascii(found[0])[1:-1], excerpt(typed))
    return Fault("syntax.stray", at, len(typed), text=shown, form=phrase("form.move"))
