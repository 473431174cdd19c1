"""Reading positions."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

import attrs
from lark import Token

from apsaras_core import (
    STANDARD,
    Apsara,
    Card,
    Cell,
    Color,
    Effect,
    InvalidPosition,
    Position,
    Rules,
    State,
    Step,
    View,
)
from apsaras_core.messages import as_phrase

from .._errors import error_of
from .._grammar import lex, start_of
from .._text.fault import Fault
from .._text.normalising import normalise, normalise_line_ends, with_digits
from .._text.terminal import excerpt
from .result import color_of
from .value_parser import parse

_P = TypeVar("_P", bound=Position)
_T = TypeVar("_T")

EFFECTS = {effect.sign: effect for effect in Effect}
_MAX_CARDS = 32  # with more cards than this, only their number is reported, not each defect


def read_standalone(text: str, read: Callable[[str], _T]) -> _T:
    """Call `read` on text that does not come from a file, and turn any Fault into a NotationError."""
    if not isinstance(text, str):
        raise TypeError(f"expected text, not {type(text).__name__}")
    text = normalise_line_ends(text).removeprefix("\ufeff")
    try:
        return read(text)
    except Fault as fault:
        raise error_of(fault, text) from None


def card_named(name: str, rules: Rules, at: int) -> Card | None:
    if name == "?":
        return None
    try:
        return rules.card(name)
    except KeyError:
        deck = [card if excerpt(card.name) == card.name else excerpt(card.name) for card in rules.deck]
        raise Fault("unknown-card", at, len(name), card=excerpt(name), deck=deck) from None


def card_in(token: Token, name: str, rules: Rules) -> Card | None:
    """The card that `name` stands for in a token like `R1=pipa`. A fault points at the name."""
    return card_named(name, rules, start_of(token) + token.index(name, token.index("=")))


@lru_cache(maxsize=64)
def apsara_named(normalised: str) -> str:
    """`R1` for `r1`, `红1` or `红一`."""
    return next(lex(normalised, "apsara")).type[0] + with_digits(normalised[1:])


def split_card(text: str) -> tuple[str, bool, bool]:
    """Split a text like `(pipa')` into the card's name, whether it is turned, and whether it is face down."""
    return text.strip("()'"), "'" in text, text.startswith("(")


def read_hand(tokens: Iterable[Token], rules: Rules) -> list[Card | None]:
    return [card_named(token, rules, start_of(token)) for token in tokens if token.type != "NOTHING"]


def _apsara(token: Token, cell: Cell, rules: Rules) -> Apsara:
    name, _, rest = token.replace(" ", "").partition("=")
    card_text, _, die = rest.rpartition(":")
    heard_effect = EFFECTS.get(card_text[-2:-1]) if card_text.endswith(")") else None
    card_name, turned, face_down = split_card(card_text[:-2] if heard_effect else card_text)
    card = card_in(token, card_name, rules)
    effect = heard_effect or (card.effect if card else None)
    return Apsara(
        apsara_named(name), card, cell, int(die), turned, face_down, heard_effect is not None, effect
    )


def _board(tokens: list[Token], rules: Rules) -> list[Apsara]:
    apsaras, x, y = [], 0, 0
    for token in tokens:
        if token.type == "CELL":
            apsaras.append(_apsara(token, Cell(x, y), rules))
            x += 1
        elif token.type == "EMPTY":
            x += token.count(".")
        elif x:
            x, y = 0, y + 1
    return apsaras


@attrs.frozen
class PositionParts:
    """What a position's text says, whether or not that is possible: the arguments for a State or a View."""

    apsaras: tuple[Apsara, ...]
    """In the order written. Their names, cells and dice are not checked."""
    mover: Color
    """Whose move it is."""
    markers: Mapping[Color, Step | None]
    """Each player's last step; None before their first dance."""
    hands: Mapping[Color, tuple[Card | None, ...]]
    """The cards that each player has yet to place. An unknown one is None."""


def _read_parts(text: str, rules: Rules) -> tuple[PositionParts, int]:
    """The parts, and the offset of the board."""
    board, (mover,), red, blue, *hand_tokens = parse(text, "position")
    at = start_of(next(token for token in board if token.type != "ROW_END"))
    count = sum(token.type == "CELL" for token in board) + sum(map(len, hand_tokens))
    if count > _MAX_CARDS:
        raise Fault("invalid-position.cards", at, count=count)
    apsaras = _board(board, rules)
    markers = {
        color: None if m == "-" else Step(m.value) for color, (m,) in zip(Color, (red, blue), strict=True)
    }
    hands = {
        color: tuple(read_hand(hand, rules))
        for color, hand in zip(Color, hand_tokens or ((), ()), strict=True)
    }
    return PositionParts(tuple(apsaras), color_of(mover.type), markers, hands), at


def read_position(text: str, rules: Rules, kind: type[_P]) -> _P:
    parts, at = _read_parts(text, rules)
    try:
        return kind(parts.apsaras, parts.mover, parts.markers, parts.hands, rules)
    except InvalidPosition as error:
        if kind is State and len(error.defects) == 1 and "?" in (normalised := normalise(text)):
            at = normalised.index("?")
        raise Fault("invalid-position", at, why=as_phrase(error)) from None


def parse_position(text: str, rules: Rules = STANDARD) -> State:
    """The State that `text` describes. Raises NotationError, naming every defect; a `?` is one.

    >>> parse_position("R1=pipa:1; blue; - / -; ruan dizi yaogu / konghou sheng paiban tongbo").mover
    Color.BLUE
    """
    return read_standalone(text, lambda text: read_position(text, rules, State))


def parse_view(text: str, rules: Rules = STANDARD) -> View:
    """The View that `text` describes, with or without unknown cards. Raises NotationError."""
    return read_standalone(text, lambda text: read_position(text, rules, View))


def parse_position_parts(text: str, rules: Rules = STANDARD) -> PositionParts:
    """Read a position without asking whether it is possible, for an editor that lets its user correct it.

    Raises NotationError for bad syntax, a card that is not in the deck, or more than 32 cards.
    """
    return read_standalone(text, lambda text: _read_parts(text, rules)[0])


def as_state_or_view(
    position: Position,
    kind: type[_P],
    *,
    apsaras: Iterable[Apsara] | None = None,
    hands: Mapping[Color, Iterable[Card | None]] | None = None,
) -> _P:
    """The position as a State or a View, optionally with other `apsaras` or `hands`. This hides no card."""
    if type(position) is kind and apsaras is None and hands is None:
        return position
    apsaras, hands = position.apsaras if apsaras is None else apsaras, {**position.hands, **(hands or {})}
    return kind(apsaras, position.mover, position.markers, hands, position.rules)
