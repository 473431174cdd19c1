"""The fast list of legal turns. A property test holds it equal to what `_rules.turn` accepts."""

from __future__ import annotations

from collections.abc import Iterable

from .._model.moves import Dance, Pass
from .._model.terms import TOP_DIE
from .advance import danced
from .band import IS_FIVE, MAY_LEAP, Band
from .grid import BIT, CENTRE, SHIFTED, landings_of
from .packed import Packed
from .paths import Fan
from .slots import BITS_OF_FLAGS, SLOTS_OF

_STAYING = BIT[CENTRE]
_PASS = (Pass(),)

# Turns that differ only in their music mostly leave the same question, so a search asks it again and again.
_RECENT: dict[tuple[Band, bytes, bytes, int, int], tuple[Dance, ...]] = {}
_MOST_RECENT = 512


def _dances(
    band: Band, squares: bytes, board: int, fives: bytes, slots: Iterable[int], fan: Fan
) -> list[Dance]:
    """The legal turns of some apsaras, among some figures."""
    moves: list[Dance] = []
    for slot in slots:
        shift = CENTRE - squares[slot]
        centred = board << shift
        try:
            paths = fan.paths[centred & fan.sight]
        except KeyError:
            paths = fan.learn(centred & fan.sight)
        landings = landings_of(centred) if fan.may_travel else _STAYING
        around = squares.translate(SHIFTED[shift])
        repertoire = band.repertoires[slot][fives[slot]]
        turns = repertoire.turns
        for figure, fills, over, in_range, _ in paths:
            if fills & landings and (not over or MAY_LEAP[slot][around.index(over)]):
                reached = BITS_OF_FLAGS[around.translate(in_range)]
                moves += turns[figure][reached] or repertoire.learn(figure, reached)
    return moves


def turns(packed: Packed) -> tuple[Dance | Pass, ...]:
    """Every legal turn, by dancer, then step, direction and target. Empty in set-up, and after the round."""
    _, squares, board, dice, _, _, side, marker, other_marker, band = packed
    if band is None or TOP_DIE in dice:
        return ()
    fives = dice.translate(IS_FIVE)
    question = band, squares, fives, side, marker
    moves = _RECENT.get(question)
    if moves is None:
        if len(_RECENT) >= _MOST_RECENT:
            _RECENT.clear()
        fan = band.paths.after_marker[marker]
        moves = _RECENT[question] = tuple(_dances(band, squares, board, fives, SLOTS_OF[side], fan))
    return moves or (_PASS if _can_dance(packed, band, 1 - side, other_marker) else ())


def _can_dance(packed: Packed, band: Band, side: int, marker: int) -> bool:
    _, squares, board, dice, _, _, _, _, _, _ = packed
    fan = band.paths.after_marker[marker]
    return fan.may_stay or any(
        _dances(band, squares, board, dice.translate(IS_FIVE), (slot,), fan) for slot in SLOTS_OF[side]
    )


def is_over(packed: Packed) -> bool:
    """A die shows 6, or neither player has a legal dance."""
    _, _, _, dice, _, _, side, marker, other_marker, band = packed
    if TOP_DIE in dice:
        return True
    if band is None or band.paths.after_marker[other_marker].may_stay:
        return False
    return not (_can_dance(packed, band, side, marker) or _can_dance(packed, band, 1 - side, other_marker))


def final_turns(packed: Packed) -> tuple[Dance, ...]:
    """The legal turns that end the round. Only those that touch a 5, or might freeze the table, are played."""
    _, _, _, dice, _, _, _, _, other_marker, band = packed
    if band is None:
        return ()
    fives, fans = dice.translate(IS_FIVE), band.paths.after_marker
    may_freeze = not fans[other_marker].may_stay
    if True not in fives and not may_freeze:
        return ()
    final = []
    for move in turns(packed):
        if isinstance(move, Dance):
            slot, _, marker, target = move._code
            touches_five = fives[slot] or (target is not None and fives[target])
            may_end = touches_five or (may_freeze and not fans[marker].may_stay)
            if may_end and (after := danced(packed, move)) and is_over(after):
                final.append(move)
    return tuple(final)
