"""Finding sound puzzles in the positions of played rounds."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence, Sized
from itertools import accumulate, islice
from typing import ClassVar

import attrs

from apsaras_core import Goal, Move, Position, View

from ..._game.goal import GoalKind
from ..._model.terms import HAND_SIZE
from .._engine.budget import Budget, Cancel, Progress, SearchStopped, proof_budget
from .._engine.goal_search import GoalSearch
from .._engine.node import Node
from .solver import graded, solution_of
from .themes import Theme

_MOST_TURNS_OF_LONGER_PUZZLE = 4


@attrs.frozen
class Puzzle:
    """A sound puzzle: the position as the solver sees it, the goal, the main line and its themes."""

    LOOKBACK: ClassVar[int] = 2 * (_MOST_TURNS_OF_LONGER_PUZZLE - 1)
    """`is_tail` needs only this many of the earlier positions, the latest ones."""

    view: View
    """The position as the solver sees it."""
    goal: Goal
    """What the solver must reach."""
    line: tuple[Move, ...]
    """The key, and best play after it."""
    themes: tuple[Theme, ...]
    """What that line is about."""
    difficulty: int | None = attrs.field(default=None, kw_only=True)
    """From 1 to 5."""
    duals: tuple[tuple[Move, ...], ...] = attrs.field(default=(), kw_only=True)
    """As in a Solution."""

    def is_tail(self, earlier: Sequence[Position], seconds: float | None = None) -> bool:
        """Whether this puzzle lies on the main line of a longer one. `earlier` has the round's positions before it.

        It tries longer puzzles of up to four turns, or of one more turn if this one has four or more. False if the
        search does not finish in `seconds`.
        """
        turns, budget = self.goal.turns, proof_budget(self.goal.turns + 1, seconds, None)
        extra_turns = range(1, min(len(earlier) // 2, max(1, _MOST_TURNS_OF_LONGER_PUZZLE - turns)) + 1)
        try:
            return any(
                _leads_to(self, earlier[-2 * n], earlier[1 - 2 * n], turns + n, budget) for n in extra_turns
            )
        except SearchStopped:
            return False


def mine(
    positions: Iterable[Position],
    turns: int,
    *,
    kind: GoalKind = "wins",
    seconds: float | None = None,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> Iterator[Puzzle]:
    """The sound puzzles of exactly `turns` turns among `positions`, each once, with the smallest margin.

    A position is skipped if the mover's own cards are unknown, if there is only one legal move, or if its
    search does not finish in `seconds`. `progress` counts positions, and a true `cancel()` ends the search.
    """
    total = len(positions) if isinstance(positions, Sized) else None
    found: set[View] = set()
    for done, position in enumerate(positions, 1):
        goal, budget = Goal(position.mover, turns, kind=kind), proof_budget(turns, seconds, cancel)
        try:
            puzzle = _puzzle(position, goal, budget)
            if puzzle and puzzle.view not in found:
                found.add(puzzle.view)
                yield puzzle
        except SearchStopped as stop:
            if stop.why == "cancelled":
                return
        if progress:
            progress(done, total)


def _leads_to(tail: Puzzle, start: Position, played: Position, turns: int, budget: Budget) -> bool:
    """Whether `start` is a puzzle of `turns` turns with `tail` on its main line.

    `played` is the position that followed `start` in the round.
    """
    goal = Goal(tail.goal.color, turns, kind=tail.goal.kind)
    key = next((move for move in start.legal_moves() if start.play(move) == played), None)
    if key is None or start.in_set_up or start.mover is not goal.color:
        return False
    # Usually the move that was played is not a key, which is quick to check.
    root = Node.root(goal.solver_view(start))
    puzzle = GoalSearch(root, goal, budget).proved_in(root.after(key), turns) and _puzzle(
        start, goal, budget, grade=False
    )
    return bool(puzzle and tail.view in accumulate(puzzle.line, View.play, initial=puzzle.view))


def _puzzle(position: Position, goal: Goal, budget: Budget, *, grade: bool = True) -> Puzzle | None:
    try:
        view = goal.solver_view(position)
    except ValueError:
        return None
    if len(view.legal_moves()) == 1:
        return None
    root = Node.root(view)
    for margin in range(1, HAND_SIZE + 1) if goal.kind == "wins" else [1]:
        goal = attrs.evolve(goal, margin=margin)
        goal_search = GoalSearch(root, goal, budget)
        if _is_shorter_puzzle(goal_search, goal):
            continue
        keys = list(islice(goal_search.keys(root, goal.turns), 2))
        if not keys:
            return None
        if len(keys) == 1:
            solution = solution_of(goal_search, goal, {keys[0]: goal.turns})
            solution = graded(solution, goal_search, view, goal) if grade else solution
            return Puzzle(
                view,
                goal,
                solution.line,
                solution.themes,
                difficulty=solution.difficulty,
                duals=solution.duals,
            )
    return None


def _is_shorter_puzzle(goal_search: GoalSearch, goal: Goal) -> bool:
    """Whether fewer turns already win or, for `survives`, already leave at most one key."""
    shorter = range(1, goal.turns)
    if goal.kind == "wins":
        return any(goal_search.can_succeed(goal_search.root, turns) for turns in shorter)
    return any(len(list(islice(goal_search.keys(goal_search.root, turns), 2))) < 2 for turns in shorter)
