from itertools import product

import pytest

import notation
from apsaras_core import Apsara, Card, Color, Goal, Rules, View, search
from tests.apsaras_core.search.test_solver import IN_TWO, PUZZLE
from tests.support.cases import ROOT, random_round

ROUNDS = notation.loads((ROOT / "examples" / "games" / "rounds.aps").read_bytes())
POSITIONS = [state for record in ROUNDS for state in record.states[-7:]]


@pytest.mark.parametrize(("kind", "turns"), list(product(["wins", "survives"], [1, 2])))
@pytest.mark.slow
def test_what_is_mined_is_sound_and_graded_as_by_solve(kind, turns):
    positions = POSITIONS + [state for seed in range(12) for state in random_round(seed)[0][-6:]]
    puzzles = list(search.mine(positions, turns, kind=kind))
    assert puzzles
    for puzzle in puzzles:
        solution = search.solve(puzzle.view, puzzle.goal, line=puzzle.line, grade=True)
        assert (solution.sound, puzzle.goal.kind, puzzle.goal.turns) == (True, kind, turns)
        assert (solution.themes, solution.difficulty, solution.duals) == (
            puzzle.themes,
            puzzle.difficulty,
            puzzle.duals,
        )
        assert set(puzzle.themes) <= set(search.Theme)


def test_is_tail_recognises_the_end_of_a_longer_puzzle():
    tails = 0
    for longer in search.mine(POSITIONS, 2):
        states = notation.Record(longer.view, longer.line).states
        for tail in search.mine(states[2:3], 1):
            tails += 1
            assert tail.is_tail(states[:2])
            assert not tail.is_tail([])
            assert not tail.is_tail(states[:2], seconds=0)
    assert tails
    found = [(record, index) for record in ROUNDS for index in range(-4, -1)]
    assert not all(
        puzzle.is_tail(record.states[:index])
        for record, index in found
        for puzzle in search.mine([record.states[index]], 1)
    )


def test_progress_time_and_cancelling():
    reports = []
    assert len(list(search.mine([PUZZLE] * 2, 2, progress=lambda *step: reports.append(step)))) == 1
    assert reports == [(1, 2), (2, 2)]
    assert list(search.mine([PUZZLE], 2, seconds=0)) == []
    positions = iter([PUZZLE] * 3)
    assert (list(search.mine(positions, 2, cancel=lambda: True)), len(list(positions))) == ([], 2)


def with_cards(view, cards):
    """The position with other cards in the place of the hidden ones, and face up."""
    apsaras = [
        Apsara(each.name, cards[each.name], each.cell, each.die) if each.name in cards else each
        for each in view.apsaras
    ]
    deck = [each.card for each in apsaras] + [Card("spare", "raise", 1, 1)]
    return View(apsaras, view.mover, {color: view.marker(color) for color in Color}, rules=Rules(deck=deck))


@pytest.mark.slow
def test_deduction_means_that_the_key_fails_for_a_lotus_count_which_no_hidden_card_has():
    found = set()
    for puzzle in search.mine([state for seed in range(60) for state in random_round(seed)[0][-6:]], 1):
        hidden, fails = [each for each in puzzle.view.apsaras if not each.card], False
        for counts in product(range(2, 6), repeat=len(hidden)):
            cards = {
                each.name: Card("x" * number, each.effect or "raise", count, count)
                for number, (each, count) in enumerate(zip(hidden, counts, strict=True), 1)
            }
            view = with_cards(puzzle.view, cards)
            fails |= not search.judge(view, puzzle.goal, puzzle.line[0]).meets_goal
        assert ("deduction" in puzzle.themes) == fails
        found.add(fails)
    assert found == {True, False}


def test_the_themes_and_difficulty_of_the_docs_puzzle():
    solution = search.solve(PUZZLE, IN_TWO, grade=True)
    assert (solution.themes, solution.difficulty) == (("spin", "uncertainty"), 2)
    assert search.solve(PUZZLE, Goal(Color.BLUE, 1), grade=True).difficulty is None
