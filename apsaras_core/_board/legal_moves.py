"""Listing legal turns with the move tables. A property test checks that they match what `_rules.turn` accepts."""

from __future__ import annotations

from functools import lru_cache

from .._model.moves import Dance, Pass
from .make_move import after_dance
from .move_tables import IS_FIVE, SIX, MoveTables
from .movegen import generate
from .packed import Packed
from .slots import ALL_APSARAS, SLOT_BIT, SLOTS_OF

_PASS = (Pass(),)


@lru_cache(maxsize=256)  # moves that differ only in their music mostly lead to the same cache key
def _dances(
    tables: MoveTables, squares: bytes, board: int, fives: bytes, side: int, marker: int
) -> tuple[Dance, ...]:
    paths, by_apsara = tables.paths.after_marker[marker], tables.by_apsara
    moves: list[Dance] = []
    for slot in SLOTS_OF[side]:
        generate(squares, board, slot, paths, by_apsara[slot][fives[slot]], moves)
    return tuple(moves)


def turns(packed: Packed) -> tuple[Dance | Pass, ...]:
    """Every legal turn, by dancer, then step, direction and target. Empty in set-up, and after the round."""
    tables, dice, side = packed.tables, packed.dice, packed.side
    if tables is None or SIX in dice:
        return ()
    moves = _dances(tables, packed.squares, packed.board, dice.translate(IS_FIVE), side, packed.marker)
    return moves or (_PASS if _can_dance(packed, tables, 1 - side, packed.other_marker) else ())


def is_legal(packed: Packed, move: Dance) -> bool:
    """Whether the move is in `turns`. It generates only the turns with the same dancer, motion and target."""
    _, squares, board, dice, _, _, side, marker, _, tables = packed
    slot, motion, _, target = move._code
    if tables is None or SIX in dice:
        return False
    if slot not in SLOTS_OF[side] or motion not in tables.paths.allowed_motions[marker]:
        return False
    move_table = tables.by_apsara[slot][IS_FIVE[dice[slot]]]
    targets = ALL_APSARAS if target is None else SLOT_BIT[target]
    for turn in generate(squares, board, slot, tables.paths.of_motion[motion], move_table, [], targets):
        if turn is move or (turn.target == move.target and turn.effect is move.effect):
            return True
    return False


def _can_dance(packed: Packed, tables: MoveTables, side: int, marker: int) -> bool:
    return tables.paths.after_marker[marker].can_dance_in_place or bool(
        _dances(tables, packed.squares, packed.board, packed.dice.translate(IS_FIVE), side, marker)
    )


def is_over(packed: Packed) -> bool:
    """A die shows 6, or neither player has a legal dance."""
    if SIX in packed.dice:
        return True
    tables = packed.tables
    if tables is None or tables.paths.after_marker[packed.other_marker].can_dance_in_place:
        return False
    return not (
        _can_dance(packed, tables, packed.side, packed.marker)
        or _can_dance(packed, tables, 1 - packed.side, packed.other_marker)
    )


def final_turns(packed: Packed) -> tuple[Dance, ...]:
    """The legal turns that end the round.

    For speed, a turn is played out only if it involves a die on 5 or might leave nobody able to dance.
    """
    if packed.tables is None:
        return ()
    fives, path_tables = packed.dice.translate(IS_FIVE), packed.tables.paths.after_marker
    opponent_may_be_stuck = not path_tables[packed.other_marker].can_dance_in_place
    if True not in fives and not opponent_may_be_stuck:
        return ()
    final = []
    for move in turns(packed):
        if isinstance(move, Dance):
            slot, _, marker, target = move._code
            touches_five = fives[slot] or (target is not None and fives[target])
            may_end = touches_five or (opponent_may_be_stuck and not path_tables[marker].can_dance_in_place)
            if may_end and is_over(after_dance(packed, move)):
                final.append(move)
    return tuple(final)
