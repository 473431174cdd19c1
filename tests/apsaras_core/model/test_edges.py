"""Edge cases of the value types: arithmetic, equality, copying and NumPy input."""

import pickle

import attrs
import numpy as np
import pytest

import notation
from apsaras_core import (
    Apsara,
    Card,
    Cell,
    Color,
    Direction,
    Goal,
    InvalidRules,
    Match,
    Placement,
    Rules,
    Score,
    new_round,
    search,
)
from tests.support.cases import CLEAN, random_round

(ROUND,) = notation.loads(CLEAN)


def test_cells_are_vectors():
    assert Cell(1, 1) + Direction.N.offset == (1, 1) + Direction.N.offset == Cell(1, 0)  # noqa: RUF005
    assert (Cell(3, 1) - (1, 2), 2 * Cell(1, -2)) == (Cell(2, -1), Cell(2, -4))


def test_evolve_copies_a_match_and_refuses_an_impossible_one():
    match = Match().after(Score(3, 1))
    assert attrs.evolve(match) == match != Match()
    with pytest.raises(ValueError, match="no match stands"):
        attrs.evolve(match, rounds=0)


def test_an_outcome_equals_its_score():
    outcome = ROUND.final.outcome
    assert (ROUND.score, hash(ROUND.score)) == (outcome, hash(outcome))
    assert outcome == Score(1, 1) != Score(1, 2) != outcome
    assert outcome != attrs.evolve(outcome, red_dice=())


def test_scores_can_be_pickled_and_are_a_fresh_copy():
    view = ROUND.states[20].view(None)
    scores = view.scores()
    assert pickle.loads(pickle.dumps(scores)) == scores
    scores.clear()
    assert view.scores()


def test_numpy_integers_are_integers():
    one, two = np.int64(1), np.uint8(2)
    card = Card("a", "raise", one, two)
    values = [
        (card, Card("a", "raise", 1, 2)),
        (Placement(card, np.array([1, 2])), Placement(card, (1, 2))),
        (Apsara("R1", card, (one, two), two), Apsara("R1", card, (1, 2), 2)),
        (Score(one, two), Score(1, 2)),
        (Rules(ranges={"spin": np.array([[1, 2]])}), Rules(ranges={"spin": [(1, 2)]})),
        (new_round(seed=one), new_round(seed=1)),
        (Goal("red", two, one), Goal("red", 2, 1)),
        tuple(search.bot("random", seed).choose(new_round(seed=1).view(Color.RED)) for seed in (one, 1)),
        (ROUND.annotated(one, mark="!").line, ROUND.annotated(1, mark="!").line),
    ]
    assert [repr(given) for given, _ in values] == [repr(plain) for _, plain in values]


@pytest.mark.parametrize("cell", [(1.0, 0), (0.5, 1), (1,), "ne", None])
def test_a_range_is_made_of_whole_cells(cell):
    with pytest.raises(InvalidRules, match="two whole numbers"):
        Rules(ranges={"spin": [cell]})


def test_a_position_has_a_short_repr():
    assert repr(ROUND.states[2].view(Color.RED)) == "<View, red to move: R1=sheng:1 B1=?:1>"
    assert max(len(repr(state)) for state in random_round(1)[0]) < 140
