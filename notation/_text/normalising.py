"""Mapping what keyboards and word processors produce to the plain characters that the grammar knows.

Every character becomes exactly one character, so an offset into the normalised text is also an offset into the text
as typed. Comments and names are always taken from the text as typed.
"""

from __future__ import annotations

import re
import string
import unicodedata

_LOOK_ALIKES = {
    " ": "\t\v\f\r\x85\xa0\u1680\u2028\u2029\u202f\u205f\u2060\u3000\ufeff\u200e\u200f"
    + "".join(map(chr, range(0x2000, 0x200C))),
    "-": "‐‑‒–—―−﹣",
    "'": "‘’‛′´`",
    "~": "〜˜∼",
    ".": "。｡",
    ":": "∶︰﹕",
    "[": "【〔〖",
    "]": "】〕〗",
}

# Full-width braces and double quotes are kept, because a comment or a value must close with the same style that
# opened it. So is the full-width backslash, which is not an escape character.
_TO_ASCII = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F) if chr(code) not in "｛｝＂＼"}
_TO_ASCII |= {ord(alike): ord(plain) for plain, alikes in _LOOK_ALIKES.items() for alike in alikes}
_TO_LOWER_CASE = {ord(capital): ord(capital.lower()) for capital in string.ascii_uppercase}
_TO_LOWER_CASE_ASCII = {
    code: _TO_LOWER_CASE.get(plain, plain) for code, plain in _TO_ASCII.items()
} | _TO_LOWER_CASE

_NUMERALS_TO_DIGITS = str.maketrans("零一二三四五六七八九", string.digits)

SURROGATE = re.compile("[\ud800-\udfff]")  # marks bytes that could not be decoded
SPACES = " \n" + _LOOK_ALIKES[" "]


def normalise(text: str) -> str:
    return text.translate(_TO_LOWER_CASE_ASCII)


def normalise_keeping_case(text: str) -> str:
    return text.translate(_TO_ASCII)


def with_digits(text: str) -> str:
    """Chinese numerals as digits. `normalise` leaves them alone, since a card's name may have them."""
    return text.translate(_NUMERALS_TO_DIGITS)


def normalise_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def spelling(name: str) -> str:
    """The form in which names of players and matches are compared: without case, width or invisible joiners."""
    return unicodedata.normalize("NFKC", re.sub("[\u200c\u200d]", "", name)).casefold()
