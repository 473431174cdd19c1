"""Playing one turn with the move tables. A property test checks that the result matches `_rules.turn`."""

from __future__ import annotations

from functools import lru_cache

from .._model.moves import Dance
from .._model.table import Holdings
from .._model.terms import NAMES, Effect
from .._rules.secrets import after_hearing
from .move_tables import DICE_AFTER, DIE_AFTER, ROTATES_CARD, MoveTables
from .movegen import move_cards
from .packed import Packed
from .slots import SLOT_BIT

_new_tuple = tuple.__new__  # calling `Packed` itself would add a tenth to the time of a move


def after_dance(packed: Packed, move: Dance) -> Packed:
    """The position after a turn that is known to be legal."""
    holdings, squares, board, old_dice, turned, heard, side, _, other_marker, tables = packed
    slot, motion, step, target = move._code
    assert tables is not None

    if move.direction is not None:
        squares, board = move_cards(squares, board, slot, tables.paths.of_motion[motion])
    if ROTATES_CARD[step]:
        turned ^= SLOT_BIT[slot] & tables.known

    dice = bytearray(old_dice)
    die = dice[slot] = DIE_AFTER[step][dice[slot]]
    if target is not None:
        dice[slot], dice[target] = DICE_AFTER[move.effect][die][dice[target]]
        if (tables.face_down ^ heard) & SLOT_BIT[slot]:
            heard |= SLOT_BIT[slot]
            if not tables.known & SLOT_BIT[slot]:
                holdings, tables = _after_hearing(holdings, slot, move.effect)
    fields = holdings, squares, board, bytes(dice), turned, heard, 1 - side, other_marker, step, tables
    return _new_tuple(Packed, fields)


def after_pass(packed: Packed) -> Packed:
    return packed._replace(side=1 - packed.side, marker=packed.other_marker, other_marker=packed.marker)


@lru_cache(maxsize=256)  # a search reaches the same holdings in many ways
def _after_hearing(holdings: Holdings, slot: int, effect: Effect) -> tuple[Holdings, MoveTables]:
    holdings = after_hearing(holdings, NAMES[slot], effect)
    return holdings, MoveTables(holdings)
