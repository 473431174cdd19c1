"""Reading one move: from the parts that the grammar finds in it to a Move."""

from __future__ import annotations

from functools import lru_cache
from typing import Any, NamedTuple

from apsaras_core import Card, Dance, Direction, Effect, IllegalMove, Move, Pass, Placement, Position, Step
from apsaras_core._model.moves import shared_dance
from apsaras_core._model.terms import owner_of

from .._grammar import rule_pattern
from .._text.fault import Fault
from .._text.limits import long_number
from .._text.normalising import normalise
from .._text.terminal import excerpt
from .position_reader import card_named, read_alone
from .suggestions import nearest
from .value_parser import lone_move


class WrittenPlacement(NamedTuple):
    """A placement as written, which needs a position to find its cell and a deck to find its card."""

    name: str
    card: str
    turned: bool
    face_down: bool
    anchor: str | None
    way: Direction | None


# The grammar's terminals are named after what they mean.
_MEANINGS: dict[str, Any] = {
    each.name + suffix: each for each in (*Direction, *Step, *Effect) for suffix in ("", "_ZH")
}


def _written(normalised: str) -> Dance | Pass | WrittenPlacement:
    parts = rule_pattern("move").parts(normalised)
    way = _MEANINGS[part[0]] if (part := parts.get("way") or parts.get("chinese_way")) else None
    if "name" in parts:
        card = parts["card"][1] if "card" in parts else "?"
        anchor = _apsara(*parts["anchor"]) if way else None
        return WrittenPlacement(
            _apsara(*parts["name"]), card, "turned" in parts, "face_down" in parts, anchor, way
        )
    if "dancer" not in parts:
        return Pass()
    dancer = _apsara(*parts["dancer"])
    if way:
        step = Step.LEAP if "leap" in parts else way.step
    else:
        step = _MEANINGS[(parts.get("in_place") or parts["chinese_in_place"])[0]]
    if "target" not in parts:
        return shared_dance(dancer, step, way, None, None)
    return shared_dance(dancer, step, way, _apsara(*parts["target"]), _MEANINGS[parts["effect"][0]])


def _apsara(color: str, text: str) -> str:
    return color[0] + text[1:]


# The same few thousand moves come again and again. Long texts are not kept, so memory stays bounded.
_remembered = lru_cache(maxsize=32768)(_written)
_SHORT = 40


def _whatever_is_written(normalised: str) -> Dance | Pass | WrittenPlacement | None:
    try:
        return (_remembered if len(normalised) < _SHORT else _written)(normalised)
    except IllegalMove:
        return None


def written_placement(normalised: str) -> WrittenPlacement | None:
    """A move that the grammar has matched, if it is a placement."""
    move = _whatever_is_written(normalised)
    return move if isinstance(move, WrittenPlacement) else None


def spinner(normalised: str) -> str | None:
    """The dancer of a move that the grammar has matched, if it is a spin."""
    move = _whatever_is_written(normalised)
    return move.dancer if isinstance(move, Dance) and move.step is Step.SPIN else None


@lru_cache(maxsize=4096)
def _placement(card: Card | None, x: int, y: int, turned: bool, face_down: bool) -> Placement:
    return Placement(card, (x, y), turned, face_down)


def placement(written: WrittenPlacement, position: Position) -> Placement:
    name, card_name, turned, face_down, anchor, way = written
    card = card_named(card_name, position.rules, 0)
    # Once set-up is over, any placement will do to make the core say so.
    if due := position._next_name():
        if name != due:
            if owner_of(name) is not position.mover:
                raise Fault("not-your-apsara.placing", color=position.mover, apsara=due)
            raise Fault("wrong-name", apsara=due)
        if anchor and way:
            if (beside := position._cell(anchor)) is None:
                raise Fault("bad-anchor.absent", anchor=excerpt(anchor))
            (x, y), (dx, dy) = beside, way.offset
            return _placement(card, x + dx, y + dy, turned, face_down)
        if cells := position.cells:
            raise Fault("bad-anchor.missing", anchor=next(iter(cells)))
    return _placement(card, 0, 0, turned, face_down)


def resolve(normalised: str, position: Position) -> Move:
    """The move that matched text means in a position, legal or not. Raises Fault or IllegalMove."""
    move = (_remembered if len(normalised) < _SHORT else _written)(normalised)
    return placement(move, position) if isinstance(move, WrittenPlacement) else move


def refused(error: Fault | IllegalMove, typed: str, at: int, position: Position) -> Fault:
    """A move's fault with all that helps to mend it: the move as typed, the board, the nearest legal moves."""
    if too_long := long_number(normalise(typed), at):
        return too_long
    fault = error if isinstance(error, Fault) else Fault.of(error)
    fault.at, fault.length, fault.position = at, len(typed), position
    fault.suggestions = nearest(typed, position)
    return fault.about("move", move=excerpt(typed))


def parse_move(text: str, position: Position) -> Move:
    """The legal move that `text` means in a State or a View. Raises NotationError for anything else.

    >>> from apsaras_core import new_round
    >>> parse_move("r1 = 阮'", new_round(seed=7)).turned
    True
    """

    def read(text: str) -> Move:
        try:
            normalised, at = lone_move(text)
        except Fault as fault:
            if fault.code == "syntax":
                fault.position, fault.suggestions = position, nearest(text, position, 0.5)
            raise
        try:
            move = resolve(normalised, position)
            position.play(move)
        except (Fault, IllegalMove) as error:
            raise refused(error, text[at : at + len(normalised)], at, position) from None
        return move

    return read_alone(text, read)
