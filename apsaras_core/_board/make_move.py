"""Playing one turn by the tables. A property test holds it equal to `_rules.turn`."""

from __future__ import annotations

from functools import lru_cache

from .._model.moves import Dance
from .._model.table import Holdings
from .._model.terms import NAMES, TOP_DIE, Effect
from .._rules.secrets import after_hearing
from .grid import BIT, CENTRE, SHIFTED, align, connected_landings
from .move_tables import DICE_AFTER, DIE_AFTER, IS_FIVE, MAY_LEAP, TURNS_CARD, MoveTables
from .packed import Packed
from .slots import BITS_OF_FLAGS, SLOT_BIT, SLOTS_OF


def after_dance(packed: Packed, move: Dance) -> Packed | None:
    """The position after a turn, or None if the tables do not have it. Only its own figure is looked up."""
    holdings, squares, board, old_dice, turned, heard, side, old_marker, other_marker, tables = packed
    slot, motion, marker, target = move._code
    if tables is None or TOP_DIE in old_dice:
        return None
    if slot not in SLOTS_OF[side] or motion not in tables.paths.open_motions[old_marker]:
        return None

    path_table, start = tables.paths.of_motion[motion], squares[slot]
    shift = CENTRE - start
    centred, around = board << shift, squares.translate(SHIFTED[shift])
    seen = centred & path_table.mask
    if not (paths := path_table.paths.get(seen) or path_table.learn(seen)):
        return None
    ((_, fills, over, in_range, moved),) = paths
    if path_table.may_travel:
        if not fills & connected_landings(centred) or (over and not MAY_LEAP[slot][around.index(over)]):
            return None
        squares = around.translate(moved).translate(SHIFTED[-shift])
        squares, board = align(squares, board ^ (BIT[start] | fills >> shift))

    move_table = tables.by_apsara[slot][IS_FIVE[old_dice[slot]]]
    reached = BITS_OF_FLAGS[around.translate(in_range)]
    for turn in move_table.turns[motion][reached] or move_table.learn(motion, reached):
        if turn.target == move.target and turn.effect is move.effect:
            break
    else:
        return None

    if TURNS_CARD[marker]:
        turned ^= SLOT_BIT[slot] & tables.known

    dice = bytearray(old_dice)
    die = dice[slot] = DIE_AFTER[marker][dice[slot]]
    if target is not None:
        dice[slot], dice[target] = DICE_AFTER[move.effect][die][dice[target]]
        if (tables.face_down ^ heard) & SLOT_BIT[slot]:
            heard |= SLOT_BIT[slot]
            if not tables.known & SLOT_BIT[slot]:
                holdings, tables = _after_hearing(holdings, slot, move.effect)
    return Packed(
        holdings, squares, board, bytes(dice), turned, heard, 1 - side, other_marker, marker, tables
    )


def after_pass(packed: Packed) -> Packed:
    return packed._replace(side=1 - packed.side, marker=packed.other_marker, other_marker=packed.marker)


@lru_cache(maxsize=256)  # a search gets there by many ways, and then shares one cast
def _after_hearing(holdings: Holdings, slot: int, effect: Effect) -> tuple[Holdings, MoveTables]:
    holdings = after_hearing(holdings, NAMES[slot], effect)
    return holdings, MoveTables(holdings)
