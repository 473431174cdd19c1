"""`selfplay`: its seeds, `--swap`, its summary, and players written in Python."""

import re
from pathlib import Path

import pytest

import notation
from apsaras_core import Color

PLAYERS = ["--red", "greedy", "--blue", "casual"]
MY_BOTS = """
import os, signal, sys, time
from apsaras_core import Pass, View

print("loading")

class Last:
    def choose(self, view):
        print("thinking")
        assert type(view) is View and not any(view.hand(view.mover.opponent))
        return view.legal_moves()[-1]

class Raises:
    choose = lambda self, view: 1 / 0

class Misuses:
    choose = lambda self, view: view.play(Pass())

class Exits:
    choose = lambda self, view: sys.exit(3)

class Illegal:
    choose = lambda self, view: Pass()

class Text:
    choose = lambda self, view: "pass"

class Terminated:
    choose = lambda self, view: (os.kill(os.getpid(), signal.SIGTERM), time.sleep(60))

def nothing():
    pass
"""


@pytest.fixture(autouse=True)
def my_bots(tmp_path):
    (tmp_path / "my_bots.py").write_text(MY_BOTS)


def test_a_seed_gives_the_released_records(run):
    rounds = run("selfplay", "--games", 2, "--seed", 3, "--red", "careful", "--blue", "casual").stdout
    match = run("selfplay", "--match", "--seed", 3, *PLAYERS).stdout
    assert f"{rounds}\n{match}" == Path(__file__).with_name("released_selfplay.aps").read_text(
        encoding="utf-8"
    )


def test_swap_plays_each_deal_from_both_seats(run):
    plain = notation.loads(run("selfplay", "--games", 2, "--seed", 1, *PLAYERS).stdout)
    swapped = notation.loads(run("selfplay", "--games", 4, "--seed", 1, "--swap", *PLAYERS).stdout)
    assert [each.start for each in swapped] == [each.start for each in plain for _ in Color]
    assert [each.moves for each in swapped[::2]] == [each.moves for each in plain]
    assert [(each.tags["Round"], each.tags["Red"]) for each in swapped] == [
        ("1", "greedy"),
        ("2", "casual"),
        ("3", "greedy"),
        ("4", "casual"),
    ]


def test_swap_plays_a_matchs_deals_from_both_seats(run):
    records = notation.loads(run("selfplay", "--games", 2, "--match", "--swap", *PLAYERS).stdout)
    first, second = ([each for each in records if each.tags["Match"] == f"Match {n}"] for n in (1, 2))
    assert [each.start for each in first[:2]] == [each.start for each in second[:2]]
    assert {each.tags["Red"] for each in second} == {"casual"}


def test_the_summary_is_what_stats_says_of_the_records(run):
    def rows(text):
        return [line.split() for line in text.splitlines()]

    summary = run("selfplay", "--games", 10, "--swap", "--seed", 1, *PLAYERS, "-o", "games.aps").stderr
    count, *table = rows(summary)
    assert (count, len(table)) == (["10", "rounds"], 4)
    assert re.search(r"\d+% \+/-\d+ +\+\d+\n +as red .*\n +as blue ", summary)
    assert all(row in rows(run("stats", "games.aps").stdout) for row in table)


def test_a_bot_against_itself_is_summed_up_too(run):
    done = run("selfplay", "--games", 2, "--swap", "--seed", 1, "--red", "random", "--blue", "random")
    first, second = notation.loads(done.stdout)
    assert (first.tags["Red"], first.moves == second.moves) == ("random", False)
    assert re.search(r"random #\d against random #\d.*\n +as red .*\n +as blue ", done.stderr)


def test_a_run_without_a_result_says_so(run):
    assert run("selfplay", "--max-plies", 2, *PLAYERS).stderr == "1 round, 1 of them unfinished\n"


@pytest.mark.parametrize("seconds", ["0", "-1", "nan", "inf"])
def test_the_seconds_must_be_a_time(run, seconds):
    assert run("selfplay", "--seconds", seconds).returncode == 2


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_python_player_gets_its_view_and_what_it_prints_stays_out_of_the_records(run, jobs):
    options = ["--games", 2, "--jobs", jobs, "--max-plies", 12]
    done = run("selfplay", "--red", "py:my_bots:Last", "--blue", "random", *options)
    records = notation.loads(done.stdout)
    assert (notation.dumps(records), done.stderr.count("thinking")) == (done.stdout, 12)
    assert records[0].moves[0] == records[0].start.legal_moves()[-1]


@pytest.mark.parametrize(
    ("name", "kind", "words"),
    [
        ("Raises", "crash", "ZeroDivisionError: division by zero (my_bots.py, line 14)"),
        ("Misuses", "crash", "(my_bots.py, line 17)"),
        ("Exits", "crash", "SystemExit: 3"),
        ("Illegal", "illegal-move", "not legal"),
        ("Text", "bad-answer", "gave a str"),
    ],
)
def test_a_python_player_that_fails_forfeits(run, name, kind, words):
    done = run("selfplay", "--blue", f"py:my_bots:{name}", "--games", 2)
    found = [(each.result, each.tags["Termination"]) for each in notation.loads(done.stdout)]
    assert (done.returncode, found, done.stdout.count(words)) == (0, 2 * [("1-0", kind)], 2)


def test_a_forfeit_in_a_match_is_reported_with_its_round(run):
    assert "match 1, round 2: Red forfeits" in run("selfplay", "--red", "py:my_bots:Raises", "--match").stderr


def test_a_deal_that_is_left_unswapped_gets_a_warning(run):
    assert ["is odd" in run("selfplay", "--swap", "--games", n, *PLAYERS).stderr for n in (1, 2)] == [
        True,
        False,
    ]


def test_a_signal_during_a_python_players_move_is_no_forfeit(run):
    done = run("selfplay", "--red", "py:my_bots:Terminated")
    assert (done.returncode, done.stdout) == (143, "")


@pytest.mark.parametrize(
    ("player", "words"),
    [
        ("py:missing:Last", "No module named 'missing'\n"),
        ("py:my_bots:First", "has no attribute 'First'"),
        ("py:my_bots:nothing", "a method choose(view)"),
        ("py:my_bots", "py:MODULE:NAME"),
        ("py:my_bots.py:Last", "py:MODULE:NAME"),
        ("py:folder/my_bots:Last", "py:MODULE:NAME"),
    ],
)
def test_a_python_player_that_cannot_be_loaded_is_one_error(run, player, words):
    done = run("selfplay", "--red", player, "--games", 100, "--jobs", 2)
    assert (done.returncode, done.stdout, done.stderr.count(words)) == (2, "", 1)


def test_a_forfeit_is_explained_in_chinese(run):
    done = run("selfplay", "--red", "py:my_bots:Illegal", "--games", 2, "--lang", "zh")
    assert done.stdout.count("红方弃权：着法不合规则") == done.stderr.count("红方弃权：着法不合规则") == 2
