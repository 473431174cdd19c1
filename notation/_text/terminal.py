"""Making text from a file safe to print on a terminal."""

from __future__ import annotations

import re
import unicodedata

# Control characters, lone surrogates, line separators, and the marks that change the direction of text.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str, *, one_line: bool = True) -> str:
    """`text` with each control character escaped, as in `\\x1b`.

    Tabs and line ends become spaces, unless `one_line` is false.
    """
    text = _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text)
    return text.replace("\n", " ").replace("\t", " ") if one_line else text


def excerpt(text: str) -> str:
    """A piece of the input, shortened and escaped for quoting in a message."""
    return printable(text if len(text) <= 40 else text[:37] + "...")


def width(text: str) -> int:
    """How many columns of a terminal the text fills: two for a Chinese character, none for an accent."""
    return sum(
        1 + (unicodedata.east_asian_width(char) in "WF")
        for char in text
        if unicodedata.category(char) not in ("Mn", "Me", "Cf")
    )
