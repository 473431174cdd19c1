"""Every move that can be spelled, legal or not."""

from functools import lru_cache
from itertools import product

from apsaras_core import Dance, Effect, Pass, Placement
from tests.support import slow_rules

NAMES = [f"{side}{number}" for side in "RB" for number in "1234"]
EVERY_DANCE = [
    Dance(dancer, step, direction, *music)
    for dancer in NAMES
    for step, directions in slow_rules.DIRECTIONS.items()
    for direction in directions
    for music in [(None, None), *product(NAMES, Effect)]
]


@lru_cache(maxsize=256)
def _placements(rules, cell):
    return [Placement(*parts) for parts in product(rules.deck, [cell], [False, True], [False, True])]


def nearly_legal_moves(state):
    """The legal moves, and those that differ from one in a single choice. Far fewer than `every_move`."""
    legal = slow_rules.legal_moves(state)
    steps = {(move.dancer, move.step, move.direction) for move in legal if isinstance(move, Dance)}
    cells = {move.cell for move in legal if isinstance(move, Placement)}
    card = next(iter(state.hand(state.mover)), None)
    return [
        move
        for move in every_move(state)
        if isinstance(move, Pass)
        or (
            isinstance(move, Dance) and (not move.target or (move.dancer, move.step, move.direction) in steps)
        )
        or (isinstance(move, Placement) and (move.cell in cells or move.card == card or not cells))
    ]


def every_move(state):
    """All that can be spelled. Of the phase that the state is not in, a sample is enough."""
    cells = product(range(-2, max([0, *(x for x, _ in state.cells.values())]) + 3), range(-2, 10))
    return [
        Pass(),
        *(
            move
            for cell in (cells if state.in_set_up else [(0, -1)])
            for move in _placements(state.rules, cell)
        ),
        *EVERY_DANCE[:: 97 if state.in_set_up else 1],
    ]
