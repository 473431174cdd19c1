"""Explains why a tap on the board makes no move, by guessing the intended move and asking the rules about it."""

from __future__ import annotations

import attrs

import notation
from apsaras_core import Cell, Dance, Direction, IllegalMove, Move, Placement, Position, Step
from apsaras_core.messages import Phrase, as_phrase

from ..messages import phrase
from ..schema import Note
from .controls import Action, note


def explain_tap(position: Position, frame: notation.Frame, action: Action) -> Note:
    """Return a note that says why the tap is not legal.

    In `action`, `x` and `y` are the tapped cell, `chosen` is the number of choices that the user has made so far,
    and `move` is any legal move that begins with those choices.
    """
    cell = Cell(int(action["x"]), int(action["y"])) - frame.origin
    partial_move = notation.parse_move(action["move"], position)
    intended = _intended_move(position, partial_move, int(action["chosen"]), cell)
    if not isinstance(intended, Phrase):
        try:
            position.play(intended)
            intended = phrase("tap.choose")
        except IllegalMove as refusal:
            intended = as_phrase(refusal)
    return note(phrase("draft.sentence", clause=intended), "bad")


def _intended_move(position: Position, partial_move: Move, chosen: int, cell: Cell) -> Move | Phrase:
    """Return the move that a tap on `cell` seems to mean, or an explanation if it cannot mean any."""
    if isinstance(partial_move, Placement):
        return attrs.evolve(partial_move, cell=cell) if chosen else phrase("tap.choose")
    tapped = next((each for each in position.apsaras if each.cell == cell), None)
    if not isinstance(partial_move, Dance) or not chosen:
        if not tapped:
            return phrase("tap.no-dancer", color=position.mover)
        if tapped.color is not position.mover:
            return Dance(tapped.name, Step.REST)
        steps = position.rules.steps_after(position.marker(position.mover))
        return phrase("tap.cannot-dance", dancer=tapped.name, steps=steps)
    if chosen == 1:
        return _step_to(partial_move.dancer, cell - position.cells[partial_move.dancer])
    after = position.cells | {slide.name: slide.end for slide in position.preview(partial_move).slides}
    target = tapped.name if tapped else next((name for name in after if after[name] == cell), None)
    if not target or not partial_move.effect:
        return phrase("tap.no-target")
    return attrs.evolve(partial_move, target=target)


def _step_to(dancer: str, offset: Cell) -> Dance | Phrase:
    for direction in Direction:
        if offset in (direction.offset, 2 * direction.offset):
            return Dance(dancer, direction.step if offset == direction.offset else Step.LEAP, direction)
    return phrase("tap.too-far", dancer=dancer)
