"""What keyboards and word processors type, as the plain characters that the grammar knows.

Every character becomes exactly one, so an offset into normalised text is an offset into the text as typed.
Comments and names are always cut from the latter.
"""

from __future__ import annotations

import re
import string

_LOOK_ALIKES = {
    " ": "\t\v\f\x85\xa0\u1680\u2028\u2029\u202f\u205f\u2060\u3000\ufeff\u200e\u200f"
    + "".join(map(chr, range(0x2000, 0x200C))),
    "-": "‐‑‒–—―−﹣",
    "'": "‘’‛′´`",
    "~": "〜˜∼",
    ".": "。｡",
    ":": "∶︰﹕",
    "[": "【〔〖",
    "]": "】〕〗",
}

# Not the braces and the double quote: those must find their own partners.
_TO_ASCII = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F) if chr(code) not in "｛｝＂＼"}
_TO_ASCII |= {ord(alike): ord(plain) for plain, alikes in _LOOK_ALIKES.items() for alike in alikes}
_TO_LOWER_CASE = {ord(capital): ord(capital.lower()) for capital in string.ascii_uppercase}
_TO_LOWER_CASE_ASCII = {
    code: _TO_LOWER_CASE.get(normalise_keeping_case, normalise_keeping_case)
    for code, normalise_keeping_case in _TO_ASCII.items()
} | _TO_LOWER_CASE

SURROGATE = re.compile("[\ud800-\udfff]")  # no character, so it stands for bytes that are no text
SPACES = " \n" + _LOOK_ALIKES[" "]


def normalise(text: str) -> str:
    return text.translate(_TO_LOWER_CASE_ASCII)


def normalise_keeping_case(text: str) -> str:
    """Fold all but the letter case."""
    return text.translate(_TO_ASCII)


def normalise_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")
