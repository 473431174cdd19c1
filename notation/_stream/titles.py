"""Title lines: prose at the top of a file."""

from __future__ import annotations

from .._text import limits as _limits
from .lexemes import APSARA, BAD, QUOTE, lexeme, terminal
from .._records.tags import KNOWN_TAGS, TAG_NAME, tag_name
from .._text.window import MARGIN, TooNarrow, Window

_MOST_TITLE_LINES = 1000


def _is_title(line: str) -> bool:
    """Whether a folded line at the top of a file is prose, and neither notation nor an attempt at it."""
    if (
        APSARA.search(line)
        or terminal("TAG_START").search(line)
        or line.startswith(("{", "｛"))
        or "\0" in line
    ):
        return False
    if line.startswith("["):
        word = TAG_NAME.search(line)
        return not (word and tag_name(word[0]) in KNOWN_TAGS) and not QUOTE.search(line)
    kinds = [found.lastgroup for found in lexeme().finditer(line)]
    if "OPEN_COMMENT" in kinds and "STRAY" not in kinds:
        return False
    return any(kind in BAD for kind in kinds) or kinds.count("RESULT") > 1 or "MARK" in kinds


def end_of_title(window: Window) -> int:
    """The offset at which the title ends; where the window stands if there is none. Raises TooNarrow."""
    end = at = window.at
    for _ in range(_MOST_TITLE_LINES):
        line_end = window.folded.find("\n", at, window.at + _limits.MOST_BYTES)
        if line_end < 0:
            if not window.ended and len(window.text) - window.at <= _limits.MOST_BYTES:
                raise TooNarrow
            break
        line = window.folded[at:line_end].strip()
        if line and not _is_title(line[:MARGIN]):
            break
        end, at = line_end if line else end, line_end + 1
    return end
