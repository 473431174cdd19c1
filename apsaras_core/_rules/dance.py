"""The dance: the wheel, the five steps, and the one group."""

from __future__ import annotations

from collections.abc import Iterator

import attrs

from .._messages import phrase
from .._model.errors import IllegalMove, Reason, illegal
from .._model.moves import Dance
from .._model.ruleset import Rules
from .._model.table import Cells, Table
from .._model.terms import FARTHEST, MOTIONS, NAMES_OF, Cell, Color, Step
from .group import groups


def check_wheel(table: Table, move: Dance) -> None:
    """A player's first step is free. After that, an arrow must lead to it from their marker."""
    color = Color.of_apsara(move.dancer)
    marker = table.markers[color]
    allowed = table.rules.steps_after(marker)
    if move.step not in allowed:
        raise illegal(Reason.NOT_ON_WHEEL, color=color, marker=marker, allowed=allowed, step=move.step)


def stepped(table: Table, move: Dance) -> Table:
    """The dancer takes her step, with any push."""
    turned = table.turned
    if rotates_card(move.step) and table.holdings.cards[move.dancer]:
        turned ^= {move.dancer}
    return attrs.evolve(table, cells={**table.cells, **slides(table.cells, move, table.rules)}, turned=turned)


def rotates_card(step: Step) -> bool:
    return step is Step.SPIN


def step_length(step: Step) -> int:
    """How many cells a step with a direction takes the dancer."""
    return 2 if step is Step.LEAP else 1


def may_leap_over(dancer: str, other: str) -> bool:
    return Color.of_apsara(other) is Color.of_apsara(dancer)


def most_pushed(step: Step, rules: Rules) -> int:
    """How many cards in a row a step can push."""
    if step is Step.LEAP and rules.leap == "clear":
        return 0
    return FARTHEST if rules.push == "chain" else 1


def gap_needed(start: Cell, way: Cell, rules: Rules) -> tuple[Cell, ...]:
    """Two cells that stop a card from moving one cell from `start`, if both hold a card. Empty if there are none."""
    if rules.diagonal == "between" or 0 in way:
        return ()
    return start + Cell(way.x, 0), start + Cell(0, way.y)


def slides(cells: Cells, move: Dance, rules: Rules) -> dict[str, Cell]:
    """Where the dancer goes, if she leaves her cell, and where each card goes that she pushes."""
    if move.direction is None:
        return {}
    dancer, way = move.dancer, move.direction.offset
    lying_on = {cell: name for name, cell in cells.items()}

    if move.step is Step.LEAP:
        over = lying_on.get(cells[dancer] + way)
        if over is None:
            raise illegal(Reason.NOTHING_TO_LEAP, "empty", dancer=dancer, direction=move.direction)
        if not may_leap_over(dancer, over):
            raise illegal(Reason.NOTHING_TO_LEAP, "opponent", dancer=dancer, apsara=over)

    landing = ahead = cells[dancer] + way * step_length(move.step)
    pushed: list[str] = []
    while ahead in lying_on and len(pushed) < most_pushed(move.step, rules):
        pushed.append(lying_on[ahead])
        ahead += way
    if ahead in lying_on and pushed:
        raise illegal(Reason.BLOCKED, "push", dancer=dancer, pushed=pushed[0], blocker=lying_on[ahead])
    if ahead in lying_on:
        raise illegal(Reason.BLOCKED, "landing", dancer=dancer, blocker=lying_on[ahead])
    for name in pushed if move.step is Step.LEAP else [dancer, *pushed]:
        gap = gap_needed(cells[name], way, rules)
        if gap and all(cell in lying_on for cell in gap):
            case = "between" if name == dancer else "push-between"
            sides = sorted(lying_on[cell] for cell in gap)
            raise illegal(Reason.BLOCKED, case, dancer=dancer, apsara=name, sides=sides)
    return {dancer: landing} | {name: cells[name] + way for name in pushed}


def check_one_group(table: Table, move: Dance) -> None:
    """After the step, the eight cards must be one group of neighbours."""
    cells, dancer = table.cells, move.dancer
    main = max(groups(cells.values()), key=lambda group: (len(group), cells[dancer] in group))
    stranded: list[object] = [name for name, cell in cells.items() if cell not in main and name != dancer]
    if cells[dancer] not in main:
        stranded.insert(0, phrase("term.itself", value=dancer))
    if stranded:
        raise illegal(Reason.SPLITS_GROUP, dancer=dancer, stranded=stranded)


def die_after(step: Step, die: int) -> int:
    """The dancer's die goes up by 1, unless she rested."""
    return die if step is Step.REST else die + 1


def perform_dance(table: Table, move: Dance) -> Table:
    """The wheel, the step, one group, the die."""
    check_wheel(table, move)
    table = stepped(table, move)
    check_one_group(table, move)
    return attrs.evolve(
        table, dice={**table.dice, move.dancer: die_after(move.step, table.dice[move.dancer])}
    )


def legal_dances(table: Table, color: Color) -> Iterator[Dance]:
    """The dances open to a player, without their music."""
    steps = table.rules.steps_after(table.markers[color])
    for move in (
        Dance(name, *motion) for motion in MOTIONS if motion[0] in steps for name in NAMES_OF[color]
    ):
        try:
            perform_dance(table, move)
        except IllegalMove:
            continue
        yield move
