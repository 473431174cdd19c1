"""Reading one move: from the parts that the grammar finds in it to a Move."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from lark import Token

from apsaras_core import (
    STANDARD,
    Card,
    Color,
    Dance,
    Direction,
    Effect,
    IllegalMove,
    Move,
    Pass,
    Placement,
    Position,
    Rules,
    Step,
)
from apsaras_core.messages import Language, check_language

from .._grammar import parser, start_of
from .._text.fault import Fault
from .._text.limits import long_number_fault
from .._text.normalising import normalise
from .._text.terminal import excerpt
from .._write.move_text import placed_card_text, placement_text, turn_text
from .position_reader import apsara_named, card_named, read_standalone
from .suggestions import nearest_moves
from .value_parser import parse

_T = TypeVar("_T")

_MAX_CACHED_LENGTH = 40  # characters
_DIGITS_TO_ONES = str.maketrans("0123456789", "1" * 10)


class WrittenPlacement(NamedTuple):
    """A placement as written. It takes a position to work out its cell, and a deck to look up its card."""

    name: str
    card: str
    turned: bool
    face_down: bool
    anchor: str | None
    way: Direction | None


# The grammar's terminals are named after what they mean.
_MEANINGS: dict[str, Any] = {
    each.name + suffix: each for each in (*Direction, *Step, *Effect) for suffix in ("", "_ZH", "_EN")
}


def _cache_short_texts(parse_text: Callable[[str], _T]) -> Callable[[str], _T]:
    """A cache, since the same few thousand texts recur. Long texts are not cached, which bounds its memory."""
    cached = lru_cache(maxsize=16384)(parse_text)
    return lambda text: cached(text) if len(text) < _MAX_CACHED_LENGTH else parse_text(text)


@_cache_short_texts
def _tokens(normalised: str) -> dict[str, Token]:
    """The tokens of a move, by the names of the grammar's rules for them."""
    parts: list[Any] = parser().parse(normalised, start="move_parts").children
    return {str(part.data): part.children[0] for part in parts}


@_cache_short_texts
def _parts(normalised: str) -> dict[str, str]:
    """A move's parts, keyed by grammar rule.

    The value is the text for a card, the canonical name for an apsara, and the terminal's name for anything else.
    """
    parts = {}
    # Moves that differ only in their digits parse alike. With every digit made a 1, only a few hundred texts are ever
    # parsed.
    for rule, token in _tokens(normalised.translate(_DIGITS_TO_ONES)).items():
        text = normalised[start_of(token) : token.end_pos]
        is_apsara = token.type in ("RED", "BLUE")
        parts[rule] = apsara_named(text) if is_apsara else text if rule == "card" else token.type
    return parts


@_cache_short_texts
def _parse_move(normalised: str) -> Dance | Pass | WrittenPlacement:
    """Parse the text of a MOVE token. Raises IllegalMove for a dance that is illegal in every position."""
    # The two sides of the "@" are parsed and cached separately: there are thousands of placements, but few different
    # halves.
    before_at, at_sign, after_at = normalised.partition("@")
    parts = _parts(before_at) | _parts(at_sign + after_at) if after_at else _parts(before_at)
    way = _MEANINGS[parts["way"]] if "way" in parts else None
    if "name" in parts:
        card = parts.get("card", "?")
        return WrittenPlacement(
            parts["name"], card, "turned" in parts, "face_down" in parts, parts.get("anchor"), way
        )
    if "pass" in parts:
        return Pass()
    step = way.step if way and "kind" not in parts else _MEANINGS[parts.get("kind") or parts["in_place"]]
    effect = _MEANINGS[parts["effect"]] if "effect" in parts else None
    return Dance(parts["dancer"], step, way, parts.get("target"), effect)


def _move_or_none(normalised: str) -> Dance | Pass | WrittenPlacement | None:
    try:
        return _parse_move(normalised)
    except IllegalMove:
        return None


def written_placement(normalised: str) -> WrittenPlacement | None:
    """The placement in the text of a MOVE token; None for any other move."""
    move = _move_or_none(normalised)
    return move if isinstance(move, WrittenPlacement) else None


def color_of_move(normalised: str) -> Color | None:
    """Whose move the text of a MOVE token is; None for a pass, or for a dance that is illegal in every position."""
    move = _move_or_none(normalised)
    if isinstance(move, WrittenPlacement):
        return Color.of_apsara(move.name)
    return Color.of_apsara(move.dancer) if isinstance(move, Dance) else None


def spinning_dancer(normalised: str) -> str | None:
    """The dancer in the text of a MOVE token, if the move is a spin; otherwise None."""
    move = _move_or_none(normalised)
    return move.dancer if isinstance(move, Dance) and move.step is Step.SPIN else None


@lru_cache(maxsize=4096)
def _shared_placement(card: Card | None, x: int, y: int, turned: bool, face_down: bool) -> Placement:
    return Placement(card, (x, y), turned, face_down)


def resolve_placement(written: WrittenPlacement, position: Position) -> Placement:
    name, card_name, turned, face_down, anchor, way = written
    card = card_named(card_name, position.rules, 0)
    # After set-up there is no next name. The cell is then arbitrary, since the core refuses any placement.
    if next_name := position.next_name:
        if name != next_name:
            if Color.of_apsara(name) is not position.mover:
                raise Fault("not-your-apsara.placing", color=position.mover, apsara=next_name)
            raise Fault("wrong-name", apsara=next_name)
        if anchor and way:
            if (anchor_cell := position.cells.get(anchor)) is None:
                raise Fault("bad-anchor.absent", anchor=excerpt(anchor))
            (x, y), (dx, dy) = anchor_cell, way.offset
            return _shared_placement(card, x + dx, y + dy, turned, face_down)
        if cells := position.cells:
            raise Fault("bad-anchor.missing", anchor=next(iter(cells)))
    return _shared_placement(card, 0, 0, turned, face_down)


def resolve_move(normalised: str, position: Position) -> Move:
    """The move, legal or not, that a MOVE token's text means in a position. Raises Fault or IllegalMove."""
    move = _parse_move(normalised)
    return resolve_placement(move, position) if isinstance(move, WrittenPlacement) else move


def move_fault(
    error: Fault | IllegalMove, typed: str, at: int, position: Position, missing: Color | None = None
) -> Fault:
    """The fault for a refused move, with the move as typed, the board, and the most similar legal moves.

    `missing` is the player whose move was left out before this one. The move is then not to blame.
    """
    if too_long := long_number_fault(normalise(typed), at):
        return too_long
    fault = error if isinstance(error, Fault) else Fault.of(error)
    fault.at, fault.length, fault.position = at, len(typed), position
    if missing:
        return fault.about("missing", move=excerpt(typed), color=missing)
    fault.suggestions = nearest_moves(typed, position)
    return fault.about("move", move=excerpt(typed))


def parse_move(text: str, position: Position) -> Move:
    """The legal move that `text` means in a State or a View. Raises NotationError for anything else.

    >>> from apsaras_core import new_round
    >>> parse_move("r1 = 阮'", new_round(seed=7)).turned
    True
    """

    def read(text: str) -> Move:
        try:
            (token,) = parse(text, "move")
        except Fault as fault:
            if fault.code == "syntax":
                fault.position = position
                fault.suggestions = nearest_moves(text, position, min_similarity=0.5)
            raise
        try:
            move = resolve_move(token.value, position)
            position.play(move)
        except (Fault, IllegalMove) as error:
            raise move_fault(
                error, text[start_of(token) : token.end_pos], start_of(token), position
            ) from None
        return move

    return read_standalone(text, read)


def translate_move(text: str, words: Language, rules: Rules = STANDARD) -> str:
    """A move's text in English or Chinese words, where there is no position in which it is legal.

    >>> translate_move("R2:n+B1", "zh"), translate_move("蓝1=(笛子')@红1东", "en")
    ('红2北加蓝1', "B1=(dizi')@R1e")

    Raises NotationError if it is no move in any position under those rules.
    """

    def read(text: str) -> str:
        (token,) = parse(text, "move")
        try:
            move = _parse_move(token.value)
            if not isinstance(move, WrittenPlacement):
                return turn_text(move, words)
            placement = Placement(card_named(move.card, rules, 0), (0, 0), move.turned, move.face_down)
        except IllegalMove as error:
            raise Fault.of(error, 0, len(text)) from None
        beside = (move.anchor, move.way) if move.anchor and move.way else None
        return placement_text(move.name, placed_card_text(placement, rules, words), beside, words)

    check_language(words)
    return read_standalone(text, read)
