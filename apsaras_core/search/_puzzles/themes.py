"""Detecting a puzzle's themes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from itertools import product

import attrs

from apsaras_core import Color, Dance, Effect, Ending, Goal, Move, State, Step, View

from ..._board.tree import WorldWeights
from ..._model.table import Holdings
from ..._model.terms import StrEnum
from ..._rules import secrets
from .._engine.goal_search import GoalSearch
from .._engine.node import Node


class Theme(StrEnum):
    """What a puzzle is about. The values are the words of a Themes tag; `notation.word` names one for a reader."""

    DEDUCTION = "deduction"
    UNCERTAINTY = "uncertainty"
    LOTUS = "lotus"
    WHEEL = "wheel"
    LEAP = "leap"
    SPIN = "spin"
    REST = "rest"
    PUSH = "push"
    SWAP = "swap"
    MATCH = "match"
    PASS = "pass"
    FORCED_FINISH = "forced-finish"
    STANDSTILL = "standstill"


def themes_of(
    goal_search: GoalSearch, start: View, goal: Goal, line: tuple[Move, ...], *, is_only_key: bool
) -> tuple[Theme, ...]:
    themes = set(_themes_of_line(start, goal, line))
    key = line[0]
    if _sets_a_lotus(start, key):
        themes.add(Theme.LOTUS)
    if _depends_on_the_step(goal_search, start, goal, key):
        themes.add(Theme.WHEEL)
    if not all(each.card for each in start.apsaras):
        if not GoalSearch(goal_search.root, goal, goal_search.budget, _any_lotus).proved_in(
            goal_search.root.after(key), goal.turns
        ):
            themes.add(Theme.DEDUCTION)
        if is_only_key and _has_more_keys_if_seen(goal_search, start, goal, key):
            themes.add(Theme.UNCERTAINTY)
    return tuple(sorted(themes))


def _themes_of_line(view: View, goal: Goal, line: tuple[Move, ...]) -> Iterator[Theme]:
    for move in line:
        if not isinstance(move, Dance):
            yield Theme.PASS
        elif view.mover is goal.color:
            if move.step in (Step.LEAP, Step.SPIN, Step.REST):
                yield Theme(move.step.value)
            if move.effect in (Effect.SWAP, Effect.MATCH):
                yield Theme(move.effect.value)
            if len(view.preview(move).slides) > 1:
                yield Theme.PUSH
        view = view.play(move)
    if view.is_over and view.mover is goal.color:
        yield Theme.FORCED_FINISH
    outcome = next(view.worlds()).outcome
    if outcome and outcome.reason is Ending.NO_DANCE:
        yield Theme.STANDSTILL


def _sets_a_lotus(start: View, key: Move) -> bool:
    """Whether the key leaves the solver with more dice on their lotus counts."""

    def lotuses(view: View) -> int:
        return sum(each.color is start.mover and each.is_lotus_six for each in view.apsaras)

    return lotuses(start.play(key)) > lotuses(start)


def _depends_on_the_step(goal_search: GoalSearch, start: View, goal: Goal, key: Move) -> bool:
    """Whether a move that does the same to the dice, but by another step, fails."""
    after = start.play(key)
    if after.is_over or goal.turns == 1 or not isinstance(key, Dance):
        return False
    rivals = [move for move in start.legal_moves() if isinstance(move, Dance) and move.step is not key.step]
    return any(
        start.play(move).dice == after.dice
        and not goal_search.proved_in(goal_search.root.after(move), goal.turns)
        for move in rivals
    )


def _any_lotus(holdings: Holdings) -> WorldWeights:
    """As if each end of each hidden card could show any lotus count that the deck has."""
    counts = {card.lotus(turned) for card in holdings.rules.deck for turned in (False, True)}
    # Only the count on top is scored, so both ends of a card can have the same count.
    return dict.fromkeys(
        product([(count, count) for count in counts], repeat=len(secrets.unknown(holdings))), 1
    )


def _has_more_keys_if_seen(goal_search: GoalSearch, start: View, goal: Goal, key: Move) -> bool:
    """Whether seeing the hidden cards would, in some world, make another move work too.

    Worlds whose hidden cards have the same effects share one optimistic search. Nearly all moves fail even
    there, and so fail in each of those worlds. Only the rest are searched world by world.
    """
    hidden = [each.name for each in start.apsaras if not each.card]
    by_effects: defaultdict[tuple[Effect | None, ...], list[State]] = defaultdict(list)
    for world in start.worlds():
        by_effects[tuple(world.apsara(name).effect for name in hidden)].append(world)
    roots = [
        Node.root(_as_if_heard(start, dict(zip(hidden, effects, strict=True)))) for effects in by_effects
    ]
    optimistic_searches = [GoalSearch(root, goal, goal_search.budget, optimistic=True) for root in roots]
    # A quicker win is a key too, and far cheaper to find.
    for turns in range(1, goal.turns + 1) if goal.kind == "wins" else [goal.turns]:
        for optimistic, worlds in zip(optimistic_searches, by_effects.values(), strict=True):
            candidates = (move for move in optimistic.keys(optimistic.root, turns) if move != key)
            for move, seen in ((move, Node.root(world)) for move in candidates for world in worlds):
                if GoalSearch(seen, goal, goal_search.budget).proved_in(seen.after(move), turns):
                    return True
    return False


def _as_if_heard(view: View, effects: dict[str, Effect | None]) -> View:
    apsaras = [
        attrs.evolve(each, heard=True, effect=effects[each.name]) if each.name in effects else each
        for each in view.apsaras
    ]
    return View(apsaras, view.mover, {color: view.marker(color) for color in Color}, rules=view.rules)
