"""Logs that are quoted as in an e-mail, with `>` before each line.

Between tokens, the grammar skips those signs. This module takes them out of comments and values of several lines.
"""

from __future__ import annotations

import re

MARGIN = " >"
"""The normalised characters that may come before the first token of a line."""

_QUOTE = re.compile(r"^(?:[^\S\n]*[>＞])+[^\S\n]?", re.MULTILINE)
_MASK = "\r"  # no text has this once its line ends are normalised


def mask_quotes(typed: str) -> str:
    """Replace the signs with a character that is normalised to a space. Every offset stays the same."""
    return _QUOTE.sub(lambda found: _MASK * len(found[0]), typed)


def without_masks(text: str) -> str:
    return text.replace(_MASK, "")
