"""GB18030 or Windows-1252? Many byte strings are valid in both, so each reading is charged for what is odd.

General detectors need far more text than the one name that a record may have outside ASCII.
"""

from __future__ import annotations

import math
import re
from itertools import pairwise

_FOREIGN_RUN = re.compile("[^\x00-\x7f]+")
_TYPOGRAPHY = "‘’“”„–—…\xa0«»°€£¡¿·•©®™´"


def _is_ascii_letter(char: str) -> bool:
    return char.isascii() and char.isalpha()


def _oddness_as_chinese(run: str, before: str, after: str) -> float:
    # Chinese seldom touches a Latin letter, which is just where an accent lies.
    oddness = 1.5 * sum(
        _is_ascii_letter(neighbour) and not "\uff00" <= char <= "\uffef" and char.isalpha()
        for neighbour, char in ((before, run[0]), (after, run[-1]))
    )
    for char in run:
        lead, *_, trail = code = char.encode("gb18030")
        if len(code) > 2:  # four such bytes in a row are no accident
            continue
        if "\ue000" <= char <= "\uf8ff":
            oddness += 5
        elif lead < 0xA1 or trail < 0xA1:  # outside GB2312: rare or traditional
            oddness += 1.5
        elif not (lead <= 0xA3 or 0xB0 <= lead <= 0xD7):  # not its punctuation or its common characters
            oddness += 0.5
    return oddness


def _oddness_as_western(run: str, before: str, after: str) -> float:
    letters = [char for char in run if char.isalpha() and char not in "ªºµˆƒ"]
    oddness = 3.0 * sum(char not in letters and char not in _TYPOGRAPHY for char in run)
    oddness += 0.5 * (len(run) - 1) + 1.5 * max(0, len(letters) - 2)
    if letters and not _is_ascii_letter(before) and not _is_ascii_letter(after):
        oddness += 1 if len(run) == 1 else 2
    word = before + run
    return oddness + 2 * sum(a.islower() and b.isupper() for a, b in pairwise(word))


def likeliest(data: bytes) -> str:
    """The name of the encoding that `data`, which is not UTF-8, fits best."""
    readings = {"GB18030": _oddness_as_chinese, "Windows-1252": _oddness_as_western}
    first = next((index for index, byte in enumerate(data) if byte > 0x7F), 0)
    sample = data[max(0, first - 1) : first + 8192]

    def oddness(encoding: str) -> float:
        try:
            data.decode(encoding)
        except UnicodeDecodeError:
            return math.inf
        text = f" {sample.decode(encoding, 'ignore')} "
        runs = _FOREIGN_RUN.finditer(text)
        return sum(readings[encoding](run[0], text[run.start() - 1], text[run.end()]) for run in runs)

    return min(readings, key=oddness)
