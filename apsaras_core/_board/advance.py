"""Playing one turn by the tables. A property test holds it equal to `_rules.turn`."""

from __future__ import annotations

from functools import lru_cache

from .._model.moves import Dance
from .._model.table import Cast
from .._model.terms import NAMES, TOP_DIE, Effect
from .._rules.secrets import once_heard
from .band import DICE_AFTER, DIE_AFTER, IS_FIVE, MAY_LEAP, TURNS_CARD, Band
from .grid import BIT, CENTRE, SHIFTED, landings_of, settle
from .packed import Packed
from .slots import BITS_OF_FLAGS, SLOT_BIT, SLOTS_OF


def danced(packed: Packed, move: Dance) -> Packed | None:
    """The position after a turn, or None if the tables do not have it. Only its own figure is looked up."""
    cast, squares, board, old_dice, turned, heard, side, old_marker, other_marker, band = packed
    slot, figure, marker, target = move._code
    if band is None or TOP_DIE in old_dice:
        return None
    if slot not in SLOTS_OF[side] or figure not in band.paths.open_figures[old_marker]:
        return None

    fan, start = band.paths.of_figure[figure], squares[slot]
    shift = CENTRE - start
    centred, around = board << shift, squares.translate(SHIFTED[shift])
    seen = centred & fan.sight
    if not (paths := fan.paths.get(seen) or fan.learn(seen)):
        return None
    ((_, fills, over, in_range, moved),) = paths
    if fan.may_travel:
        if not fills & landings_of(centred) or (over and not MAY_LEAP[slot][around.index(over)]):
            return None
        squares = around.translate(moved).translate(SHIFTED[-shift])
        squares, board = settle(squares, board ^ (BIT[start] | fills >> shift))

    repertoire = band.repertoires[slot][IS_FIVE[old_dice[slot]]]
    reached = BITS_OF_FLAGS[around.translate(in_range)]
    for turn in repertoire.turns[figure][reached] or repertoire.learn(figure, reached):
        if turn.target == move.target and turn.effect is move.effect:
            break
    else:
        return None

    if TURNS_CARD[marker]:
        turned ^= SLOT_BIT[slot] & band.known

    dice = bytearray(old_dice)
    die = dice[slot] = DIE_AFTER[marker][dice[slot]]
    if target is not None:
        dice[slot], dice[target] = DICE_AFTER[move.effect][die][dice[target]]
        if (band.face_down ^ heard) & SLOT_BIT[slot]:
            heard |= SLOT_BIT[slot]
            if not band.known & SLOT_BIT[slot]:
                cast, band = _once_heard(cast, slot, move.effect)
    return cast, squares, board, bytes(dice), turned, heard, 1 - side, other_marker, marker, band


def passed(packed: Packed) -> Packed:
    cast, squares, board, dice, turned, heard, side, marker, other_marker, band = packed
    return cast, squares, board, dice, turned, heard, 1 - side, other_marker, marker, band


@lru_cache(maxsize=256)  # a search gets there by many ways, and then shares one cast
def _once_heard(cast: Cast, slot: int, effect: Effect) -> tuple[Cast, Band]:
    cast = once_heard(cast, NAMES[slot], effect)
    return cast, Band(cast)
