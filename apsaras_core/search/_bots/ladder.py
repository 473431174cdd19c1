"""The bots, from the weakest to the strongest, and a round between two players."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Literal, Protocol, get_args, runtime_checkable

from apsaras_core import Color, Move, Placement, Refusal, Score, State, View

from ..._messages import phrase
from ..._model.terms import MOST_FACE_DOWN, as_int
from ..._rules.group import neighbours
from .._engine.budget import Budget
from .._engine.evaluation import mean_lead
from .._engine.movers_view import movers_view
from .lookahead import best_move
from .master import Master, left_to_hide

BotName = Literal["random", "beginner", "casual", "greedy", "careful", "skilled", "strong", "master"]
"""For type checkers: a bot's name."""
BOTS: tuple[BotName, ...] = get_args(BotName)
"""The bots' names, from the weakest to the strongest."""

# A strategy gets the legal moves shuffled, and breaks ties by taking the first.
_Strategy = Callable[[View, Sequence[Move], Budget], Move]


def _random(view: View, moves: Sequence[Move], budget: Budget) -> Move:
    return moves[0]


def _pips_only(view: View, moves: Sequence[Move], budget: Budget) -> Move:
    """Maximise the lead on the dice as they show, ignoring the lotus rule."""

    def lead(move: Move) -> int:
        dice = list(view.play(move).dice.values())
        return Score.from_dice(dice[:4], dice[4:]).lead(view.mover)

    return moves[0] if view.in_set_up else max(moves, key=lead)


def _greedy(view: View, moves: Sequence[Move], budget: Budget) -> Move:
    return max(moves, key=partial(mean_lead, view))


def _among_first(count: int, strategy: _Strategy, view: View, moves: Sequence[Move], budget: Budget) -> Move:
    """Apply `strategy` to only the first `count` moves, like a player who overlooks the rest."""
    return strategy(view, moves[:count], budget)


def _looking_ahead(positions: int, view: View, moves: Sequence[Move], budget: Budget) -> Move:
    """Search `positions` positions. Unlike a time limit, that gives a seed the same games in every run."""
    if not view.in_set_up:
        return best_move(view, moves, budget.limit_positions(positions))
    cells = view.cells.values()

    def priority(move: Move) -> tuple[bool, bool, int]:
        """Prefer a lotus that scores at once, then placing face down, then a cell with two or more neighbours."""
        assert isinstance(move, Placement)
        beside = len(neighbours(move.cell).intersection(cells))
        return bool(move.card and move.card.lotus(move.turned) == 1), move.face_down, min(beside, 2)

    return max(moves, key=priority)


def _hiding_exactly(count: int, view: View, moves: list[Move]) -> list[Move]:
    """The placements after which the mover can still end set-up with `count` cards face down; all, if none can."""
    to_hide = left_to_hide(view, count)
    later = len(view.hand(view.mover)) - 1
    return [
        move for move in moves if isinstance(move, Placement) and 0 <= to_hide - move.face_down <= later
    ] or moves


_STRATEGIES: dict[BotName, _Strategy] = {
    "random": _random,
    "beginner": partial(_among_first, 6, _pips_only),
    "casual": partial(_among_first, 6, _greedy),
    "greedy": _greedy,
    "careful": partial(_looking_ahead, 100),
    "skilled": partial(_looking_ahead, 1_000),
    "strong": partial(_looking_ahead, 12_000),
}


@runtime_checkable
class Player(Protocol):
    """A player for `play_round`: a bot, or an object of your own."""

    def choose(self, view: View, /) -> Move:
        """A legal move, given what the mover knows."""
        ...


class Bot:
    """A player that sees only a View. Get one from `bot`."""

    def __init__(self, name: BotName, seed: int | str | None = None, *, hide: int | None = None) -> None:
        if name not in BOTS:
            raise ValueError(f"there is no bot named {name!r}: choose from {', '.join(BOTS)}")
        if hide not in (None, *range(MOST_FACE_DOWN + 1)):
            raise ValueError(f"a player lays 0 to {MOST_FACE_DOWN} cards face down, not {hide!r}")
        self.name: BotName = name
        """One of BOTS."""
        self._hide = hide
        self._strategy = Master() if name == "master" else _STRATEGIES[name]
        self._rng = Random(as_int(seed))

    def choose(self, view: View, *, seconds: float | None = None) -> Move:
        """A legal move for the mover.

        After `seconds`, a bot that is still searching takes its best move so far, which a seed does not fix.
        Raises TypeError for a State, and ValueError if the round is over or the mover's own cards are unknown.
        """
        if not isinstance(view, View):
            raise TypeError("a bot gets a View, never a State: pass state.view(state.mover)")
        if view.is_over:
            raise Refusal(phrase("round-over.no-choice"))
        view = movers_view(view)
        # Shuffle with random(), the only method of Random that is the same on every Python version.
        moves = sorted(view.legal_moves(), key=lambda _: self._rng.random())
        if view.in_set_up and self._hide is not None:
            moves = _hiding_exactly(self._hide, view, moves)
        return self._strategy(view, moves, Budget().limit(seconds))


def bot(name: BotName, seed: int | str | None = None, *, hide: int | None = None) -> Bot:
    """The bot of that name. `BOTS` has the names, from the weakest to the strongest.

    Two bots with one name and seed, shown the same views, choose the same moves. With `hide`, a bot lays
    exactly that many cards face down. Raises ValueError for another name, or unless `hide` is from 0 to 2.
    """
    return Bot(name, seed, hide=hide)


def play_round(start: State, red: Player, blue: Player, *, max_plies: int = 300) -> tuple[Move, ...]:
    """The moves of a round between two players. A round can go on for ever, so it stops at `max_plies`.

    Raises IllegalMove if a player chooses one.
    """
    players = {Color.RED: red, Color.BLUE: blue}
    state, moves = start, list[Move]()
    while not state.is_over and len(moves) < max_plies:
        moves.append(players[state.mover].choose(state.view(state.mover)))
        state = state.play(moves[-1])
    return tuple(moves)
