"""Why a tap on the board makes no move. The tap becomes the move that it seems to mean, and the rules refuse it."""

from __future__ import annotations

import attrs

import notation
from apsaras_core import Cell, Dance, Direction, IllegalMove, Move, Placement, Position, Step
from apsaras_core._words import Phrase, phrase, why

from ..schema import Note
from .controls import Action, note


def explain_tap(position: Position, frame: notation.Frame, action: Action) -> Note:
    """The act has the cell, a legal `move` that begins as the user's does, and how many choices are `chosen`."""
    cell = Cell(int(action["x"]), int(action["y"])) - frame.origin
    partial_move = notation.parse_move(action["move"], position)
    intended = _intended_move(position, partial_move, int(action["chosen"]), cell)
    if not isinstance(intended, Phrase):
        try:
            position.play(intended)
            intended = phrase("tap.choose")
        except IllegalMove as refusal:
            intended = why(refusal)
    return note(phrase("draft.sentence", clause=intended), "bad")


def _intended_move(position: Position, partial_move: Move, chosen: int, cell: Cell) -> Move | Phrase:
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
