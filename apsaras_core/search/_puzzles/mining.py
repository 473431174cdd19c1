"""Finding sound puzzles in the positions of played rounds."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import islice

import attrs

from apsaras_core import Dance, Effect, Ending, Goal, Move, Position, Step, View

from .._engine.prover import Prover


@attrs.frozen
class Puzzle:
    """A sound puzzle: the position as the solver sees it, the goal, the main line and its themes."""

    view: View
    goal: Goal
    line: tuple[Move, ...]
    themes: tuple[str, ...]


def mine(positions: Iterable[Position], turns: int) -> Iterator[Puzzle]:
    """The sound puzzles of exactly `turns` turns among `positions`, each once, with the smallest margin.

    A position is passed over if the mover's own cards are unknown, or if there is only one legal move.
    """
    found: set[View] = set()
    for position in positions:
        goal = Goal(position.mover, turns)
        try:
            view = goal.solver_view(position)
        except ValueError:
            continue
        if view not in found and len(view.legal_moves()) > 1 and (puzzle := _puzzle(view, goal)):
            found.add(view)
            yield puzzle


def _keys(prover: Prover, view: View, turns: int) -> Iterator[Move]:
    return (move for move in view.legal_moves() if prover.holds(view.play(move), turns - 1))


def _puzzle(view: View, goal: Goal) -> Puzzle | None:
    for margin in range(1, 5):
        goal = attrs.evolve(goal, margin=margin)
        prover = Prover(goal)
        if any(prover.wins(view, turns) for turns in range(1, goal.turns)):
            continue
        keys = list(islice(_keys(prover, view, goal.turns), 2))
        if not keys:
            return None
        if len(keys) == 1:
            line = prover.main_line(view, keys[0], goal.turns)
            return Puzzle(view, goal, line, tuple(sorted(set(_themes(view, goal, line)))))
    return None


def _themes(view: View, goal: Goal, line: tuple[Move, ...]) -> Iterator[str]:
    if _needs_deduction(view, goal, line[0]):
        yield "deduction"
    for move in line:
        if view.mover is goal.color and isinstance(move, Dance):
            if move.step in (Step.LEAP, Step.SPIN, Step.REST):
                yield move.step.value
            if move.effect in (Effect.SWAP, Effect.MATCH):
                yield move.effect.value
            if len(view.preview(move).slides) > 1:
                yield "push"
        elif not isinstance(move, Dance):
            yield "pass"
        view = view.play(move)
    if any(each.color is goal.color and each.counts_as != each.die for each in view.apsaras):
        yield "lotus"
    if view.mover is goal.color:
        yield "forced-finish"
    outcome = next(view.worlds()).outcome
    if outcome and outcome.reason is Ending.NO_DANCE:
        yield "standstill"


def _needs_deduction(view: View, goal: Goal, key: Move) -> bool:
    """Whether seeing the hidden cards would, in some world, make another move work too."""
    if all(each.card for each in view.apsaras):
        return False
    prover = Prover(goal)
    for world in view.worlds():
        markers = {color: world.marker(color) for color in (goal.color, goal.color.opponent)}
        seen = View(world.apsaras, world.mover, markers, rules=world.rules)
        if any(move != key for move in _keys(prover, seen, goal.turns)):
            return True
    return False
