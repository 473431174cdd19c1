"""Prose around the records: a title above a game, or a footer below the last.

A title may also stand after a blank line below a game's tags, and a footer may be a rule of dashes. Either becomes a
comment; below the last game, that is its closing comment.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice

from apsaras_core import STANDARD

from .._grammar import lex
from .._text import limits
from .._text.normalising import normalise
from .._text.quoting import MARGIN
from .._text.tag_names import KNOWN_TAGS, QUOTE, TAG_NAME, tag_name
from .buffer import LOOKAHEAD_MARGIN, Lookahead, NeedMoreText
from .tokens import APSARA, MISTAKES, tag_starts

_MAX_TITLE_LINES = 1000
_LINE_COMMENT_STARTS = ("#", "//")

# These patterns are heuristics, not syntax. They distinguish prose from a mistyped move, such as one with the letter
# l for the digit 1.
_MISTYPED_APSARA = r"(?<![a-z0-9])[rb红紅蓝藍] ?[0-9li|一二三四]"
_CARD_NAMES = "|".join(name for card in STANDARD.deck for name in (card.name, card.chinese) if name)
_MISTYPED_MOVE = re.compile(
    rf"{_MISTYPED_APSARA} *(?:= *\(? *(?:[^\W\d]|\?)|[:^] *(?:spin|rest|[ns][ew]?|[ew])\b)"
    rf"|= *\(? *(?:{_CARD_NAMES})\b"
    r"|@[rb红紅蓝藍] ?[0-9li|一二三四] ?(?:[nesw]{1,2}\b|[东東南西北])"
)
# A game's last line is often a move, so prose directly below a game must pass a stricter test than a title.
_HINT_OF_A_MOVE = re.compile(
    r"[红紅蓝藍] ?[0-9一二三四]|(?<![a-z0-9])[a-z][0-9] *[:^=]"
    r"|^[ >]*[0-9]+ *[^\s\d]? *[0-9o] *$"  # a score
    r"|^[ >]*(?:(?:red|blue) +(?:res|forf)|agreed|[红紅蓝藍]方? ?[认認弃棄]|[议議]定)",  # an early ending
    re.MULTILINE,
)
_APSARA_IN_CHINESE = re.compile("[红紅蓝藍][0-9]")
_TAG_OR_FIRST_CARD = re.compile(r"[ \n>]*(?:\[|(?:1 *[.、)] *)?[rb红紅蓝藍]1 *=[^ \n@]*(?:[ \n]|\Z))")


def begins_record(normalised: str, at: int) -> bool:
    """Whether what follows an offset looks like the start of a record, well-formed or not."""
    return bool(_TAG_OR_FIRST_CARD.match(normalised, at))


def may_be_footer(normalised_title: str) -> bool:
    return not _HINT_OF_A_MOVE.search(normalised_title)


def _is_fence(line: str) -> bool:
    return any(token.type == "FENCE" and token == line for token in islice(lex(line), 1))


def _is_title(line: str, *, is_file_start: bool) -> bool:
    """Whether a normalised line is prose, as opposed to notation or mistyped notation."""
    if "\0" in line or line.startswith(("{", "｛")):
        return False
    if line.startswith(_LINE_COMMENT_STARTS):
        return True
    if line.startswith("["):
        word = TAG_NAME.search(line)
        is_tag = QUOTE.search(line) or (word and tag_name(word[0]) in KNOWN_TAGS)
        return not (is_tag or APSARA.search(line) or _MISTYPED_MOVE.search(line))
    if APSARA.search(line) or _MISTYPED_MOVE.search(line) or list(tag_starts(line)):
        return False
    tokens = list(lex(line))
    kinds = [token.type for token in tokens]
    moves = [token for token in tokens if token.type == "MOVE"]
    if any(map(_APSARA_IN_CHINESE.match, moves)) or ("OPEN_COMMENT" in kinds and "STRAY" not in kinds):
        return False
    # No file begins with a pass or an ending, so at its top 跳过 and "Agreed" are ordinary words.
    if is_file_start and ("ENDING" in kinds or not all(map(str.isascii, moves))):
        return True
    return (
        any(kind in (*MISTAKES, "QUOTE") for kind in kinds)
        or (kinds == ["RESULT"] and "比" in line)  # format 1 has files with such a score as a title
        or kinds.count("RESULT") > 1
        or "MARK" in kinds
        or _is_fence(line)
    )


def _lines(text: Lookahead, start: int) -> Iterator[tuple[str, int]]:
    """The lines that a title at `start` can span, without blank ones, each with its end. Raises NeedMoreText."""
    at = start
    for _ in range(_MAX_TITLE_LINES):
        end = text.normalised.find("\n", at, start + limits.MAX_BYTES)
        if end < 0:
            if len(text.typed) - start > limits.MAX_BYTES or (text.reaches_end and at >= len(text.typed)):
                return
            if not text.reaches_end:
                raise NeedMoreText
            end = len(text.typed)
        if line := text.normalised[at:end].strip():
            yield line[:LOOKAHEAD_MARGIN], end
        at = end + 1


def end_of_title(text: Lookahead, start: int, *, is_file_start: bool = False) -> int:
    """The end offset of a title that begins at `start`, or `start` if there is none. Raises NeedMoreText.

    A line such as `> 2-1` is notation if the record is quoted. Above a record that is not, its sign makes it prose.
    """
    end = end_if_quoted = start
    has_notation_if_quoted = False
    for line, line_end in _lines(text, start):
        is_at_top = is_file_start and line_end < len(text.typed)  # the file's last line has no game below it
        if not _is_title(line, is_file_start=is_at_top):
            return end_if_quoted if line.startswith(">") else end
        end = line_end
        if bare := line.lstrip(MARGIN):
            has_notation_if_quoted |= bare != line and not _is_title(bare, is_file_start=is_at_top)
            end_if_quoted = end_if_quoted if has_notation_if_quoted else end
    return end_if_quoted


def read_title(typed: str) -> tuple[str, bool]:
    """A title's text without code fences, and whether to warn of it: lines that begin with # or // need no warning."""
    lines = [line for line in typed.split("\n") if not _is_fence(normalise(line).strip())]
    needs_warning = any(
        line and not line.startswith(_LINE_COMMENT_STARTS)
        for line in (normalise(each).strip() for each in lines)
    )
    return "\n".join(lines).strip(), needs_warning
