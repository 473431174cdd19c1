import pytest

import notation
from apsaras_core import Goal, Refusal, new_round, search
from apsaras_core.search._engine.chance import chance_of
from tests.apsaras_core.search.test_solver import PUZZLE, moves_of
from tests.support.cases import random_round

EARLY = random_round(1)[0][10]


@pytest.mark.parametrize("seed", range(4))
def test_the_proofs_agree_with_the_solver(seed):
    for state in random_round(seed)[0][-5:-1]:
        analysis = search.analyse(state, depth=3)
        assert (analysis.depth, analysis.turns, analysis.stopped) == (3, 2, None)
        assert {each.move for each in analysis.candidates} == set(state.legal_moves())
        for turns in (1, 2):
            wins = {each.move for each in analysis.candidates if each.wins_in in range(1, turns + 1)}
            safe = {each.move for each in analysis.candidates if each.unsafe_in not in range(1, turns + 1)}
            assert wins == set(search.solve(state, Goal(state.mover, turns)).keys)
            assert safe == set(search.solve(state, Goal(state.mover, turns, kind="survives")).keys)
        for each in analysis.candidates:
            end = notation.Record(state.view(state.mover), each.line).final
            assert each.line[0] == each.move
            assert end.is_over or not each.wins_in


def test_the_quickest_win_comes_first_and_then_the_best_chance():
    candidates = search.analyse(PUZZLE, depth=5).candidates
    assert [candidates[0].move] == moves_of(PUZZLE, "B3:spin+B1")
    assert [each.wins_in for each in candidates[:4]] == [2, 3, 3, None]
    chances = [each.chance for each in candidates]
    assert chances == sorted(chances, reverse=True)
    assert 0 <= chances[-1] < 0.5 < chances[0] == 1


def test_the_other_sides_secrets_make_no_difference():
    assert len({search.analyse(world, depth=3) for world in PUZZLE.worlds()}) == 1


def test_each_limit_stops_it_with_an_answer():
    by_positions = search.analyse(EARLY, positions=5_000)
    assert (by_positions.stopped, by_positions.depth > 1) == ("positions", True)
    assert 5_000 < by_positions.positions < 6_000
    assert by_positions == search.analyse(EARLY, positions=5_000)
    by_time = search.analyse(EARLY, seconds=0)
    assert (by_time.stopped, by_time.depth, len(by_time.candidates)) == ("time", 1, len(EARLY.legal_moves()))


def test_progress_and_cancelling():
    reports = []
    analysis = search.analyse(
        EARLY, depth=9, progress=lambda *step: reports.append(step), cancel=lambda: reports[1:]
    )
    assert (analysis.stopped, analysis.depth, reports) == ("cancelled", 2, [(1, 9), (2, 9)])


@pytest.mark.parametrize(
    ("view", "words"),
    [
        (new_round(seed=1), "set-up"),
        (random_round(1)[0][-1], "after the round"),
        (PUZZLE.view(None), "blue's own cards"),
    ],
)
def test_what_cannot_be_analysed(view, words):
    with pytest.raises(Refusal, match=words):
        search.analyse(view)


def test_a_depth_is_a_whole_number():
    with pytest.raises(ValueError, match="whole number"):
        search.analyse(EARLY, depth=2.5)


def test_an_estimate_is_lowered_only_near_the_end_and_against_hidden_cards():
    row = "R1=pipa:{} R2=ruan:3 B1=({}):2 B2=({}):1 / R3=dizi:1 R4=tongbo:2 B3=paiban:4 B4=konghou:1; red; - / -"
    hidden, known = (notation.parse_view(row.format(5, *cards)) for cards in ("??", ("yaogu", "sheng")))
    assert chance_of(400, hidden, ends_round=False) == pytest.approx(0.55, abs=0.01)
    assert chance_of(400, hidden, ends_round=True) == chance_of(400, known, ends_round=False) == 0.7
    assert [chance_of(sure, hidden, ends_round=False) for sure in (-1002, 1002)] == [0, 1]
