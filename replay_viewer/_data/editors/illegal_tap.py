"""Says why a tap on the board makes no move."""

from __future__ import annotations

import attrs

import notation
from apsaras_core import Cell

from ..i18n import localize
from ..schema import Note
from .controls import Action, note


def explain_tap(
    picker: notation.Picker, frame: notation.Frame, action: Action, *, shows_step: bool = False
) -> Note:
    """Return a note that says why the tap is not legal.

    In `action`, `x` and `y` are the tapped cell, `chosen` is the number of choices that the user has made so far,
    and `move` is any legal move that begins with those choices. If the page `shows_step`, it has already moved
    the cards for a step that is chosen.
    """
    path = picker.path_to(notation.parse_move(action["move"], picker.position))
    picked = attrs.evolve(picker, chosen=path[: int(action["chosen"])])
    tapped = Cell(int(action["x"]), int(action["y"])) - frame.origin
    shown = picked.cells if shows_step else picker.position.cells
    cell = next((picked.cells[name] for name, at in shown.items() if at == tapped), tapped)
    return note(localize(lambda lang: picked.why_not(cell, lang) or picked.prompt(lang)), "bad")
