import pytest

import notation
from apsaras_core import Color, Goal, Rules, new_round, search
from tests.support.cases import PUZZLE_POSITION, cases, goal_of, random_round

PUZZLE = notation.parse_view(PUZZLE_POSITION)
IN_TWO = Goal(Color.BLUE, 2)


def moves_of(position, text):
    moves = []
    for word in text.split():
        moves.append(notation.parse_move(word, position))
        position = position.play(moves[-1])
    return moves


@pytest.mark.parametrize("case", cases("puzzles"))
def test_cases(case):
    view, goal = notation.parse_view(case["position"]), goal_of(case["goal"])
    solution = search.solve(view, goal)
    assert sorted(notation.format_move(key, view) for key in solution.keys) == case["keys"]
    assert (solution.finished, solution.shortest, solution.sound) == (True, case["shortest"], case["sound"])
    if solution.keys:
        final = notation.Record(view, solution.line).final
        assert len(solution.line) // 2 + 1 == solution.shortest
        assert all(world.outcome.lead(goal.color) >= goal.margin for world in final.view(None).worlds())
    if case["sound"] and goal.margin == 1:
        (puzzle,) = search.mine([view, view], goal.turns)
        assert (puzzle.goal, puzzle.line[0]) == (goal, solution.keys[0])
        assert ("deduction" in puzzle.themes) == case["needs_deduction"]


def plain_holds(worlds, goal, turns):
    """Full width, on the set of States that the solver cannot tell apart. The solver has just moved."""
    if worlds[0].outcome:
        return all(world.outcome.lead(goal.color) >= goal.margin for world in worlds)
    replies = {}
    for world in worlds if turns else []:
        for reply in world.legal_moves():
            replies.setdefault(reply, []).append(world.play(reply))
    return turns > 0 and all(
        plain_holds(after, goal, 0) if after[0].outcome else any(plain_keys(after, goal, turns))
        for after in replies.values()
    )


def plain_keys(worlds, goal, turns):
    moves = worlds[0].legal_moves()
    return (move for move in moves if plain_holds([world.play(move) for world in worlds], goal, turns - 1))


RULES = [
    Rules(),
    Rules(hidden="silent", push="chain"),
    Rules(music="may", leap="push"),
    Rules(wheel={"leap": ["leap"]}),
]


@pytest.mark.parametrize("rules", RULES)
def test_the_solver_agrees_with_a_plain_search_over_worlds(rules):
    with_keys = 0
    for seed in range(6):
        for state in random_round(seed, rules)[0][-4:-1]:
            goal = Goal(state.mover, 2, 1 + seed % 2)
            keys = tuple(plain_keys(list(state.view(state.mover).worlds()), goal, 2))
            assert search.solve(state, goal).keys == keys
            with_keys += bool(keys)
    assert with_keys


def test_the_defenders_secrets_make_no_difference():
    assert len({search.solve(world, IN_TWO) for world in PUZZLE.worlds()}) == 1


def test_out_of_time_is_unknown():
    solution = search.solve(PUZZLE, Goal(Color.BLUE, 9), seconds=0)
    assert (solution.finished, solution.sound, solution.flaws) == (False, None, ())
    assert search.judge(PUZZLE, IN_TWO, *moves_of(PUZZLE, "B3:spin+B1"), seconds=0).meets_goal is None


def test_flaws_say_why():
    assert [flaw.code for flaw in search.solve(PUZZLE, Goal(Color.BLUE, 1)).flaws] == ["no-key"]
    assert "shorter-win" in [flaw.code for flaw in search.solve(PUZZLE, Goal(Color.BLUE, 3)).flaws]
    (flaw,) = search.solve(PUZZLE, IN_TWO, line=moves_of(PUZZLE, "B3:spin+B4")).flaws
    after = notation.Record(PUZZLE, flaw.line).final
    assert (flaw.code, len(flaw.line)) == ("refuted", 2)
    assert after.is_over or not search.solve(after, Goal(Color.BLUE, 1)).keys


def test_a_wrong_move_late_in_the_authors_line_is_a_flaw():
    line = search.solve(PUZZLE, IN_TWO).line
    last = notation.Record(PUZZLE, line[:2]).final
    wrong = next(move for move in last.legal_moves() if move not in last.final_moves())
    assert search.solve(PUZZLE, IN_TWO, line=line).sound
    assert search.solve(PUZZLE, IN_TWO, line=[*line[:2], wrong]).flaws == (
        search.Flaw("refuted", (*line[:2], wrong)),
    )


def test_judge_accepts_exactly_the_keys():
    verdicts = {move: search.judge(PUZZLE, IN_TWO, move) for move in PUZZLE.legal_moves()}
    key, defence, *_ = search.solve(PUZZLE, IN_TWO).line
    assert {move: each.defence for move, each in verdicts.items() if each.meets_goal} == {key: defence}


@pytest.mark.parametrize(
    ("position", "words"),
    [
        (new_round(seed=1), "all eight"),
        (PUZZLE.view(None), "B1 must be named"),
        (random_round(1)[0][-1], "over"),
    ],
)
def test_a_goal_that_cannot_be_asked(position, words):
    with pytest.raises(ValueError, match=words):
        search.solve(position, Goal(position.mover, 1))


@pytest.mark.parametrize("name", search.BOTS)
def test_bots_are_repeatable_and_see_only_views(name):
    start = new_round(seed=5, rules=Rules(push="chain"))
    rounds = {
        search.play_round(start, search.bot(name, 1), search.bot(name, 2), max_plies=11) for _ in range(2)
    }
    assert [len(moves) for moves in rounds] == [11]
    with pytest.raises(TypeError, match="View"):
        search.bot(name).choose(start)


def test_greedy_takes_the_best_score_now():
    for state in random_round(8, Rules())[0][8:-1]:
        view = state.view(state.mover)

        def mean(move, view=view):
            leads = [score.lead(view.mover) for world in view.play(move).worlds() for score in world.scores()]
            return sum(leads) / len(leads)

        assert mean(search.bot("greedy", 1).choose(view)) == max(map(mean, view.legal_moves()))


def test_strong_finds_a_win_in_two():
    assert [search.bot("strong", 1).choose(PUZZLE)] == moves_of(PUZZLE, "B3:spin+B1")
