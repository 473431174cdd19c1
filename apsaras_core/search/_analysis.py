"""Every move of a position, with what can be proved about it and what can only be estimated."""

from __future__ import annotations

from collections.abc import Iterator

import attrs

from apsaras_core import Goal, Move, Position, Refusal, View

from .._messages import phrase
from .._model.terms import as_int
from ._engine.belief import Belief
from ._engine.budget import Budget, Cancel, Progress, SearchStopped, StopReason
from ._engine.chance import CALIBRATED_CONTEMPT, chance_of
from ._engine.estimator import MAX_DEPTH, Estimator
from ._engine.goal_search import GoalSearch
from ._engine.movers_view import movers_view
from ._engine.node import Node

_DEFAULT_POSITIONS = 300_000


@attrs.frozen(kw_only=True)
class Candidate:
    """A legal move. `wins_in` and `unsafe_in` are proved, within the analysis' `turns`; the rest is estimated."""

    move: Move
    """The move itself."""
    chance: float
    """The mover's expected share of the round after it, from 0 to 1. A draw is half."""
    line: tuple[Move, ...]
    """The move and the play expected after it. For a proved win, it runs to the end of the round."""
    wins_in: int | None = None
    """The fewest turns N for which it is a key of `wins in N`."""
    unsafe_in: int | None = None
    """The fewest turns N for which it is not a key of `survives N`. Failing in a single world is enough."""


@attrs.frozen(kw_only=True)
class Analysis:
    """The `candidates`, best first: proved wins from the quickest, then the other moves by `chance`."""

    candidates: tuple[Candidate, ...]
    depth: int
    """How many plies ahead all estimates look."""
    turns: int
    """How many of the mover's turns ahead all proofs look."""
    positions: int
    """How many positions were visited."""
    stopped: StopReason | None
    """The limit that ended the search: `time`, `positions` or `cancelled`. None if it reached its depth."""

    @property
    def best(self) -> Candidate:
        """The first of the `candidates`."""
        return self.candidates[0]


def analyse(
    view: Position,
    *,
    seconds: float | None = None,
    depth: int | None = None,
    positions: int | None = None,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> Analysis:
    """Analyse every legal move from the mover's view, by iterative deepening, until any limit is reached.

    Without a limit, it visits 300,000 positions. The first ply is always searched, and unless `seconds` or
    `cancel` stop it, the same call gives the same answer. `progress` counts plies. Raises ValueError during
    set-up, after the round, if the mover's own cards are unknown, and for a depth below 1.
    """
    if depth is not None and (type(as_int(depth)) is not int or depth < 1):
        raise ValueError(f"a depth is a whole number, 1 or more, not {depth!r}")
    if view.in_set_up or view.is_over:
        raise Refusal(phrase("nothing-to-analyse"))
    view = movers_view(view)
    if seconds is None and depth is None and positions is None:
        positions = _DEFAULT_POSITIONS
    budget, max_depth = Budget(), min(depth or MAX_DEPTH, MAX_DEPTH)
    deepening = _deepening(view, budget)
    candidates, reached, stopped = next(deepening), 1, None
    budget.limit(seconds, positions, cancel)
    try:
        while True:
            if progress:
                progress(reached, depth and max_depth)
            if reached == max_depth:
                break
            candidates, reached = next(deepening), reached + 1
    except SearchStopped as stop:
        stopped = stop.why
    best_first = sorted(candidates, key=lambda each: (each.wins_in or MAX_DEPTH, -each.chance))
    return Analysis(
        candidates=tuple(best_first),
        depth=reached,
        turns=(reached + 1) // 2,
        positions=budget.positions,
        stopped=stopped,
    )


def _deepening(view: View, budget: Budget) -> Iterator[list[Candidate]]:
    """Yield the candidates for depth 1, then 2, and so on."""
    root, goal = Node.root(view), Goal(view.mover, 1)
    estimator, children = (
        Estimator(root, budget, Belief.prior(view), contempt=CALIBRATED_CONTEMPT),
        root.children(),
    )
    winning, surviving = (
        GoalSearch(root, goal, budget),
        GoalSearch(root, attrs.evolve(goal, kind="survives"), budget),
    )
    won: dict[Move, Candidate] = {}
    unsafe_in: dict[Move, int] = {}
    for depth in range(1, MAX_DEPTH + 1):
        turns, estimated = (depth + 1) // 2, []
        for move, after in children.items():
            if move not in won and winning.move_succeeds(after, turns):
                won[move] = Candidate(
                    move=move, chance=1.0, line=winning.played_out((move,), turns), wins_in=turns
                )
            if move in won:
                continue
            if move not in unsafe_in and not surviving.move_succeeds(after, turns):
                unsafe_in[move] = turns
            chance = chance_of(estimator.value(after, depth), view, ends_round=after.is_over)
            line = move, *estimator.line(after, depth - 1)
            estimated.append(Candidate(move=move, chance=chance, line=line, unsafe_in=unsafe_in.get(move)))
        yield [*won.values(), *estimated]
