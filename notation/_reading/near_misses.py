"""Warnings about tags and comments that are valid, but probably not what their writer meant."""

from __future__ import annotations

import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import lru_cache

from apsaras_core import STANDARD, Effect, Step

from .._grammar import lex
from .._parsing.value_parser import parse
from .._splitting.record_text import RecordText
from .._text.fault import Fault
from .._text.normalising import normalise
from .._text.tag_names import KNOWN_TAGS, RULE_TAGS
from .._text.terminal import excerpt
from .header import WrittenTags

# Each tag that changes how a record is played, with the grammar's rule for its value.
_GRAMMAR_RULES = {
    **{"Deck": "deck", "Wheel": "wheel", "Range": "ranges", "Options": "options"},
    **{"Position": "position", "Deal": "deal", "Shown": "shown", "Goal": "goal"},
}
_LOOKS_LIKE_RULES = re.compile(
    rf"\b(?:{'|'.join([*Step, *STANDARD.options])}) *[=:]|\b(?:{'|'.join(Effect)}) +[0-9]"
)
_MAX_CHECKED_LENGTH = 2000

# For these tags the value is no clue, so a near miss is recognised by its name alone: the right letters in the wrong
# order, or the Chinese word.
_TAGS_BY_SORTED_LETTERS = {"".join(sorted(name.lower())): name for name in ("Match", "Red", "Blue", "Result")}
_TAGS_BY_CHINESE_NAME = {
    name: tag
    for tag, names in {
        "Match": "比赛 比賽", "Red": "红方 紅方", "Blue": "蓝方 藍方", "Shown": "亮牌", "Result": "结果 結果",
        "Position": "局面", "Goal": "目标 目標", "Deck": "牌组 牌組",
    }.items()
    for name in names.split()
}  # fmt: skip

_TAG_IN_A_VALUE = re.compile('["”] *\\] *\\[ *\\w+ *["“]')
_BRACE = re.compile(r"(?<!\\)[{}｛｝]")


def near_misses(tags: WrittenTags) -> Iterator[Fault]:
    for name, value in tags.values.items():
        if "]" in value and _TAG_IN_A_VALUE.search(value):
            yield Fault("runs-on.tag", *tags.offset_and_length(name))
        if name in KNOWN_TAGS:
            continue
        meant = _TAGS_BY_CHINESE_NAME.get(name) or _TAGS_BY_SORTED_LETTERS.get("".join(sorted(name.lower())))
        if meant := (meant not in tags.values and meant) or _intended_tag(
            name[:40].lower(), normalise(value[:_MAX_CHECKED_LENGTH])
        ):
            yield Fault("near-miss-tag", *tags.offset_and_length(name), tag=excerpt(name), meant=meant)


def run_on_comments(record: RecordText) -> Iterator[Fault]:
    """Warn of comments that swallow moves.

    If a closing brace is missing, or is full-width where the opening one is not or the reverse, the comment runs on
    to the end of the next comment.
    """
    for span in record.spans:
        if span.type == "COMMENT" and (comment := record.typed(span))[0] in "{｛":
            inside = normalise(comment[1:-1][:_MAX_CHECKED_LENGTH])
            if _BRACE.search(inside) and any(token.type == "MOVE" for token in lex(inside)):
                yield Fault("runs-on.comment", span.start, closer=comment[-1])


def _intended_tag(name: str, value: str) -> str | None:
    """The known tag that an unknown one was probably meant to be, if any.

    A similar name counts only if the value also suits that tag. A value that can only be rules counts under any
    name.
    """
    if name in STANDARD.options and _parses(f"{name}={value}", "Options"):
        return "Options"
    if similar := _similar_tag(name):
        is_plural = name.rstrip("s") == similar.lower().rstrip("s")
        if _parses(value, similar) or (
            similar in RULE_TAGS and (is_plural or _LOOKS_LIKE_RULES.search(value))
        ):
            return similar
    if _LOOKS_LIKE_RULES.search(value):
        return next((tag for tag in RULE_TAGS if _parses(value, tag)), None)
    return None


@lru_cache(maxsize=256)
def _similar_tag(name: str) -> str | None:
    names = {tag.lower(): tag for tag in _GRAMMAR_RULES}
    return next((names[each] for each in get_close_matches(name, names, 1, 0.75)), None)


@lru_cache(maxsize=256)
def _parses(value: str, tag: str) -> bool:
    try:
        return bool(parse(value, _GRAMMAR_RULES[tag]))
    except Fault:
        return False
