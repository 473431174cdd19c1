"""Parsing one record: its tags, its tree of written moves, and its result."""

from __future__ import annotations

from itertools import takewhile
from typing import Any

import attrs
from lark import ParseTree, Token, UnexpectedInput, UnexpectedToken

from .._grammar import lex, parser, start_of
from .._text.fault import Fault

WrittenMove = tuple[str, int]
"""A move that is not played yet: its normalised text and its offset."""

_BEFORE_A_MOVE = " \n0123456789."  # what a PLY token may begin with


@attrs.define
class Notes:
    """The annotations that follow one move."""

    mark: str = ""
    comments: list[Token] = attrs.Factory(list)
    variations: list[WrittenLine] = attrs.Factory(list)


@attrs.define
class WrittenLine:
    moves: list[WrittenMove] = attrs.Factory(list)
    notes: dict[int, Notes] = attrs.Factory(dict)  # by the move's index
    before: list[Token] = attrs.Factory(list)  # comments, as in a Line
    after: list[Token] = attrs.Factory(list)

    def count_moves(self) -> int:
        """The number of moves, including those in variations."""
        return len(self.moves) + sum(
            line.count_moves() for notes in self.notes.values() for line in notes.variations
        )


@attrs.define
class ParsedRecord:
    """The well-formed part of a record: all of it, or what comes before `fault`."""

    tags: list[Token]
    line: WrittenLine
    ending: Token | None
    result: Token | None
    fault: Fault | None
    depth: int = 0  # how many variations were open at the fault


def parse_record(normalised: str, fault: Fault | None) -> ParsedRecord:
    """Parse one record. If the splitter found a `fault`, the text stops just before it."""
    try:
        return _parse(normalised, fault)
    except UnexpectedInput as error:
        is_at_end = isinstance(error, UnexpectedToken) and error.token.type == "$END"
        return _parse_up_to(len(normalised) if is_at_end else error.pos_in_stream or 0, normalised, fault)


def _parse(normalised: str, fault: Fault | None) -> ParsedRecord:
    return from_tree(parser().parse(normalised, start="record"), fault)


def from_tree(tree: ParseTree, fault: Fault | None = None) -> ParsedRecord:
    parts: list[Any] = tree.children
    head, moves, ending, after_ending, result, after_result = parts
    line = _line(moves.children) if moves else WrittenLine()
    line.before = [token for token in head.children if token.type == "COMMENT"]
    line.after = [
        token for comments in (after_ending, after_result) if comments for token in comments.children
    ]
    return ParsedRecord(
        [token for token in head.children if token.type == "TAG"], line, ending, result, fault
    )


def _line(parts: list[Any]) -> WrittenLine:
    """Build a line from the children of a `line` node. The splitter's depth limit of 32 bounds this recursion."""
    line = WrittenLine()
    for part in parts:
        if isinstance(part, Token) and part.type == "PLY":
            move = part.lstrip(_BEFORE_A_MOVE)
            line.moves.append((move, (part.end_pos or 0) - len(move)))
            continue
        notes = line.notes.setdefault(len(line.moves) - 1, Notes())
        if not isinstance(part, Token):
            _, comments, moves, _ = part.children
            notes.variations.append(variation := _line(moves.children))
            variation.before = comments.children
        elif part.type == "MARK":
            notes.mark = part.value
        else:
            (notes.variations[-1].after if notes.variations else notes.comments).append(part)
    return line


def _parse_up_to(at: int, normalised: str, fault: Fault | None) -> ParsedRecord:
    """Parse the text before a syntax error, closing any open variations, so that its moves can still be played."""
    tokens = list(takewhile(lambda token: start_of(token) <= at, lex(normalised)))
    misplaced = tokens.pop() if at < len(normalised) else None
    open_brackets: list[Token] = []
    for token in tokens:
        if token.type == "OPEN":
            open_brackets.append(token)
        elif token.type == "CLOSE":
            open_brackets.pop()
    fault = (
        _misplaced_token_fault(misplaced, open_brackets)
        if misplaced
        else fault or Fault("unclosed-variation", start_of(open_brackets[-1]))
    )
    if open_brackets and all(
        token.type != "MOVE" for token in tokens if start_of(token) > start_of(open_brackets[-1])
    ):
        at = start_of(open_brackets.pop())  # a variation without a move is left out
    parsed = _parse(normalised[:at] + "\n" + ")" * len(open_brackets), fault)
    parsed.depth = len(open_brackets)
    return parsed


def _misplaced_token_fault(token: Token, open_brackets: list[Token]) -> Fault:
    """The fault for a token that is not allowed here. `open_brackets` has the `(` of each open variation."""
    if token.type == "MARK":
        return Fault("syntax.mark", start_of(token), len(token))
    if token.type == "OPEN":
        return Fault("syntax.no-move-before", start_of(token))
    if not open_brackets:
        return Fault("syntax.closes-nothing", start_of(token))
    if token.type == "ENDING":
        return Fault("unclosed-variation.ending", start_of(open_brackets[-1]))
    return Fault(
        "empty-variation" if token.type == "CLOSE" else "unclosed-variation", start_of(open_brackets[-1])
    )
