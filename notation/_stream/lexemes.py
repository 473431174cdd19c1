"""The pieces that a file is cut into, as the grammar's terminals define them, and the mistakes among them."""

from __future__ import annotations

import re
from functools import cache, lru_cache

from .._text import limits as _limits
from .._errors import Fault
from .._text.folding import SPACES
from .._grammar import MOVE_FORM, pattern
from .._records.tags import tag_name
from .._text.terminal import excerpt

GOOD = ("MOVE", "RESULT", "NUMBER", "TAG", "COMMENT", "MARK", "OPEN", "CLOSE")
BAD = ("OPEN_COMMENT", "OPEN_TAG", "BAD_TAG", "STRAY")
TAG_LIKE = ("TAG", "OPEN_TAG", "BAD_TAG")

APSARA = re.compile(r"(?<![a-z0-9])[rb][1-4](?:[ns]?[ew]?)(?![a-z0-9])")
QUOTE = re.compile('["＂“”„]')


@cache
def lexeme() -> re.Pattern[str]:
    kinds = "|".join(f"(?P<{name}>{pattern(name)})" for name in (*GOOD, *BAD))
    return re.compile(rf"(?:{pattern('SEPARATORS')})?(?:{kinds}|(?P<END>\Z))")


@cache
def terminal(name: str, before: str = "") -> re.Pattern[str]:
    return re.compile(f"{before}(?={pattern(name)})" if before else pattern(name))


def _name(head: str) -> str:
    return tag_name(head[1:].strip(SPACES))


_usual_name = lru_cache(maxsize=256)(_name)


def split_tag(typed: str) -> tuple[str, int, int]:
    """Of a tag that the grammar has matched: its name, and where its value begins and ends."""
    opener = QUOTE.search(typed)
    assert opener is not None
    head = typed[: opener.start()]
    return (_usual_name if len(head) < 40 else _name)(head), opener.end(), len(typed[:-1].rstrip(SPACES)) - 1


def mistake(kind: str, typed: str, folded: str, at: int) -> Fault:
    if kind == "OPEN_COMMENT":
        closer = "}" if typed[0] == "{" else "｝"
        return Fault("unclosed-comment", f"this comment is never closed with {closer}", at)
    if kind == "OPEN_TAG":
        hint = "it ends with its opening quote's partner and ], and a quote inside is written \\\""
        return Fault("unclosed-tag", f"this tag is never closed: {hint}", at, len(typed))
    if "\0" in typed:
        return Fault("bad-encoding", "this is no text in UTF-8; if it is UTF-16, name the encoding", at)
    form = (
        'a tag is like [Event "Friday table"]'
        if kind == "BAD_TAG"
        else f"{MOVE_FORM}; a comment goes in {{ }}"
    )
    fault = Fault("syntax", f'cannot read "{excerpt(typed)}": {form}', at, len(typed))
    return _limits.long_number(folded, at) or fault
