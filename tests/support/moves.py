"""Every move that can be spelled, legal or not."""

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


def every_move(state):
    """All that can be spelled. Of the phase that the state is not in, a sample is enough."""
    cells = product(range(-2, max([0, *(x for x, _ in state.cells.values())]) + 3), range(-2, 10))
    placements = product(
        state.rules.deck, cells if state.in_set_up else [(0, -1)], [False, True], [False, True]
    )
    return [
        Pass(),
        *(Placement(*parts) for parts in placements),
        *EVERY_DANCE[:: 97 if state.in_set_up else 1],
    ]
