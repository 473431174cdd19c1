"""The sentences of illegal turns. `_turn` decides; these are only built once it has."""

from __future__ import annotations

from ._model.errors import IllegalMove, Reason
from ._board.grid import CELLS, groups
from ._model.moves import Dance
from ._board.paths import Path
from ._board.packed import Table
from ._model.terms import COLORS, MARKERS, NAMES, TOP_DIE, Effect, Step, listed


def reached(in_range: bytes) -> tuple[str, ...]:
    return tuple(name for name, hears in zip(NAMES, in_range, strict=True) if hears)


def round_over(table: Table) -> IllegalMove:
    why = f"{NAMES[table.dice.index(TOP_DIE)]} shows a 6" if TOP_DIE in table.dice else "nobody can dance"
    return IllegalMove(Reason.ROUND_OVER, f"the round is over: {why}")


def during_set_up(table: Table) -> IllegalMove:
    return IllegalMove(Reason.SET_UP_NOT_OVER, f"set-up is not over: {COLORS[table.side]} must place a card")


def not_on_wheel(table: Table, move: Dance) -> IllegalMove:
    last = MARKERS[table.marker]
    allowed = listed(table.cast.rules.steps_after(last), "or")
    return IllegalMove(
        Reason.NOT_ON_WHEEL, f"after {last} the wheel allows {COLORS[table.side]} {allowed}, not {move.step}"
    )


def nothing_to_leap(move: Dance, around: bytes, path: Path | None) -> IllegalMove:
    found = f"{NAMES[around.index(path.over)]} is not one" if path else "that cell is empty"
    return IllegalMove(
        Reason.NOTHING_TO_LEAP, f"{move.dancer} can only leap over a card of its own colour, and {found}"
    )


def blocked(move: Dance, around: bytes, path: Path) -> IllegalMove:
    blocker = NAMES[around.index(path.fills.bit_length() - 1)]
    if not path.pushed:
        return IllegalMove(Reason.BLOCKED, f"{move.dancer} cannot land: {blocker} lies on that cell")
    pushed = NAMES[around.index(path.pushed[0])]
    return IllegalMove(Reason.BLOCKED, f"{move.dancer} cannot push {pushed}: {blocker} lies behind it")


def splits_group(move: Dance, squares: bytes) -> IllegalMove:
    cells = {name: CELLS[square] for name, square in zip(NAMES, squares, strict=True)}
    main = max(groups(cells.values()), key=lambda group: (len(group), cells[move.dancer] in group))
    stranded = [name for name, cell in cells.items() if cell not in main and name != move.dancer]
    if cells[move.dancer] not in main:
        stranded.insert(0, "itself")
    return IllegalMove(Reason.SPLITS_GROUP, f"{move.dancer} would cut {listed(stranded)} off from the group")


def music_missing(move: Dance, in_range: bytes) -> IllegalMove:
    targets = listed(reached(in_range), "or")
    return IllegalMove(Reason.MUSIC_MISSING, f"{move.dancer} must play music after the dance, on {targets}")


def bad_music(move: Dance, die: int, effects: tuple[Effect, ...], in_range: bytes) -> IllegalMove:
    dancer, targets = move.dancer, reached(in_range)
    if die == TOP_DIE:
        return IllegalMove(
            Reason.MUSIC_AFTER_SIX, f"the dance takes {dancer} to 6 and ends the round, so no music follows"
        )
    if not effects:
        return IllegalMove(Reason.SILENT, f"{dancer} lies face down, and under these rules plays no music")
    if move.target not in targets:
        step = move.step if move.step in (Step.SPIN, Step.LEAP, Step.REST) else f"{move.step} step"
        whom = "itself" if move.target == dancer else move.target
        rest = f"only {listed(targets)}" if targets else "nobody"
        return IllegalMove(
            Reason.OUT_OF_RANGE, f"{dancer} cannot play on {whom}: after this {step} its music reaches {rest}"
        )
    assert move.effect is not None
    own = listed((f"{effect} ({effect.sign})" for effect in effects), "or")
    return IllegalMove(
        Reason.WRONG_EFFECT, f"{dancer}'s effect is {own}, not {move.effect} ({move.effect.sign})"
    )
