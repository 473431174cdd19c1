"""Turns a Picker into page data: each move with the choices that make it, which the script filters as the user taps."""

from __future__ import annotations

from collections.abc import Callable

import notation
from apsaras_core import Cell, Move

from ..i18n import localize
from ..schema import Choice, LegalMove


def legal_moves(
    picker: notation.Picker,
    frame: notation.Frame,
    add_details: Callable[[Choice, notation.PickerOption, Move], None] | None = None,
) -> list[LegalMove]:
    """`add_details` is called for each choice, with its option and one of the moves that have it."""
    position = picker.position
    paths = {
        move: picker.path_to(move)
        for move in (position.legal_moves() if picker.moves is None else picker.moves)
    }
    examples = {option: move for move, path in paths.items() for option in path}
    choices = {option: choice_of(option, frame.origin) for option in examples}
    if add_details:
        for option, move in examples.items():
            add_details(choices[option], option, move)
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
