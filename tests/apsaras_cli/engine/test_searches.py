"""Bots, analysis and puzzles through the engine."""

import pytest

import notation
from apsaras_core import Color, new_round, search
from tests.support.cases import PUZZLE_POSITION, random_round
from tests.support.engine import ask, fields_of, refusal

PUZZLE = {"position": PUZZLE_POSITION, "goal": "blue wins in 2"}
STATES = random_round(1)[0]


def test_a_bot_gets_only_the_movers_view_and_the_time_limit(monkeypatch):
    calls = []

    def choose(bot, view, seconds):
        calls.append((bot.name, view, seconds))
        return view.legal_moves()[0]

    monkeypatch.setattr(search.Bot, "choose", choose)
    state = STATES[9]
    ask("choose", **fields_of(state), bot="master", seconds=0.5)
    assert calls == [("master", state.view(state.mover), 0.5)]
    assert calls[0][1] != state


@pytest.mark.parametrize("state", STATES[5:11:3])
def test_a_seed_gives_the_librarys_move(state):
    move = search.bot("careful", "a").choose(state.view(state.mover))
    assert ask("choose", **fields_of(state), bot="careful", seed="a") == {
        "move": notation.format_move(move, state)
    }


def test_every_search_stops_when_its_time_is_up():
    deep = {**fields_of(STATES[8]), "goal": "red survives 20", "seconds": 0}
    analysis = ask("analyse", **deep)
    assert (analysis["stopped"], analysis["depth"]) == ("time", 1)
    assert len(analysis["candidates"]) == len(STATES[8].legal_moves())
    solution = ask("solve", **deep)
    assert (solution["stopped"], solution["sound"]) == ("time", None)
    verdict = ask("judge", **deep, move=analysis["candidates"][0]["move"])
    assert (verdict["stopped"], verdict["meets_goal"], verdict["goal"]) == ("time", None, None)


def test_a_puzzle_is_solved_and_its_line_is_checked():
    solution = ask("solve", **PUZZLE)
    assert (solution["sound"], solution["keys"], solution["shortest"]) == (True, ["B3:spin+B1"], 2)
    assert len(solution["line"]) == 3
    wrong = ask("moves", **PUZZLE)["moves"][0]["text"]
    flaws = ask("solve", **PUZZLE, moves=[wrong], lang="zh")["flaws"]
    assert [(flaw["line"][0], flaw["message"].isascii()) for flaw in flaws if flaw["code"] == "refuted"] == [
        (wrong, False)
    ]


def test_a_puzzle_is_played_with_what_each_verdict_gives():
    first = ask("judge", **PUZZLE, move="B3:spin+B1")
    assert (first["meets_goal"], first["solved"], first["goal"]["text"]) == (True, False, "blue wins in 1")
    rest = {"position": first["position"]["text"], "goal": first["goal"]["text"]}
    last = ask("judge", **rest, move=ask("solve", **rest)["keys"][0])
    assert (last["solved"], last["goal"], last["position"]["is_over"]) == (True, None, True)


def test_a_wrong_move_is_told_why():
    start = notation.parse_view(PUZZLE_POSITION)
    move = start.legal_moves()[0]
    miss = search.judge(start, notation.parse_goal(PUZZLE["goal"]), move).miss
    verdict = ask("judge", **PUZZLE, move=notation.format_move(move, start), lang="zh")
    line = notation.format_line(miss.line, start).split()
    assert (verdict["meets_goal"], verdict["goal"], verdict["defence"]) == (False, None, line[1])
    assert verdict["miss"] == {"code": miss.code, "message": miss.text("zh"), "line": line}


@pytest.mark.parametrize(
    ("do", "fields", "expected"),
    [
        ("choose", fields_of(STATES[-1]), ("round-over", "position")),
        ("choose", fields_of(new_round().view(Color.BLUE)), ("not-movers-view", "position")),
        ("choose", {"bot": "cmd:echo"}, ("wrong-value", "bot")),
        ("choose", {"seconds": -1}, ("wrong-value", "seconds")),
        ("choose", {"seconds": 10**400}, ("wrong-value", "seconds")),
        ("choose", {"seconds": "1"}, ("wrong-type", "seconds")),
        ("analyse", fields_of(STATES[0]), ("nothing-to-analyse", "position")),
        ("solve", {"goal": "red wins in 2"}, ("invalid-goal", "goal")),
        ("judge", {"move": "R1:n"}, ("not-your-apsara", "move")),
    ],
)
def test_an_error_has_its_code_and_names_the_field(do, fields, expected):
    assert refusal(do, **(PUZZLE | fields)) == expected
