"""A record's tokens through the grammar: its tags, its tree of written moves, and its result."""

from __future__ import annotations

from dataclasses import dataclass

from lark import Token, UnexpectedToken

from .._errors import Fault
from .._grammar import WrittenLine, parser, start_of


@dataclass
class Syntax:
    """A record as far as it is well-formed."""

    tags: list[Token]
    line: WrittenLine
    result: Token | None
    fault: Fault | None = None
    depth: int = 0  # how many variations were open at the fault


def _parsed(tokens: list[Token]) -> Syntax:
    parsing = parser().parse_interactive("", start="record")
    feed = parsing.parser_state.feed_token
    for token in tokens:
        feed(token)
    head, *rest = parsing.feed_eof()  # type: ignore[no-untyped-call]
    result, after = rest[-2:] if len(rest) > 1 else (None, [])
    line = rest[0] if len(rest) % 2 else WrittenLine()
    line.before, line.after = [token for token in head if token.type == "COMMENT"], after
    return Syntax([token for token in head if token.type == "TAG"], line, result)


def _open_brackets(tokens: list[Token]) -> list[Token]:
    opened = []
    for token in tokens:
        if token.type == "OPEN":
            opened.append(token)
        elif token.type == "CLOSE":
            opened.pop()
    return opened


def _misplaced(token: Token, before: list[Token]) -> Fault:
    opened = _open_brackets(before)
    if token.type == "MARK":
        return Fault(
            "syntax", "a mark goes right after its move, and a move has one", start_of(token), len(token)
        )
    if token.type == "OPEN":
        return Fault("syntax", "a variation replaces the move before it, and here is none", start_of(token))
    if not opened:
        return Fault("syntax", "this bracket closes no variation", start_of(token))
    if token.type == "CLOSE":
        return Fault("empty-variation", "a variation needs at least one move", start_of(opened[-1]))
    return Fault("unclosed-variation", "this variation is never closed with )", start_of(opened[-1]))


def _mended(tokens: list[Token]) -> Syntax:
    """What comes before a fault, closed off so that its moves can still be played."""
    last = next((index for index in range(len(tokens) - 1, -1, -1) if tokens[index].type != "COMMENT"), None)
    if last is not None and tokens[last].type == "OPEN":
        tokens = tokens[:last]
    depth = len(_open_brackets(tokens))
    syntax = _parsed(tokens + [Token("CLOSE", ")")] * depth)
    syntax.depth = depth
    return syntax


def syntax_of(tokens: list[Token], fault: Fault | None) -> Syntax:
    """Parse tokens that end with the record, or with `fault`."""
    try:
        syntax = _parsed(tokens)
    except UnexpectedToken as error:
        before = tokens[: next((n for n, token in enumerate(tokens) if token is error.token), len(tokens))]
        if fault is None or len(before) < len(tokens):
            fault = _misplaced(error.token, before)
        syntax = _mended(before)
    syntax.fault = fault
    return syntax
