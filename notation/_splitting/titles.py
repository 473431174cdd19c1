"""Titles: prose above a record, at the top of a file or between two games."""

from __future__ import annotations

import re

from apsaras_core import STANDARD

from .._text import limits
from .._text.normalising import normalise
from .._text.tag_names import KNOWN_TAGS, TAG_NAME, tag_name
from .buffer import MARGIN, NeedMoreText, TextBuffer
from .tokens import APSARA, APSARA_IN_CHINESE, BAD, QUOTE, lexeme, terminal

_MOST_TITLE_LINES = 1000
_MARKED = ("#", "//")

# Moves with a slip in the apsara's name, such as the letter l for 1.
_NAME = r"(?<![a-z0-9])[rb红紅蓝藍] ?[0-9li|一二三四]"
_CARDS = "|".join(name for card in STANDARD.deck for name in (card.name, card.chinese) if name)
_ATTEMPT = re.compile(
    rf"{_NAME} *(?:= *\(? *(?:[^\W\d]|\?)|[:^] *(?:spin|rest|[ns][ew]?|[ew])\b)"
    rf"|= *\(? *(?:{_CARDS})\b"
    r"|@[rb红紅蓝藍] ?[0-9li|一二三四] ?(?:[nesw]{1,2}\b|[东東南西北])"
)


def _is_title(line: str, *, is_top: bool) -> bool:
    """Whether a normalised line is prose, and neither notation nor an attempt at it."""
    if "\0" in line or line.startswith(("{", "｛")):
        return False
    if line.startswith(_MARKED) or terminal("FENCE").fullmatch(line):
        return True
    if terminal("TAG_START").search(line) or APSARA.search(line) or _ATTEMPT.search(line):
        return False
    if line.startswith("["):
        word = TAG_NAME.search(line)
        return not (word and tag_name(word[0]) in KNOWN_TAGS) and not QUOTE.search(line)
    found = [(each.lastgroup, each[each.lastgroup or 0]) for each in lexeme().finditer(line)]
    kinds = [kind for kind, _ in found]
    if any(kind == "MOVE" and APSARA_IN_CHINESE.match(text) for kind, text in found):
        return False
    if "OPEN_COMMENT" in kinds and "STRAY" not in kinds:
        return False
    # No file begins with a pass or an ending, so up there 跳过 and "Agreed" are words like any other.
    if is_top and any(kind == "ENDING" or (kind == "MOVE" and not text.isascii()) for kind, text in found):
        return True
    return any(kind in BAD for kind in kinds) or kinds.count("RESULT") > 1 or "MARK" in kinds


def end_of_title(window: TextBuffer, start: int, *, is_top: bool = False) -> int:
    """The offset at which a title that begins at `start` ends; `start` if there is none. Raises NeedMoreText."""
    end = at = start
    for _ in range(_MOST_TITLE_LINES):
        line_end = window.normalised.find("\n", at, start + limits.MOST_BYTES)
        if line_end < 0:
            if not window.ended and len(window.text) - start <= limits.MOST_BYTES:
                raise NeedMoreText
            break
        line = window.normalised[at:line_end].strip()
        if line and not _is_title(line[:MARGIN], is_top=is_top):
            break
        end, at = line_end if line else end, line_end + 1
    return end


def title_of(typed: str) -> tuple[str, bool]:
    """A title without any code fence, and whether it might not be meant as one."""
    lines = [line for line in typed.split("\n") if not terminal("FENCE").fullmatch(normalise(line).strip())]
    is_doubtful = any(
        line and not line.startswith(_MARKED) for line in (normalise(each).strip() for each in lines)
    )
    return "\n".join(lines).strip(), is_doubtful
