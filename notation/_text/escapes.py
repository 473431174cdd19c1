"""Escaping and unescaping the text inside comments and tag values."""

from __future__ import annotations

import re

from .normalising import normalise
from .quoting import without_masks

_ESCAPES = {
    opener: re.compile(rf"\\([\\{closers}])") for opener, closers in (("{", "}"), ("｛", "}｝"), ('"', '"'))
}


def _unescaped(text: str, opener: str) -> str:
    text = without_masks(text)
    if "\\" not in text:
        return text
    lines = text.split("\n")
    for number, line in enumerate(lines[1:], start=1):
        normalised = normalise(line)
        if normalised.lstrip(" ").startswith("\\["):
            at = normalised.index("\\")
            lines[number] = line[:at] + line[at + 1 :]
    return _ESCAPES[opener].sub(r"\1", "\n".join(lines))


def _escaped(text: str, closer: str) -> str:
    lines = text.replace("\\", "\\\\").replace(closer, "\\" + closer).split("\n")
    for number, line in enumerate(lines[1:], start=1):
        normalised = normalise(line)
        # A bracket that begins a line could be taken for the next record's first tag.
        if normalised.lstrip(" ").startswith("["):
            at = normalised.index("[")
            lines[number] = f"{line[:at]}\\{line[at:]}"
    return "\n".join(lines)


def read_comment(typed: str) -> str:
    if typed[0] in _ESCAPES:
        return _unescaped(typed[1:-1], typed[0])
    return (typed[2:] if normalise(typed[0]) == "/" else typed).strip()


def read_value(between_quotes: str) -> str:
    return _unescaped(between_quotes, '"')


def comment_text(comment: str) -> str:
    return "{" + _escaped(comment, "}") + "}"


def tag_text(name: str, value: str) -> str:
    escaped = _escaped(value, '"')
    return f'[{name} "{escaped}"]'
