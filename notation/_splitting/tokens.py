"""The pieces that a file is cut into, as the grammar's terminals define them, and the mistakes among them."""

from __future__ import annotations

import re
from functools import cache, lru_cache

from apsaras_core._words import phrase

from .._grammar import pattern, rule_pattern
from .._text import limits
from .._text.fault import Fault
from .._text.normalising import SPACES
from .._text.tag_names import tag_name
from .._text.terminal import excerpt

GOOD = ("RESULT", "NUMBER", "TAG", "COMMENT", "MARK", "OPEN", "CLOSE", "FENCE")
BAD = ("OPEN_COMMENT", "OPEN_TAG", "BAD_TAG", "STRAY")
TAG_LIKE = ("TAG", "OPEN_TAG", "BAD_TAG")

_APART = r"[ \n,;、(){｛\[]|\.(?!\.)|//|'{3}|\Z"

APSARA = re.compile(r"(?<![a-z0-9])[rb][1-4](?:[ns]?[ew]?)(?![a-z0-9])")
APSARA_IN_CHINESE = re.compile("[红紅蓝藍][0-9]")
_JOINER = re.compile("[\u00ad\u200c\u200d\ufe00-\ufe0f]")
QUOTE = re.compile('["＂“”„]')


def whole_move() -> str:
    """A move that stands apart from what follows, and does not go on with a sign after a space."""
    return rule_pattern("move").pattern + f"(?! *[-+~=@:^])(?=[!?]|{_APART})"


@cache
def lexeme() -> re.Pattern[str]:
    kinds = "|".join(f"(?P<{name}>{pattern(name)})" for name in (*GOOD, *BAD))
    ending = rule_pattern("ending").pattern + r"(?=[0-9*]|" + _APART + ")"
    # A move takes a plain move number along, which saves a third of the matches.
    rules = rf"(?P<NUMBERED>[0-9]{{1,5}}\. )?(?P<MOVE>{whole_move()})|(?P<ENDING>{ending})"
    return re.compile(rf"(?:{pattern('SEPARATORS')})?(?:{rules}|{kinds}|(?P<END>\Z))")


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


def mistake(kind: str, typed: str, normalised: str, at: int) -> Fault:
    if kind == "OPEN_COMMENT":
        return Fault("unclosed-comment", at, closer="}" if typed[0] == "{" else "｝")
    if kind == "OPEN_TAG":
        return Fault("unclosed-tag", at, len(typed))
    if "\0" in typed:
        return Fault("bad-encoding.utf-16", at)
    if too_long := limits.long_number(normalised, at):
        return too_long
    if kind == "BAD_TAG":
        return Fault("syntax.bad-tag", at, len(typed), text=excerpt(typed))
    shown = _JOINER.sub(
        lambda found: ascii(found[0])[1:-1], excerpt(typed)
    )  # or it would look like a good move
    return Fault("syntax.stray", at, len(typed), text=shown, form=phrase("form.move"))
