from pathlib import Path

import attrs
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import notation
from apsaras_core import Color, Goal, IllegalMove, Rules, View, new_round, search
from apsaras_core._board.tree import layout
from apsaras_core.search._engine import budget, prover
from tests.support import strategies
from tests.support.cases import PUZZLE_POSITION, cases, goal_of, random_round
from tests.support.slow_goals import plain_keys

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
        assert ("uncertainty" in puzzle.themes) == case["needs_deduction"]


@pytest.mark.parametrize("case", cases("survives"))
def test_cases_of_surviving(case):
    view, goal = notation.parse_view(case["position"]), goal_of(case["goal"])
    solution = search.solve(view, goal)
    assert sorted(notation.format_move(key, view) for key in solution.keys) == case["keys"]
    assert (solution.shortest, solution.sound) == (None, len(case["keys"]) == 1)
    if solution.keys:
        assert len(solution.line) == 2 * goal.turns or notation.Record(view, solution.line).final.is_over
        assert "refuted" not in [flaw.code for flaw in search.solve(view, goal, line=solution.line).flaws]


@pytest.mark.parametrize(
    "puzzle", notation.loads(Path(__file__).with_name("released_puzzles.aps").read_bytes())
)
@pytest.mark.slow
def test_long_puzzles_keep_their_released_key_and_line(puzzle):
    solution = search.solve(puzzle.start, puzzle.goal, grade=True)
    assert (solution.sound, solution.shortest, solution.line) == (True, 4, puzzle.moves)
    assert ("uncertainty" in solution.themes) == ("deduction" in puzzle.tags["Themes"])


RULES = [
    Rules(),
    Rules(hidden="silent", push="chain"),
    Rules(music="may", leap="push"),
    Rules(wheel={"leap": ["leap"]}),
]


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.slow
def test_the_solver_agrees_with_a_plain_search_over_worlds(rules):
    with_keys = 0
    for seed in range(6):
        for state in random_round(seed, rules)[0][-4:-1]:
            goal = Goal(state.mover, 2, 1 + seed % 2)
            keys = tuple(plain_keys(list(state.view(state.mover).worlds()), goal, 2))
            assert search.solve(state, goal).keys == keys
            with_keys += bool(keys)
    assert with_keys


@pytest.mark.parametrize("rules", RULES)
def test_surviving_agrees_with_a_plain_search_over_worlds(rules):
    with_choice = 0
    for seed in range(6):
        for state in random_round(seed, rules)[0][-4:-1]:
            goal = Goal(state.mover, 1, kind="survives")
            keys = tuple(plain_keys(list(state.view(state.mover).worlds()), goal, 1))
            assert search.solve(state, goal).keys == keys
            with_choice += 0 < len(keys) < len(state.legal_moves())
    assert with_choice


def test_the_defenders_secrets_make_no_difference():
    assert len({search.solve(world, IN_TWO) for world in PUZZLE.worlds()}) == 1


def test_out_of_time_is_unknown():
    solution = search.solve(PUZZLE, Goal(Color.BLUE, 9), seconds=0)
    assert (solution.finished, solution.sound, solution.flaws) == (False, None, ())
    assert solution.stopped == "time"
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


def test_an_illegal_move_after_a_refuted_one_is_noticed():
    with pytest.raises(IllegalMove, match="red"):
        search.solve(PUZZLE, IN_TWO, line=moves_of(PUZZLE, "B3:spin+B4") * 2)


def test_a_goal_that_is_too_deep_says_so(monkeypatch):
    monkeypatch.setattr(budget, "_MOST_POSITIONS", 5_000)
    solution = search.solve(PUZZLE, Goal(Color.BLUE, 500))
    assert (solution.finished, solution.stopped) == (False, "depth")
    assert moves_of(PUZZLE, "B3:spin+B1")[0] in solution.keys


def test_a_round_that_goes_on_for_ever_is_too_deep_with_time_to_spare():
    resting = Rules(wheel={"rest": ["rest"]}, ranges={"rest": [(7, 7)]})
    view = View(PUZZLE.apsaras, Color.BLUE, dict.fromkeys(Color, "rest"), rules=resting)
    assert search.solve(view, Goal(Color.BLUE, 500), seconds=600).stopped == "depth"
    assert search.judge(view, Goal(Color.BLUE, 500), view.legal_moves()[0]).stopped == "depth"
    assert search.solve(view, Goal(Color.BLUE, 150)).keys == ()


def test_progress_runs_to_its_total_and_a_search_can_be_cancelled():
    for kind in ("wins", "survives"):
        reports, goal = [], Goal(Color.BLUE, 3, kind=kind)
        search.solve(PUZZLE, goal, progress=lambda *step, reports=reports: reports.append(step))
        assert reports == sorted(reports)
        assert reports[0][0] == 1 < reports[-1][0] == reports[-1][1]
        assert search.solve(PUZZLE, goal, cancel=lambda: True).stopped == "cancelled"
        assert search.judge(PUZZLE, goal, PUZZLE.legal_moves()[0], cancel=lambda: True).stopped == "cancelled"


def test_full_caches_change_no_answer(monkeypatch):
    roomy = search.solve(PUZZLE, Goal(Color.BLUE, 3))
    monkeypatch.setattr(prover, "_MOST_BOUNDS", 3)
    monkeypatch.setattr(layout, "_MOST_LAYOUTS", 20)
    assert search.solve(PUZZLE, Goal(Color.BLUE, 3)) == roomy


@pytest.mark.parametrize(
    "case", [case for case in cases("puzzles") + cases("survives") if len(case["keys"]) == 1]
)
@pytest.mark.slow
def test_duals_defences_and_tries(case):
    view, goal = notation.parse_view(case["position"]), goal_of(case["goal"])
    solution = search.solve(view, goal, full=True)
    main, duals = notation.Record(view, solution.main_line), []
    for ply in range(2, len(main.moves), 2):
        keys = search.solve(main.states[ply], attrs.evolve(goal, turns=goal.turns - ply // 2)).keys
        duals += [(*main.moves[:ply], key) for key in keys if key != main.moves[ply]]
    assert list(solution.duals) == duals
    assert tuple(line[1] for line in solution.defences) == main.states[1].legal_moves()
    for line in solution.defences:
        assert "refuted" not in [flaw.code for flaw in search.solve(view, goal, line=line).flaws]
        assert notation.Record(view, line).final.is_over or len(line) == 2 * goal.turns
    assert not [miss for miss in solution.tries if miss.line[0] in solution.keys]


@pytest.mark.parametrize("arguments", [{"kind": "draws"}, {"kind": "survives", "margin": 2}])
def test_an_invalid_goal_is_refused(arguments):
    with pytest.raises(ValueError, match="goal"):
        Goal(Color.RED, 1, **arguments)


@settings(max_examples=25)
@given(strategies.arbitrary_states(), st.sampled_from([("wins", 1), ("wins", 2), ("survives", 1)]))
def test_any_position_under_any_rules_has_the_keys_of_the_plain_search(state, kind_and_turns):
    assume(not state.is_over)
    goal = Goal(state.mover, kind_and_turns[1], kind=kind_and_turns[0])
    solution = search.solve(state, goal, grade=True, full=True)
    assert solution.keys == tuple(plain_keys(list(state.view(state.mover).worlds()), goal, goal.turns))
