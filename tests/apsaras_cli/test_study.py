"""`review`, and what `solve` and `mine` say beyond the keys."""

import json
import os
import re

import pytest

import notation
from apsaras_core import search
from tests.apsaras_cli.test_output import on_a_terminal
from tests.support.cases import CASES, PUZZLE, cases

ROUNDS = notation.loads((CASES / "review.aps").read_bytes())
GAMES = CASES / "games.aps"


def last_turns(record, plies=6):
    return notation.dumps([notation.Record(record.states[-plies - 1], record.moves[-plies:])])


def lines_of(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


@pytest.mark.slow
def test_review_as_json(run):
    done = run("review", "-", "--turns", 2, "--json", stdin=notation.dumps(ROUNDS[:1]) + "\n1. R1=lute *")
    good, bad = lines_of(done)
    expected = cases("review")[0]["turns"]
    assert list(good["turns"][0]) == [*expected[0], "chance", "best"]
    assert [{field: turn[field] for field in expected[0]} for turn in good["turns"][-6:]] == expected
    assert (done.returncode, bad) == (1, {"file": "-", "record": 2, "turns": None})


@pytest.mark.slow
def test_a_review_checks_and_is_the_same_on_any_number_of_cores_and_when_done_again(run, tmp_path):
    (tmp_path / "in.aps").write_text(last_turns(ROUNDS[0]) + last_turns(ROUNDS[1]), encoding="utf-8")
    assert run("review", "in.aps", "-o", "out.aps", "--jobs", 2).returncode == 0
    text = (tmp_path / "out.aps").read_text(encoding="utf-8")
    assert text.count("The turning point was") == len(notation.loads(text)) == 2
    assert run("review", "out.aps", "--jobs", 1).stdout == text


def test_a_review_in_chinese(run):
    (record,) = notation.loads(run("review", "-", "--lang", "zh", stdin=last_turns(ROUNDS[0], 2)).stdout)
    assert record.line.after[0].startswith("全局复盘：转折点")
    assert not re.search("[a-z]{4}", "".join(note.text for note in notation.review_notes(record)))


def test_a_review_for_one_player_has_only_their_rounds_and_moves(run):
    played = last_turns(ROUNDS[0], 4)
    text = f'[Red "甲"] [Blue "乙"] {played} [Red "丙"] [Blue "丁"] {played} [Red "乙"] [Blue "甲"] {played}'
    both, *_ = lines_of(run("review", "-", "--turns", 1, "--json", stdin=text))
    first, third = lines_of(run("review", "-", "--turns", 1, "--json", "--player", "乙", stdin=text))
    assert (first["record"], third["record"]) == (1, 3)
    assert [{turn["move"][0] for turn in each["turns"]} for each in (first, third)] == [{"B"}, {"R"}]
    assert sorted(first["turns"] + third["turns"], key=lambda turn: turn["ply"]) == both["turns"]


def test_solve_writes_a_full_solution_that_it_accepts(run):
    done = run("solve", "-", "--full", stdin=PUZZLE + '[Title "Mine"]')
    (record,) = notation.loads(done.stdout)
    assert (done.returncode, done.stderr, record.tags["Title"], record.final.is_over) == (0, "", "Mine", True)
    assert len(record.line.plies[1].variations) == len(record.states[1].legal_moves()) - 1
    assert run("solve", "-", "--full", stdin=done.stdout).stdout == done.stdout
    assert run("solve", "-", "--full", "--json", stdin=PUZZLE).returncode == 2


def test_an_unsound_puzzle_is_kept_and_its_flaws_go_to_stderr(run):
    done = run("solve", "-", "--full", stdin=PUZZLE.replace("in 2", "in 1"))
    assert (done.returncode, len(notation.loads(done.stdout))) == (1, 1)
    assert "no first move meets the goal" in done.stderr


@pytest.mark.parametrize(("mark", "warns"), [("", True), ("?", False)])
def test_solve_warns_of_a_variation_that_fails(run, mark, warns):
    done = run("solve", "-", stdin=f"{PUZZLE} 1. B3:spin+B1 (1. B4:spin+B1{mark})")
    assert (done.returncode, "the variation B4:spin+B1" in done.stderr) == (0, warns)


def test_solve_proves_survival_goals(run):
    chosen = cases("survives")[::5]
    text = "".join(f'[Position "{case["position"]}"] [Goal "{case["goal"]}"] *\n' for case in chosen)
    assert [
        (line["keys"], line["shortest"], line["sound"])
        for line in lines_of(run("solve", "-", "--json", stdin=text))
    ] == [(case["keys"], None, len(case["keys"]) == 1) for case in chosen]


def test_too_deep_a_search_is_not_reported_as_a_timeout(run):
    resting = PUZZLE.replace("spin / rest", "rest / rest").replace("in 2", "in 500")
    done = run("solve", "-", stdin=f'[Wheel "rest: rest"] [Range "rest: nnnnnnn"] {resting}')
    assert (done.returncode, done.stdout.partition("500: ")[2]) == (
        1,
        "unknown, too deep to search; try fewer turns\n",
    )


def mined(run, *options):
    return notation.loads(run("mine", GAMES, "--jobs", 1, *options).stdout)


@pytest.mark.slow
def test_mine_filters(run):
    every = mined(run, "--turns", 2)
    solved = {each.start: search.solve(each.start, each.goal, grade=True) for each in every}
    for options, fits in (
        (["--no-duals"], lambda solution: not solution.duals),
        (["--theme", "lotus"], lambda solution: "lotus" in solution.themes),
        (["--difficulty", 2, "--difficulty", 5], lambda solution: solution.difficulty in (2, 5)),
    ):
        wanted = [start for start, solution in solved.items() if fits(solution)]
        assert 0 < len(wanted) < len(every)
        assert [each.start for each in mined(run, "--turns", 2, *options)] == wanted
    assert run("mine", GAMES, "--turns", 2, "--time", 0).stdout == ""


@pytest.mark.slow
def test_mine_skips_tails_and_finds_puzzles_to_survive(run):
    heads = mined(run, "--turns", 2)
    tails = {each.view for each in search.mine([head.states[2] for head in heads], 1)}
    found = notation.loads(run("mine", "-", "--turns", 1, stdin=notation.dumps(heads)).stdout)
    assert tails
    assert tails.isdisjoint(each.start for each in found)
    assert {str(each.goal).partition(" ")[2] for each in mined(run, "--turns", 1, "--survives")} == {
        "survives 1"
    }


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
@pytest.mark.slow
def test_a_terminal_shows_progress(tmp_path):
    file = tmp_path / "one.aps"
    file.write_text(last_turns(ROUNDS[0]), encoding="utf-8")
    assert re.search(r"reviewing.* [1-9]\d*%", on_a_terminal("review", file, stream="stderr"))
    file.write_text(notation.dumps(notation.loads(GAMES.read_bytes())[:6]), encoding="utf-8")
    assert re.search(r"mining.* [1-9]\d*%", on_a_terminal("mine", file, "--turns", "2", stream="stderr"))


def test_records_left_out_of_the_result_are_reported(run):
    for command in ("review",), ("solve", "--full"):
        assert (
            "1 record with an error is left out" in run(*command, "-", stdin=PUZZLE + "*\nR1=lute *").stderr
        )
    mined = run("mine", "-", "--turns", 3, "--time", 1e-9, "--jobs", 1, stdin=last_turns(ROUNDS[0]))
    assert re.search("[1-7] positions? ran out of time", mined.stderr)


def test_removing_a_review_gives_back_the_record_with_its_authors_notes(run):
    own = notation.dumps(notation.loads(last_turns(ROUNDS[0], 2))[0].annotated(1, comment="Review: mine"))
    reviewed = run("review", "-", "--turns", 1, stdin=own).stdout
    assert (reviewed != own, run("review", "-", "--remove", stdin=reviewed).stdout) == (True, own)
    assert run("review", "-", "--remove", "--json", stdin=own).returncode == 2
