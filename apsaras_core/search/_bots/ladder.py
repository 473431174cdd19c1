"""Three bots, and a round between two of them."""

from __future__ import annotations

import random
from collections.abc import Callable, Sequence
from fractions import Fraction

from apsaras_core import Color, Move, Placement, State, View

from .lookahead import best_move

_BUDGET = 12_000  # positions a move: the clock would make a seed's games differ from run to run


def _random(view: View, moves: Sequence[Move]) -> Move:
    return moves[0]


def _greedy(view: View, moves: Sequence[Move]) -> Move:
    def mean_lead(move: Move) -> Fraction:
        scores = view.play(move).scores()
        total = sum(score.lead(view.mover) * ways for score, ways in scores.items())
        return Fraction(total, sum(scores.values()))

    return max(moves, key=mean_lead)


def _strong(view: View, moves: Sequence[Move]) -> Move:
    if not view.in_set_up:
        return best_move(view, moves, _BUDGET)
    cells = view.cells.values()

    def promise(move: Move) -> tuple[bool, bool, int]:
        """Take a lotus that scores at once, hide what can be hidden, and stay where there is room to dance."""
        assert isinstance(move, Placement)
        x, y = move.cell
        neighbours = sum(max(abs(x - cell.x), abs(y - cell.y)) == 1 for cell in cells)
        return bool(move.card and move.card.lotus(move.turned) == 1), move.face_down, min(neighbours, 2)

    return max(moves, key=promise)


_STYLES: dict[str, Callable[[View, Sequence[Move]], Move]] = {
    "random": _random,
    "greedy": _greedy,
    "strong": _strong,
}
BOTS = tuple(_STYLES)


class Bot:
    """A player that sees only a View. Get one from `bot`."""

    def __init__(self, name: str, seed: int | str | None = None) -> None:
        if name not in _STYLES:
            raise ValueError(f"there is no bot named {name!r}: choose from {', '.join(BOTS)}")
        self.name = name
        self._chance = random.Random(seed)

    def choose(self, view: View) -> Move:
        """A legal move for the mover. Raises TypeError for a State, and ValueError if the round is over."""
        if not isinstance(view, View):
            raise TypeError("a bot gets a View, never a State: pass state.view(state.mover)")
        view = view.view(view.mover)
        # Each style takes the first of equally good moves. Of Random, only random() is the same on every Python.
        moves = sorted(view.legal_moves(), key=lambda _: self._chance.random())
        if not moves:
            raise ValueError("the round is over, so there is no move to choose")
        return _STYLES[self.name](view, moves)


def bot(name: str, seed: int | str | None = None) -> Bot:
    """`random`, `greedy` (the best score if the round ended now) or `strong` (looks ahead).

    Two bots with one name and seed, shown the same views, choose the same moves. Raises ValueError for
    another name.
    """
    return Bot(name, seed)


def play_round(start: State, red: Bot, blue: Bot, *, max_plies: int = 300) -> tuple[Move, ...]:
    """The moves of a round between two bots. A round can go on for ever, so it stops at `max_plies`."""
    players = {Color.RED: red, Color.BLUE: blue}
    state, moves = start, list[Move]()
    while not state.is_over and len(moves) < max_plies:
        moves.append(players[state.mover].choose(state.view(state.mover)))
        state = state.play(moves[-1])
    return tuple(moves)
