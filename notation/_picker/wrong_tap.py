"""Why a tap chooses nothing: guess the move that it was meant to make, and ask the rules about that."""

from __future__ import annotations

import attrs

from apsaras_core import Cell, Dance, Direction, IllegalMove, Move, Pass, Placement, Position, Step
from apsaras_core.messages import Phrase

from .._messages import phrase
from .._write.explanations import Stage
from .options import cells_after


def why_not(position: Position, stage: Stage, example: Move, cell: Cell) -> Phrase:
    """`example` is a move that begins with the choices made so far. It has music if any such move has."""
    intended = _intended_move(position, stage, example, cell)
    if isinstance(intended, Phrase):
        return intended
    try:
        position.preview(intended)
    except IllegalMove as refusal:
        return refusal.phrase
    return phrase("tap.not-offered")


def _apsara_at(cell: Cell, cells: dict[str, Cell]) -> str | None:
    return next((name for name in cells if cells[name] == cell), None)


def _intended_move(position: Position, stage: Stage, example: Move, cell: Cell) -> Move | Phrase:
    """The move that a tap on `cell` seems to mean, or an explanation if it cannot mean any."""
    if isinstance(example, Placement):
        return attrs.evolve(example, cell=cell) if stage == "cell" else phrase("tap.choose")
    if isinstance(example, Pass) or stage == "dancer":
        return _dance_of(_apsara_at(cell, position.cells), position)
    if stage == "step":
        return _step_to(example.dancer, cell - position.cells[example.dancer])
    target = _apsara_at(cell, cells_after(position, example))
    return attrs.evolve(example, target=target) if target else phrase("tap.no-target")


def _dance_of(name: str | None, position: Position) -> Move | Phrase:
    if not name:
        return phrase("tap.no-dancer", color=position.mover)
    if name not in position.mover.apsara_names:
        return Dance(name, Step.REST)
    if own := [move for move in position.legal_moves() if isinstance(move, Dance) and move.dancer == name]:
        return own[0]
    return phrase(
        "tap.cannot-dance", dancer=name, steps=position.rules.steps_after(position.marker(position.mover))
    )


def _step_to(dancer: str, offset: Cell) -> Dance | Phrase:
    if offset == (0, 0):
        return Dance(dancer, Step.SPIN)
    for direction in Direction:
        if offset in (direction.offset, 2 * direction.offset):
            return Dance(dancer, direction.step if offset == direction.offset else Step.LEAP, direction)
    return phrase("tap.too-far", dancer=dancer)
