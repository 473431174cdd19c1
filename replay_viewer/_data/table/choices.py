"""Turns a Picker into page data: each move with the choices that make it, which the script filters as the user taps."""

from __future__ import annotations

import notation
from apsaras_core import Cell

from ..i18n import localize
from ..schema import Choice, LegalMove


def legal_moves(picker: notation.Picker, frame: notation.Frame) -> list[LegalMove]:
    position = picker.position
    paths = {
        move: picker.path_to(move)
        for move in (position.legal_moves() if picker.moves is None else picker.moves)
    }
    choices = {option: choice_of(option, frame.origin) for option in set().union(*paths.values())}
    return [
        LegalMove(text=notation.format_move(move, position), choices=[choices[option] for option in path])
        for move, path in paths.items()
    ]


def choice_of(option: notation.PickerOption, origin: Cell) -> Choice:
    """The board shows the cards as they lie before the move, so a card is tapped by its name, not by its cell."""
    choice = Choice(kind=option.stage, label=localize(option.label))
    if option.apsara:
        choice["apsara"] = option.apsara
    elif option.cell:
        choice["cell"] = option.cell + origin
    if option.step and option.direction:
        choice["direction"] = option.direction.offset
    return choice
