"""Why a tap on the board makes no move. The tap becomes the move that it seems to mean, and the rules refuse it."""

from __future__ import annotations

import attrs

import notation
from apsaras_core import Cell, Dance, Direction, IllegalMove, Move, Placement, Position, Step
from apsaras_core._words import Phrase, phrase, why

from ..schema import Note
from .controls import Action, note


def why_not(position: Position, frame: notation.Frame, action: Action) -> Note:
    """The act has the cell, a legal `move` that begins as the user's does, and how many choices are `chosen`."""
    cell = Cell(int(action["x"]), int(action["y"])) - frame.origin
    meant = _meant(position, notation.parse_move(action["move"], position), int(action["chosen"]), cell)
    if not isinstance(meant, Phrase):
        try:
            position.play(meant)
            meant = phrase("why.choose")
        except IllegalMove as refusal:
            meant = why(refusal)
    return note(phrase("draft.sentence", clause=meant), "bad")


def _meant(position: Position, begun: Move, chosen: int, cell: Cell) -> Move | Phrase:
    if isinstance(begun, Placement):
        return attrs.evolve(begun, cell=cell) if chosen else phrase("why.choose")
    tapped = next((each for each in position.apsaras if each.cell == cell), None)
    if not isinstance(begun, Dance) or not chosen:
        if not tapped:
            return phrase("why.no-dancer", color=position.mover)
        if tapped.color is not position.mover:
            return Dance(tapped.name, Step.REST)
        steps = position.rules.steps_after(position.marker(position.mover))
        return phrase("why.cannot-dance", dancer=tapped.name, steps=steps)
    if chosen == 1:
        return _step_to(begun.dancer, cell - position.cells[begun.dancer])
    after = position.cells | {slide.name: slide.end for slide in position.preview(begun).slides}
    target = tapped.name if tapped else next((name for name in after if after[name] == cell), None)
    if not target or not begun.effect:
        return phrase("why.no-target")
    return attrs.evolve(begun, target=target)


def _step_to(dancer: str, offset: Cell) -> Dance | Phrase:
    for way in Direction:
        if offset in (way.offset, 2 * way.offset):
            return Dance(dancer, way.step if offset == way.offset else Step.LEAP, way)
    return phrase("why.too-far", dancer=dancer)
