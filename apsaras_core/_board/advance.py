"""Playing a turn that is known to be legal. A property test holds it equal to `_rules.turn`."""

from __future__ import annotations

from functools import lru_cache

from .._model.moves import Dance
from .._model.table import Cast
from .._model.terms import NAMES, Effect
from .._rules.secrets import once_heard
from .band import DICE_AFTER, DIE_AFTER, TURNS_CARD, Band
from .grid import BIT, CENTRE, SHIFTED, settle
from .packed import Packed
from .slots import SLOT_BIT


def advance(packed: Packed, move: Dance) -> Packed:
    cast, squares, board, old_dice, turned, heard, side, _, other_marker, band = packed
    slot, figure, marker, target = move._code
    assert band is not None

    fan = band.paths.of_figure[figure]
    if fan.may_travel:
        start = squares[slot]
        shift = CENTRE - start
        seen = board << shift & fan.sight
        ((_, fills, _, _, moved),) = fan.paths.get(seen) or fan.learn(seen)
        squares = squares.translate(SHIFTED[shift]).translate(moved).translate(SHIFTED[-shift])
        squares, board = settle(squares, board ^ (BIT[start] | fills >> shift))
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
