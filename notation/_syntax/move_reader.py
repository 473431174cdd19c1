"""Reading and writing one move."""

from __future__ import annotations

from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

from apsaras_core import (
    Card,
    Color,
    Dance,
    Direction,
    IllegalMove,
    Move,
    Pass,
    Placement,
    Position,
    Reason,
    Step,
)

from .._errors import Fault
from .._text.folding import fold
from .._grammar import parse, start_of
from .._text.limits import long_number
from .._records.line import Ply
from .._write.position_text import card_text
from .position_reader import EFFECTS, card_named, read_alone, split_card
from .._text.terminal import excerpt

_OFFSETS = {way.value: way.offset for way in Direction}
_WAYS: dict[tuple[int, int], str] = {offset: way for way, offset in _OFFSETS.items()}
_COLORS = {"R": Color.RED, "B": Color.BLUE}
_NAMES = {Color.RED: ("R1", "R2", "R3", "R4"), Color.BLUE: ("B1", "B2", "B3", "B4")}


class Placing(NamedTuple):
    """A placement as written, which needs a position to find its cell and a deck to find its card."""

    name: str
    card: str
    turned: bool
    face_down: bool
    anchor: str
    way: str


def color_of(name: str) -> Color:
    return _COLORS[name[0]]


def _taken_apart(folded: str) -> Ply | Placing:
    """Take apart any move that the grammar has matched."""
    text = folded.replace(" ", "")
    name, equals, rest = text.partition("=")
    if equals and name[1:].isdigit():
        lying, _, where = rest.partition("@")
        anchor = where.rstrip("nesw")
        return Placing(name.upper(), *split_card(lying), anchor.upper(), where[len(anchor) :])
    if text == "pass":
        return Ply(Pass())
    dancer, leap, rest = text.replace("……", "^").partition("^")
    if not leap:
        dancer, _, rest = text.partition(":")
    sign = next((char for char in rest if char in EFFECTS), None)
    figure, _, target = rest.partition(sign or " ")
    way = Direction(figure) if figure in _OFFSETS else None
    step = Step.LEAP if leap else way.step if way else Step(figure)
    return Ply(Dance(dancer.upper(), step, way, target.upper() or None, EFFECTS[sign] if sign else None))


# The same few thousand moves come again and again. Long texts are not kept, so memory stays bounded.
_remembered = lru_cache(maxsize=16384)(_taken_apart)
_SHORT = 40


def placing(folded: str) -> Placing | None:
    """A move that the grammar has matched, if it is a placement."""
    try:
        move = (_remembered if len(folded) < _SHORT else _taken_apart)(folded)
    except IllegalMove:
        return None
    return move if isinstance(move, Placing) else None


def _next_name(position: Position) -> str:
    mover = position.mover
    return _NAMES[mover][-len(position.hand(mover))]


@lru_cache(maxsize=4096)
def _placement(card: Card | None, x: int, y: int, turned: bool, face_down: bool) -> Ply:
    return Ply(Placement(card, (x, y), turned, face_down))


def placement(written: Placing, position: Position) -> Ply:
    name, card_name, turned, face_down, anchor, way = written
    card, cells = card_named(card_name, position.rules, 0), position.cells
    # Once set-up is over, any placement will do to make the core say so.
    if position.in_set_up:
        if name != (due := _next_name(position)):
            if color_of(name) is not position.mover:
                raise IllegalMove(Reason.NOT_YOUR_APSARA, f"it is {position.mover}'s turn, to place {due}")
            raise Fault("wrong-name", f"apsaras are numbered in the order placed, so this one is {due}")
        if anchor in cells:
            (x, y), (dx, dy) = cells[anchor], _OFFSETS[way]
            return _placement(card, x + dx, y + dy, turned, face_down)
        if anchor:
            raise Fault("bad-anchor", f"{excerpt(anchor)} is not on the table yet")
        if cells:
            raise Fault(
                "bad-anchor", f"every card but the first says where it goes, as in @{next(iter(cells))}e"
            )
    return _placement(card, 0, 0, turned, face_down)


def resolve(folded: str, position: Position) -> Ply:
    """The move that matched text means in a position, legal or not, as a bare Ply that records share.

    Raises Fault or IllegalMove.
    """
    move = (_remembered if len(folded) < _SHORT else _taken_apart)(folded)
    return placement(move, position) if isinstance(move, Placing) else move


def refused(error: Fault | IllegalMove, typed: str, at: int, position: Position) -> Fault:
    """A move's fault with all that helps to mend it: the move as typed, the board, the nearest legal moves."""
    if fault := long_number(fold(typed), at):
        return fault
    message = f"{excerpt(typed)}: {error.message}"
    return Fault(str(error.code), message, at, len(typed), position, nearest(typed, position))


def nearest(typed: str, position: Position, likeness: float = 0.0) -> tuple[str, ...]:
    """Up to three legal moves, by how much they look like what was typed."""
    wanted = fold(typed[:60]).replace(" ", "")
    for card in position.rules.deck:
        wanted = wanted.replace(card.chinese or card.name, card.name)
    matcher = SequenceMatcher(b=wanted)
    scored = []
    for move in position.legal_moves():
        text = move_text(move, position)
        matcher.set_seq1(text[:60].lower())
        if (ratio := matcher.ratio()) >= likeness:
            # Among look-alikes, those of the apsara that was named come first.
            scored.append((ratio + 0.1 * (text[:2].lower() == wanted[:2]), text))
    scored.sort(key=lambda pair: -pair[0])
    return tuple(text for score, text in scored[:3] if score >= scored[0][0] - 0.1)


@lru_cache(maxsize=8192)
def _dance_text(move: Dance) -> str:
    music = f"{move.effect.sign}{move.target}" if move.effect else ""
    return f"{move.dancer}{'^' if move.step is Step.LEAP else ':'}{move.direction or move.step}{music}"


def move_text(move: Move, position: Position) -> str:
    """The canonical text of a move that is known to be legal."""
    if isinstance(move, Dance):
        return _dance_text(move)
    if isinstance(move, Pass):
        return "pass"
    text = f"{_next_name(position)}={card_text(move)}"
    x, y = move.cell
    for anchor, cell in position.cells.items():
        if way := _WAYS.get((x - cell.x, y - cell.y)):
            return f"{text}@{anchor}{way}"
    return text


def format_move(move: Move, position: Position) -> str:
    """The one canonical text of a move in a State or a View.

    A placement takes its name and anchor from the position, and raises IllegalMove if it does not fit there.
    Its `public()` form fits wherever the placement itself does.
    """
    if isinstance(move, Placement):
        hand = position.hand(position.mover)
        position.play(Placement(hand[-1], move.cell, face_down=True) if hand and not move.card else move)
    elif not isinstance(move, (Dance, Pass)):
        raise TypeError(f"a move is a Placement, a Dance or a Pass, not {move!r}")
    return move_text(move, position)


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
                fault.position, fault.suggestions = position, nearest(text, position, 0.5)
            raise
        at = start_of(token)
        try:
            move = resolve(token.value, position).move
            position.play(move)
        except (Fault, IllegalMove) as error:
            raise refused(error, text[at : at + len(token)], at, position) from None
        return move

    return read_alone(text, read)
