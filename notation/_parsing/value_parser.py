"""Parsing a single move, position or tag value, and explaining Lark's syntax errors in the game's words."""

from __future__ import annotations

from collections.abc import Container
from typing import Any

from lark import Token, Transformer, UnexpectedCharacters, UnexpectedToken

from apsaras_core import STANDARD

from .._grammar import parser, start_of
from .._messages import phrase
from .._text import limits
from .._text.fault import Fault
from .._text.normalising import normalise
from .._text.terminal import excerpt

# The terminals that an error lists as expected, in the order in which it lists them.
_EXPECTED = {
    "CELL": phrase("expected.CELL"),
    "EMPTY": '"."',
    "RED_SIDE": phrase("expected.COLOR"),
    **{name: phrase(f"expected.{name}") for name in ("STEP", "CARD", "EFFECT", "OFFSET")},
    "FAR": "far",
    "OPTION": phrase("expected.OPTION", options=list(STANDARD.options)),
    **{name: phrase(f"expected.{name}") for name in ("SETTING", "COUNT")},
    "MARGIN": phrase("expected.COUNT"),
    "NOTHING": '"-"',
    "SEMICOLON": '";"',
    "SLASH": '"/"',
    "COLON": '":"',
    "EQUAL": '"="',
    "_COMMA": '","',
    "WINS": '"wins"',
    "SURVIVES": '"survives"',
    "BY": '"by"',
    "IN": '"in"',
}


class _AsLists(Transformer[Token, Any]):
    def __default__(self, data: str, children: list[Any], meta: object) -> Any:
        return children


def _normalise_within_limits(text: str) -> str:
    """The normalised text. Raises Fault."""
    if limits.is_too_long(text):
        raise limits.too_long()
    normalised = normalise(text)
    if fault := limits.long_number_fault(normalised):
        raise fault
    return normalised


def _syntax_fault(text: str, at: int | None, start: str, acceptable: Container[str]) -> Fault:
    """The fault for a syntax error at offset `at`, which is None if the text ends too soon."""
    normalised = normalise(text)
    offset = len(normalised.rstrip()) if at is None else at
    word = text[offset : offset + len([*normalised[offset : offset + 100].split(), "."][0])]
    facts: dict[str, object] = {
        "found": phrase("found.end") if at is None else phrase("found.text", text=excerpt(word)),
        "form": phrase(f"form.{start}"),
    }
    names = [name for name in _EXPECTED if name in acceptable]
    # After its colour, an English goal continues with a word and a Chinese one with a number.
    if "WINS" in names:
        names = [name for name in names if (name == "COUNT") is not normalised[:offset].isascii()]
    if expected := [_EXPECTED[name] for name in names]:
        return Fault("syntax.value-expected", offset, len(word), expected=expected, **facts)
    return Fault("syntax.value", offset, len(word), **facts)


def parse(text: str, start: str) -> list[Any]:
    """Parse a move, a position or a tag's value into nested lists of normalised tokens. Raises Fault."""
    parsing = parser().parse_interactive(_normalise_within_limits(text), start=start)
    try:
        for count, token in enumerate(parsing.iter_parse()):
            if count == limits.MAX_TOKENS:
                raise limits.too_many_tokens(start_of(token))
        parsed: list[Any] = _AsLists().transform(parsing.resume_parse())  # type: ignore[no-untyped-call]
        return parsed
    except (UnexpectedCharacters, UnexpectedToken) as error:
        ended = isinstance(error, UnexpectedToken) and error.token.type == "$END"
        at = None if ended else error.pos_in_stream or 0
        raise _syntax_fault(text, at, start, parsing.accepts()) from None  # type: ignore[no-untyped-call]
