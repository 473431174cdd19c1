import attrs
import pytest

import notation
from apsaras_core import Color, Goal, Rules, View, new_round, search
from apsaras_core.search._bots import master
from apsaras_core.search._engine.belief import Belief
from tests.support.cases import cases, goal_of, random_round


@pytest.fixture(autouse=True)
def quick_estimates(monkeypatch):
    """Use a tiny budget for estimates; proved results must not depend on it."""
    monkeypatch.setattr(master, "_POSITIONS", 200)


@pytest.mark.parametrize("case", [case for case in cases("puzzles") if case["keys"] and case["shortest"] < 4])
def test_it_takes_a_short_forced_win(case):
    view, goal = notation.parse_view(case["position"]), goal_of(case["goal"])
    assert search.judge(
        view, Goal(goal.color, case["shortest"]), search.bot("master", 1).choose(view)
    ).meets_goal


@pytest.mark.slow
def test_it_avoids_a_short_forced_loss():
    at_risk = 0
    for seed in range(30):
        for state in random_round(seed, Rules())[0][-5:-1]:
            face_up = [attrs.evolve(each, face_down=False, heard=False) for each in state.apsaras]
            view = View(face_up, state.mover, {color: state.marker(color) for color in Color})
            safe = search.solve(view, Goal(view.mover, 2, kind="survives")).keys
            if 0 < len(safe) < len(view.legal_moves()) / 3:
                at_risk += 1
                assert search.bot("master", seed).choose(view) in safe
    assert at_risk > 10


@pytest.mark.slow
def test_it_hides_two_cards_and_puts_the_lower_lotus_on_top():
    for seed in range(4):
        start = new_round(seed=seed)
        moves = search.play_round(start, search.bot("master", 1), search.bot("master", 2), max_plies=8)
        for color in Color:
            own = [each for each in notation.Record(start, moves).final.apsaras if each.color is color]
            assert sum(each.face_down for each in own) == 2
            assert all(each.lotus == min(each.card.upright, each.card.turned) for each in own)


def test_a_hidden_die_that_was_moved_is_believed_to_stand_on_its_lotus():
    view = notation.parse_view(
        "R1=pipa:1 R2=ruan:1 R3=sheng:1 R4=tongbo:1 / B1=(?):1 B2=yaogu:1 B3=paiban:1 B4=konghou:1; blue; - / leap"
    )

    def share_with_two_on_top(text):
        after = view.play(notation.parse_move(text, view))
        world_weights = Belief.prior(view).after_opponents_move(after).world_weights(after._table.holdings)
        return sum(weight for ((top, _),), weight in world_weights.items() if top == 2) / sum(
            world_weights.values()
        )

    assert share_with_two_on_top("B1:s") > 1 / 3 > 1 / 4 > share_with_two_on_top("B4:s")


@pytest.mark.slow
def test_it_plays_on_from_any_view_and_under_any_rules():
    player = search.bot("master", 1)
    for seed, rules in enumerate(
        [Rules(), Rules(hidden="silent"), Rules(music="may", wheel={"leap": ["leap"]})]
    ):
        for state in random_round(seed, rules, most=24)[0][:-1]:
            assert player.choose(state.view(state.mover)) in state.legal_moves()


@pytest.mark.slow
def test_it_beats_careful_on_a_similar_budget():
    points = 0
    for seed in range(8):
        start, color = new_round(seed=seed), list(Color)[seed % 2]
        players = {color: search.bot("master", seed), color.opponent: search.bot("careful", seed)}
        score = notation.Record(
            start, search.play_round(start, players[Color.RED], players[Color.BLUE])
        ).score
        points += 0.5 if not score or not score.winner else score.winner is color
    assert points > 4
