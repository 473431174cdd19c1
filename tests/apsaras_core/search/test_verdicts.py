from collections import Counter
from functools import reduce

import attrs
import pytest

import notation
from apsaras_core import Goal, View, search
from apsaras_core.messages import LANGUAGES
from tests.apsaras_core.search.test_solver import IN_TWO, PUZZLE, moves_of
from tests.support.cases import cases, goal_of


def lead(world, goal):
    return world.outcome.lead(goal.color)


def check_miss(view, goal, miss):
    end, least = reduce(View.play, miss.line, view), goal.margin if goal.kind == "wins" else 0
    if end.is_over:
        assert miss.world in end.worlds()
        assert lead(miss.world, goal) < least
        assert miss.details["score"] == str(miss.world.outcome)
        is_always = all(lead(world, goal) < least for world in end.worlds())
        assert miss.code == (
            "reply-ends" if miss.line[1:] else "short-margin" if is_always else "losing-world"
        )
        assert ("cards" in miss.details) is not is_always
    elif miss.line[1:]:
        assert miss.code == ("no-finish" if goal.kind == "wins" else "no-defence")
        assert not search.solve(end, attrs.evolve(goal, turns=goal.turns - 1)).keys
    else:
        assert (miss.code, goal.turns, miss.world) == ("not-over", 1, None)
    assert len({miss.text(lang) for lang in LANGUAGES}) == len(LANGUAGES)


@pytest.mark.slow
def test_every_wrong_move_is_shown_to_be_wrong():
    codes = Counter()
    for case in cases("puzzles") + cases("survives"):
        view, goal = notation.parse_view(case["position"]), goal_of(case["goal"])
        for move in view.legal_moves() if goal.turns < 3 else ():
            verdict = search.judge(view, goal, move)
            assert (
                verdict.meets_goal == (notation.format_move(move, view) in case["keys"]) == (not verdict.miss)
            )
            if verdict.miss:
                check_miss(view, goal, verdict.miss)
                assert verdict.miss.line == (move, *filter(None, [verdict.defence]))
                codes[verdict.miss.code] += 1
    assert set(codes) == {"not-over", "short-margin", "losing-world", "reply-ends", "no-finish", "no-defence"}


def test_a_miss_in_words():
    miss = search.judge(PUZZLE, IN_TWO, *moves_of(PUZZLE, "B4:spin+B1")).miss
    assert miss.text() == "After this reply, blue has no winning finish with the last turn."


@pytest.mark.parametrize("kind", ["wins", "survives"])
def test_a_puzzle_is_solved_with_its_last_move_and_not_before(kind):
    goal = Goal(PUZZLE.mover, 2, kind=kind)
    key, reply, last, *_ = search.solve(PUZZLE, goal, line=moves_of(PUZZLE, "B3:spin+B1")).main_line
    first = search.judge(PUZZLE, goal, key)
    second = search.judge(PUZZLE.play(key).play(reply), attrs.evolve(goal, turns=1), last)
    assert [(each.meets_goal, each.solved) for each in (first, second)] == [(True, False), (True, True)]
