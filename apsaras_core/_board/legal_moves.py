"""The fast list of legal turns. A property test holds it equal to what `_rules.turn` accepts."""

from __future__ import annotations

from collections.abc import Iterable

from .._model.moves import Dance, Pass
from .._model.terms import TOP_DIE
from .grid import BIT, CENTRE, SHIFTED, connected_landings
from .make_move import after_dance
from .move_tables import IS_FIVE, MAY_LEAP, MoveTables
from .packed import Packed
from .paths import PathTable
from .slots import BITS_OF_FLAGS, SLOTS_OF

_STAYING = BIT[CENTRE]
_PASS = (Pass(),)

# Turns that differ only in their music mostly leave the same question, so a search asks it again and again.
_RECENT: dict[tuple[MoveTables, bytes, bytes, int, int], tuple[Dance, ...]] = {}
_MOST_RECENT = 512


def _dances(
    tables: MoveTables, squares: bytes, board: int, fives: bytes, slots: Iterable[int], path_table: PathTable
) -> list[Dance]:
    """The legal turns of some apsaras, among some figures."""
    moves: list[Dance] = []
    for slot in slots:
        shift = CENTRE - squares[slot]
        centred = board << shift
        try:
            paths = path_table.paths[centred & path_table.mask]
        except KeyError:
            paths = path_table.learn(centred & path_table.mask)
        landings = connected_landings(centred) if path_table.may_travel else _STAYING
        around = squares.translate(SHIFTED[shift])
        move_table = tables.by_apsara[slot][fives[slot]]
        turns = move_table.turns
        for motion, fills, over, in_range, _ in paths:
            if fills & landings and (not over or MAY_LEAP[slot][around.index(over)]):
                reached = BITS_OF_FLAGS[around.translate(in_range)]
                moves += turns[motion][reached] or move_table.learn(motion, reached)
    return moves


def turns(packed: Packed) -> tuple[Dance | Pass, ...]:
    """Every legal turn, by dancer, then step, direction and target. Empty in set-up, and after the round."""
    tables, side = packed.tables, packed.side
    if tables is None or TOP_DIE in packed.dice:
        return ()
    fives = packed.dice.translate(IS_FIVE)
    question = tables, packed.squares, fives, side, packed.marker
    moves = _RECENT.get(question)
    if moves is None:
        if len(_RECENT) >= _MOST_RECENT:
            _RECENT.clear()
        path_table = tables.paths.after_marker[packed.marker]
        moves = _RECENT[question] = tuple(
            _dances(tables, packed.squares, packed.board, fives, SLOTS_OF[side], path_table)
        )
    return moves or (_PASS if _can_dance(packed, tables, 1 - side, packed.other_marker) else ())


def _can_dance(packed: Packed, tables: MoveTables, side: int, marker: int) -> bool:
    path_table, fives = tables.paths.after_marker[marker], packed.dice.translate(IS_FIVE)
    return path_table.may_stay or any(
        _dances(tables, packed.squares, packed.board, fives, (slot,), path_table) for slot in SLOTS_OF[side]
    )


def is_over(packed: Packed) -> bool:
    """A die shows 6, or neither player has a legal dance."""
    if TOP_DIE in packed.dice:
        return True
    tables = packed.tables
    if tables is None or tables.paths.after_marker[packed.other_marker].may_stay:
        return False
    return not (
        _can_dance(packed, tables, packed.side, packed.marker)
        or _can_dance(packed, tables, 1 - packed.side, packed.other_marker)
    )


def final_turns(packed: Packed) -> tuple[Dance, ...]:
    """The legal turns that end the round. Only those that touch a 5, or might bring a standstill, are played."""
    if packed.tables is None:
        return ()
    fives, path_tables = packed.dice.translate(IS_FIVE), packed.tables.paths.after_marker
    may_stall = not path_tables[packed.other_marker].may_stay
    if True not in fives and not may_stall:
        return ()
    final = []
    for move in turns(packed):
        if isinstance(move, Dance):
            slot, _, marker, target = move._code
            touches_five = fives[slot] or (target is not None and fives[target])
            may_end = touches_five or (may_stall and not path_tables[marker].may_stay)
            if may_end and (after := after_dance(packed, move)) and is_over(after):
                final.append(move)
    return tuple(final)
