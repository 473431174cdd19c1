"""The search tree must have the same moves, endings and scores as the real game."""

import gc
import tracemalloc
from collections import Counter

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import notation
from apsaras_core import Color, Goal, search
from apsaras_core._board.tree import Scorer, finishing_moves, layout, scorer
from apsaras_core.search._engine import prover
from apsaras_core.search._engine.node import Node
from tests.support import strategies
from tests.support.cases import PUZZLE_POSITION
from tests.support.slow_goals import plain_keys


def shares(leads):
    """Convert weighted leads to each lead's probability."""
    weights = Counter()
    for lead, weight in leads:
        weights[lead] += weight
    return {lead: weight / weights.total() for lead, weight in weights.items()}


def check_keys(position, goal):
    worlds = list(position.view(goal.color).worlds())
    keys = tuple(plain_keys(worlds, goal, goal.turns))
    assert search.solve(position, goal).keys == keys
    return keys


@given(strategies.states, st.lists(st.integers(0, 999), min_size=8, max_size=8))
def test_the_tree_has_a_views_moves_ends_and_scores(state, numbers):
    assume(not state.in_set_up and not state.is_over)
    view = state.view(state.mover)
    color, node = view.mover, Node.root(view)
    leads = Scorer(node.tree.holdings, node.side).evaluator(shares)
    for number in numbers:
        children = node.children()
        assert (tuple(children), node.is_over) == (view.legal_moves(), view.is_over)
        assert leads(node.dice) == shares((score.lead(color), ways) for score, ways in view.scores().items())
        if view.is_over:
            return
        move = view.legal_moves()[number % len(children)]
        view, node = view.play(move), children[move]


@settings(max_examples=settings().max_examples // 2)
@given(strategies.arbitrary_states())
def test_every_ending_is_found_and_scored_as_by_the_plain_search(state):
    assume(not state.is_over)
    for margin in range(1, 5):
        check_keys(state, Goal(state.mover, 1, margin))
    check_keys(state, Goal(state.mover, 1, kind="survives"))


def test_a_standstill_is_an_ending():
    names = ["R1=pipa", "B1=dizi", "R2=ruan", "B2=sheng", "R3=yaogu", "B3=paiban", "R4=tongbo", "B4=konghou"]
    rows = " / ".join(
        ". " * row + f"{name}:{2 if name == 'R2=ruan' else 1}" for row, name in enumerate(names)
    )
    state = notation.parse_position(f"{rows}; red; rest / spin")
    assert check_keys(state, Goal(Color.RED, 1))
    root = Node.root(state)
    assert (
        tuple(turn.move for turn in root.tree.standstill_turns(root.layout, root.dice)) == state.final_moves()
    )
    for earlier in (state, notation.parse_position(f"{rows}; blue; rest / straight")):
        check_keys(earlier, Goal(earlier.mover, 2))
        check_keys(earlier, Goal(earlier.mover, 1, kind="survives"))


def test_a_long_search_keeps_no_more_layouts_than_its_limit(monkeypatch):
    monkeypatch.setattr(layout, "_MOST_LAYOUTS", 100)
    root = Node.root(notation.parse_view(PUZZLE_POSITION))

    def visit(node, depth):
        for child in list(node.children().values())[::3] if depth else ():
            visit(child, depth - 1)

    def live_layouts():
        gc.collect()
        return sum(isinstance(each, layout.Layout) for each in gc.get_objects())

    before = live_layouts()
    for _ in range(4):
        visit(root, 5)
    assert live_layouts() - before <= 100


@pytest.mark.slow
def test_a_search_with_smaller_caches_takes_less_memory_and_finds_the_same_keys(monkeypatch):
    view, goal = notation.parse_view(PUZZLE_POSITION), Goal(Color.BLUE, 4)

    def keys_and_memory():
        held = []

        def measure_at_the_end(done, total):
            if done == total:
                gc.collect()
                held.append(tracemalloc.get_traced_memory()[0])

        tracemalloc.start()
        keys = search.solve(view, goal, progress=measure_at_the_end).keys
        tracemalloc.stop()
        return keys, held[0]

    search.solve(view, goal)  # fills the tables that all searches share
    keys, roomy = keys_and_memory()
    monkeypatch.setattr(layout, "_MOST_LAYOUTS", 200)
    monkeypatch.setattr(prover, "_MOST_BOUNDS", 200)
    for module in (finishing_moves, scorer):
        monkeypatch.setattr(module, "MOST_CACHED", 200)
    same_keys, tight = keys_and_memory()
    assert (same_keys, tight < 0.85 * roomy) == (keys, True)
    assert check_keys(view, Goal(Color.BLUE, 2))
