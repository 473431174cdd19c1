import pickle
import random
import tracemalloc
from collections import Counter
from itertools import islice

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import notation
from apsaras_core import Color, IllegalMove, View, new_round
from tests.support import strategies
from tests.support.cases import random_round
from tests.support.moves import every_move

late_states = strategies.reachable_states(fewest=6) | strategies.arbitrary_states()


def everything_observable(view):
    refusals = []
    for move in every_move(view)[::11]:
        try:
            view.play(move)
        except IllegalMove as error:
            refusals.append((error.code, str(error)))
    texts = notation.format_position(view), repr(view), notation.svg(view), notation.diagram(view)
    return view, hash(view), texts, view.legal_moves(), refusals, repr(view._table), len(pickle.dumps(view))


@given(strategies.states, strategies.sides, st.integers(0, 3000))
def test_states_that_differ_only_in_secrets_give_equal_views(state, side, skip):
    view = state.view(side)
    *_, other = islice(view.worlds(), skip + 1)
    assert everything_observable(other.view(side)) == everything_observable(view)


@given(late_states, strategies.sides)
def test_the_true_state_is_among_the_worlds_once(state, side):
    view = state.view(side)
    worlds = list(view.worlds())
    assert worlds.count(state) == 1
    assert len(set(worlds)) == len(worlds)
    for each in view.apsaras:
        assert set(view.candidates(each.name)) == {world.apsara(each.name).card for world in worlds}
    scores = [score for world in worlds for score in world.scores()]
    total = sum(view.scores().values())
    assert {s: ways * len(worlds) for s, ways in view.scores().items()} == {
        s: scores.count(s) * total for s in set(scores)
    }


@given(strategies.states, strategies.sides)
def test_viewing_and_playing_commute(state, side):
    view = state.view(side)
    for move in state.legal_moves():
        after, seen = state.play(move), move if state.mover is side else move.public()
        assert seen in view.legal_moves()
        assert view.play(seen).is_over == after.is_over
        assert notation.format_move(seen, state) == notation.format_move(seen, view)
        if not after.is_over:
            assert view.play(seen) == after.view(side)


@given(late_states, strategies.sides)
def test_a_views_moves_are_those_legal_in_some_world(state, side):
    view = state.view(side)
    worlds = list(islice(view.worlds(), 500))
    assume(len(worlds) < 500)
    moves = {move for world in worlds for move in world.legal_moves()}
    assert set(view.legal_moves()) == {move if state.mover is side else move.public() for move in moves}


def test_a_finished_round_hides_nothing():
    state = new_round(seed=1)
    while not state.is_over:
        state = state.play(state.legal_moves()[-1])
    assert any(each.face_down for each in state.apsaras)
    assert isinstance(state.view(None), View)
    assert state.view(None).apsaras == state.apsaras


def test_a_card_stays_hidden_even_when_only_one_fits():
    text = "R1=pipa:1 R2=ruan:1 R3=yaogu:1 R4=sheng:1 / B1=dizi:1 B2=(?+):1 B3=(?):1 B4=tongbo:1; blue; - / -"
    view = notation.parse_view(text)
    assert view.apsara("B2").card is None
    assert [card.name for card in view.candidates("B2")] == ["konghou"]
    assert [card.name for card in view.candidates("B3")] == ["paixiao", "paiban"]


def test_worlds_are_lazy():
    state = new_round(seed=1)
    for _ in range(4):
        state = state.play(state.legal_moves()[-1])
    view = state.view(None)  # four hidden cards and two hands: 1,451,520 worlds
    tracemalloc.start()
    first = next(view.worlds())
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert first.view(None) == view
    assert peak < 1_000_000


@pytest.mark.parametrize(("seed", "ply"), [(0, 6), (1, 7), (2, 8), (3, 12), (4, 14)])
def test_a_sample_is_any_world_with_equal_chance(seed, ply):
    view, rng = random_round(seed)[0][ply].view(Color.RED), random.Random(seed)
    worlds = set(view.worlds())
    drawn = Counter(view.sample(rng) for _ in range(60 * len(worlds)))
    assert set(drawn) == worlds
    # Chi-squared has the number of worlds, less one, as its mean, and twice that as its variance.
    assert (
        sum((count - 60) ** 2 / 60 for count in drawn.values()) < len(worlds) + 4 * (2 * len(worlds)) ** 0.5
    )


def test_a_sample_fits_an_onlookers_view_of_any_ply():
    for state in random_round(5)[0]:
        assert state.view(None).sample(random.Random(1)).view(None) == state.view(None)
