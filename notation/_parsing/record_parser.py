"""A record's tokens through the grammar: its tags, its tree of written moves, and its result."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import lark

from .._grammar import parser
from .._splitting.splitter import Token, Written
from .._text.fault import Fault


@dataclass(slots=True)
class Notes:
    mark: str = ""
    comments: list[Token] = field(default_factory=list)
    variations: list[WrittenLine] = field(default_factory=list)


@dataclass(slots=True)
class WrittenLine:
    moves: list[Written] = field(default_factory=list)
    notes: dict[int, Notes] = field(default_factory=dict)  # by the move's index
    before: list[Token] = field(default_factory=list)
    after: list[Token] = field(default_factory=list)


@dataclass
class ParsedRecord:
    """A record as far as it is well-formed."""

    tags: list[Token]
    line: WrittenLine
    ending: Token | None
    result: Token | None
    fault: Fault | None = None
    depth: int = 0  # how many variations were open at the fault


def _shape(types: tuple[str, ...]) -> list[Any]:
    """The grammar's tree for tokens of these types, with each one's index as its leaf. Raises UnexpectedToken."""
    parsing = parser().parse_interactive("", start="record")
    for index, kind in enumerate(types):
        parsing.feed_token(lark.Token(kind, index))
    tree: list[Any] = parsing.feed_eof()  # type: ignore[no-untyped-call]
    return tree


# Most records of a file have one shape: some tags, a run of moves and a result.
_usual_shape = lru_cache(maxsize=64)(_shape)
_USUAL_SIZE = 32


def _written(parts: list[Any], tokens: list[Token]) -> WrittenLine:
    """The grammar's `line`. The splitter has refused anything over 32 deep, which bounds this recursion."""
    line = WrittenLine()
    for part in parts:
        if not isinstance(part, list) and part.type == "MOVES":
            line.moves += tokens[part.value].moves
            continue
        notes = line.notes.setdefault(len(line.moves) - 1, Notes())
        if isinstance(part, list):
            _, comments, moves, _ = part
            notes.variations.append(variation := _written(moves, tokens))
            variation.before = [tokens[each.value] for each in comments]
        elif part.type == "MARK":
            notes.mark = tokens[part.value].text
        else:
            (notes.variations[-1].after if notes.variations else notes.comments).append(tokens[part.value])
    return line


def _parsed(tokens: list[Token]) -> ParsedRecord:
    types = tuple([token.type for token in tokens])
    head, moves, *end = (_usual_shape if len(types) < _USUAL_SIZE else _shape)(types)

    def among(leaves: list[Any], kind: str) -> list[Token]:
        return [tokens[each.value] for each in leaves if each.type == kind]

    last = [leaf for part in end if part is not None for leaf in (part if isinstance(part, list) else [part])]
    line = _written(moves or [], tokens)
    line.before, line.after = among(head, "COMMENT"), among(last, "COMMENT")
    ending, result = (next(iter(among(last, kind)), None) for kind in ("ENDING", "RESULT"))
    return ParsedRecord(among(head, "TAG"), line, ending, result)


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
        return Fault("syntax.mark", token.at, len(token.text))
    if token.type == "OPEN":
        return Fault("syntax.no-move-before", token.at)
    if not opened:
        return Fault("syntax.closes-nothing", token.at)
    if token.type == "ENDING":
        return Fault("unclosed-variation.ending", opened[-1].at)
    return Fault("empty-variation" if token.type == "CLOSE" else "unclosed-variation", opened[-1].at)


def _mended(tokens: list[Token]) -> ParsedRecord:
    """What comes before a fault, closed off so that its moves can still be played."""
    last = next((index for index in range(len(tokens) - 1, -1, -1) if tokens[index].type != "COMMENT"), None)
    if last is not None and tokens[last].type == "OPEN":
        tokens = tokens[:last]
    depth = len(_open_brackets(tokens))
    syntax = _parsed(tokens + [Token("CLOSE", ")", 0)] * depth)
    syntax.depth = depth
    return syntax


def syntax_of(tokens: list[Token], fault: Fault | None) -> ParsedRecord:
    """Parse tokens that end with the record, or with `fault`."""
    try:
        syntax = _parsed(tokens)
    except lark.UnexpectedToken as error:
        index = len(tokens) if error.token.type == "$END" else error.token.value
        before = tokens[:index]
        if index < len(tokens):
            fault = _misplaced(tokens[index], before)
        fault = fault or Fault("unclosed-variation", _open_brackets(before)[-1].at)
        syntax = _mended(before)
    syntax.fault = fault
    return syntax
