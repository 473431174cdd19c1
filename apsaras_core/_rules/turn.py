"""A turn after set-up: the legal turns, the dance, the music, the pass, and the end of the round."""

from __future__ import annotations

from functools import lru_cache

from .. import _refusals as refuse
from .._model.errors import IllegalMove, Reason
from .._board.grid import BIT, CENTRE, SHIFTED, landings_of, settle
from .._model.moves import Dance, Pass
from .music import NOBODY, play_music
from .._board.paths import Path, Paths
from .._board.packed import Band, Table, new_table, once_heard
from .._model.terms import COLORS, FIGURES, MARKERS, SLOTS_OF, TOP_DIE, Step

_SPIN, _REST = MARKERS.index(Step.SPIN), MARKERS.index(Step.REST)
_RESTING = FIGURES.index((Step.REST, None))
_STAYING = BIT[CENTRE]
_PASS = (Pass(),)
_IS_FIVE = bytes(value == TOP_DIE - 1 for value in range(256))


def _dances(
    band: Band, squares: bytes, board: int, fives: bytes, side: int, marker: int
) -> tuple[Dance, ...]:
    paths = band.paths
    open_paths, sight, may_travel = paths.after_marker[marker], paths.sight, paths.may_travel[marker]
    moves: list[Dance] = []
    for slot in SLOTS_OF[side]:
        shift = CENTRE - squares[slot]
        centred = board << shift
        around = squares.translate(SHIFTED[shift])
        landings = landings_of(centred) if may_travel else _STAYING
        with_music, rolls_six = band.turns[slot], fives[slot]
        for figure, fills, over, in_range in open_paths[centred & sight]:
            if fills & landings and (over == CENTRE or around.index(over) >> 2 == side):
                if rolls_six and figure != _RESTING:
                    moves += with_music[figure][NOBODY]
                else:
                    moves += with_music[figure][around.translate(in_range)]
    return tuple(moves)


# Of the dice, only the fives matter to what is legal, so a search asks the same question again and again.
_recent_dances = lru_cache(maxsize=256)(_dances)


def turns(table: Table, band: Band) -> tuple[Dance | Pass, ...]:
    """Every legal turn, by dancer, then step, direction and target. Empty once the round is over."""
    _, squares, board, dice, _, _, side, marker, other_marker = table
    if TOP_DIE in dice:
        return ()
    if moves := _recent_dances(band, squares, board, dice.translate(_IS_FIVE), side, marker):
        return moves
    return _PASS if _can_dance(table, band.paths, 1 - side, other_marker) else ()


def _can_dance(table: Table, paths: Paths, side: int, marker: int) -> bool:
    if paths.may_stay[marker]:
        return True
    for slot in SLOTS_OF[side]:
        shift = CENTRE - table.squares[slot]
        centred = table.board << shift
        landings = landings_of(centred)
        for _, fills, over, _ in paths.after_marker[marker][centred & paths.sight]:
            if fills & landings and table.squares.index(over - shift) >> 2 == side:
                return True
    return False


def is_over(table: Table) -> bool:
    """A die shows 6, or neither player has a legal dance."""
    if TOP_DIE in table.dice:
        return True
    band = table.cast.band
    if band is None or band.paths.may_stay[table.other_marker]:
        return False
    return not (
        _can_dance(table, band.paths, table.side, table.marker)
        or _can_dance(table, band.paths, 1 - table.side, table.other_marker)
    )


def final_turns(table: Table, band: Band) -> tuple[Dance, ...]:
    """The legal turns that end the round. Only those that touch a 5, or might freeze the table, are played."""
    dice, may_stay = table.dice, band.paths.may_stay
    may_freeze = not may_stay[table.other_marker]
    if TOP_DIE - 1 not in dice and not may_freeze:
        return ()
    final = []
    for move in turns(table, band):
        if isinstance(move, Dance):
            slot, _, marker, target = move._code
            touches_five = dice[slot] == TOP_DIE - 1 or (target is not None and dice[target] == TOP_DIE - 1)
            if (touches_five or (may_freeze and not may_stay[marker])) and is_over(dance(table, move)):
                final.append(move)
    return tuple(final)


def check_dance(table: Table, move: Dance) -> tuple[Band, Path, bytes]:
    """Judge the dance without its music. Gives its path, and all squares centred on the dancer."""
    cast, squares, board, dice, _, _, side, marker, _ = table
    slot, figure, _, _ = move._code
    band = cast.band
    if band is None:
        raise refuse.during_set_up(table)
    if TOP_DIE in dice:
        raise refuse.round_over(table)
    if slot >> 2 != side:
        raise IllegalMove(
            Reason.NOT_YOUR_APSARA, f"it is {COLORS[side]}'s turn, and {move.dancer} is not {COLORS[side]}"
        )
    paths = band.paths
    if figure not in paths.figures_after[marker]:
        raise refuse.not_on_wheel(table, move)

    shift = CENTRE - squares[slot]
    centred = board << shift
    around = squares.translate(SHIFTED[shift])
    path = paths.of_figure[figure][centred & paths.figure_sight[figure]]
    if path is None or around.index(path.over) >> 2 != side:
        raise refuse.nothing_to_leap(move, around, path)
    if path.travel and not path.fills & landings_of(centred):
        if path.fills & centred:
            raise refuse.blocked(move, around, path)
        raise refuse.splits_group(move, moved(squares, slot, around, path))
    return band, path, around


def moved(squares: bytes, slot: int, around: bytes, path: Path) -> bytes:
    """The squares after a dance, not settled yet."""
    after = bytearray(squares)
    after[slot] += path.travel
    for square in path.pushed:
        after[around.index(square)] += path.push
    return bytes(after)


def dance(table: Table, move: Dance) -> Table:
    band, path, around = check_dance(table, move)
    cast, squares, board, old_dice, turned, heard, side, _, other_marker = table
    slot, _, marker, target = move._code

    if path.travel:
        start = squares[slot]
        board ^= BIT[start] | path.fills >> CENTRE - start
        squares, board = settle(moved(squares, slot, around, path), board)
    elif marker == _SPIN and cast.cards[slot]:
        turned ^= 1 << slot
    dice = bytearray(old_dice)
    if marker != _REST:
        dice[slot] += 1

    effects = band.effects[slot] if dice[slot] < TOP_DIE else ()
    if target is None:
        if effects and not band.music_optional and 1 in (in_range := around.translate(path.in_range)):
            raise refuse.music_missing(move, in_range)
    elif move.effect in effects and path.in_range[around[target]]:
        play_music(dice, slot, target, move.effect)
        if (cast.face_down ^ heard) >> slot & 1:
            heard |= 1 << slot
            if cast.cards[slot] is None:
                cast = once_heard(cast, slot, move.effect)
    else:
        raise refuse.bad_music(move, dice[slot], band.effects[slot], around.translate(path.in_range))
    return new_table((cast, squares, board, bytes(dice), turned, heard, 1 - side, other_marker, marker))


def pass_turn(table: Table) -> Table:
    band = table.cast.band
    if band is None:
        raise refuse.during_set_up(table)
    if is_over(table):
        raise refuse.round_over(table)
    if _can_dance(table, band.paths, table.side, table.marker):
        raise IllegalMove(Reason.CANNOT_PASS, f"{COLORS[table.side]} has a legal dance, and so may not pass")
    return table._replace(side=1 - table.side, marker=table.other_marker, other_marker=table.marker)
