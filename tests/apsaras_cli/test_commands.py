import json

import pytest

import notation
from apsaras_core import Color
from tests.support.cases import CASES, CLEAN, PUZZLE, ROOT, SET_UP, cases

FILES = CASES / "files"


def lines_of(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_check_json_on_a_folder(run):
    done = run("check", FILES, "--json")
    assert done.returncode == 1
    for name, expected in json.loads((FILES / "expected.json").read_bytes()).items():
        lines = [line for line in lines_of(done) if line["file"] == str(FILES / name)]
        for number, (line, wanted) in enumerate(zip(lines, expected, strict=True), start=1):
            assert list(line) == ["file", "record", "ok", "tags", "plies", "position", "result", "errors"]
            assert line["record"] == number
            assert wanted.pop("tags", {}).items() <= line["tags"].items()
            assert wanted.pop("line", None) == next((error["line"] for error in line["errors"]), None)
            assert wanted.items() <= line.items()


def test_check_shows_the_board_beside_an_illegal_move(run):
    done = run("check", "-", stdin=SET_UP + "5. R1:n")
    assert (done.returncode, done.stdout) == (1, "-: record 1: error on line 5\n1 record, 1 bad\n")
    assert "-:5:4: error[splits-group] in record 1: R1:n: R1 would cut R3, B3 and B4 off" in done.stderr
    assert "red to dance" in done.stderr


def test_check_gives_each_matchs_standing(run):
    done = run("check", "-", stdin='[Match "甲"] 3-0 [Match "甲"] 3-1 [Match "乙"] 0-1')
    assert done.returncode == 0
    assert 'match "甲": red wins after 2 rounds: points 6-1, rounds won 2-0' in done.stdout
    assert 'match "乙": undecided after 1 round: points 0-1, rounds won 0-1' in done.stdout


@pytest.mark.parametrize(
    "arguments",
    [
        ["check"],
        ["check", "missing.aps"],
        ["check", "-", "--encoding", "klingon"],
        ["fmt", "-", "--write"],
        ["fmt", FILES / "clean.aps", "--write", "--check"],
        ["fmt", FILES / "clean.aps", "--write", "--as", "red"],
        ["show", FILES / "clean.aps", "--ply", "28"],
        ["show", FILES / "clean.aps", "--record", "2"],
        ["moves", "--nonsense"],
        ["solve", "-", "--time", "nan"],
        ["selfplay", "--red", "clever"],
        ["mine", "-"],
        ["export", FILES / "clean.aps", "-o", "clean.aps"],
    ],
    ids=lambda arguments: " ".join(str(each)[-12:] for each in arguments),
)
def test_a_wrong_call_exits_with_2(run, arguments):
    done = run(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert "Error" in done.stderr


@pytest.mark.parametrize(
    "arguments", [["check", "."], ["check", "-"], ["show", "-"], ["moves", "x"], ["export", "-", "-o", "x"]]
)
def test_nothing_to_read_is_a_finding(run, arguments, tmp_path):
    done = run(*arguments)
    assert (done.returncode, list(tmp_path.iterdir())) == (1, [])
    assert "error" in done.stderr


def test_show(run):
    (record,) = notation.loads(CLEAN)
    assert run("show", "-", stdin=CLEAN).stdout.endswith(notation.format_position(record.final) + "\n")
    seen = record.states[10].view(Color.RED)
    done = run("show", "-", "--ply", 10, "--as", "red", stdin=CLEAN)
    assert done.stdout.endswith(notation.format_position(seen) + "\n")
    assert "paiban" not in done.stdout
    assert (
        run("show", "-", "--ply", 10, "--as", "red", "--svg", stdin=CLEAN).stdout == notation.svg(seen) + "\n"
    )


@pytest.mark.parametrize("case", [cases("moves")[index] for index in (0, 30, -4, -1)])
def test_moves(run, case):
    done = run("moves", case["position"])
    assert (done.returncode, sorted(done.stdout.split())) == (0, case["moves"])


def test_other_rules_come_from_a_file(run, tmp_path):
    rules = (ROOT / "examples" / "rules" / "printed-game.aps").read_text(encoding="utf-8")
    (tmp_path / "mine.aps").write_text(rules.replace("pipa raise", "鼓 match"), encoding="utf-8")
    assert (
        "R1=鼓'"
        in run("moves", "-; red; - / -; 鼓 ruan dizi yaogu / ? ? ? ?", "--rules", "mine.aps").stdout.split()
    )
    (record,) = notation.loads(
        run("selfplay", "--red", "random", "--blue", "random", "--rules", "mine.aps").stdout
    )
    assert record.rules.deck[0].name == "鼓"


def test_solve(run):
    done = run("solve", "-", "--json", stdin=CLEAN + PUZZLE + "*")
    assert done.returncode == 0
    assert lines_of(done) == [
        {"file": "-", "record": 2, "sound": True, "keys": ["B3:spin+B1"], "shortest": 2}
    ]
    done = run("solve", "-", stdin=PUZZLE + "B3:spin+B4 *" + PUZZLE.replace("in 2", "in 3"))
    assert done.returncode == 1
    assert "the solution's B3:spin+B4 is refuted by red's" in done.stdout
    assert "a shorter win: B3:spin+B1" in done.stdout


def test_solve_out_of_time_is_unknown(run):
    done = run("solve", "-", "--json", "--time", 0, stdin=PUZZLE)
    assert (done.returncode, lines_of(done)[0]["sound"], lines_of(done)[0]["keys"]) == (1, None, None)


def test_selfplay_is_repeatable_on_any_number_of_cores(run):
    arguments = ["selfplay", "--games", 12, "--seed", 3, "--red", "greedy", "--blue", "random"]
    text = run(*arguments, "--jobs", 2).stdout
    records = notation.loads(text)
    assert text == run(*arguments, "--jobs", 1).stdout == notation.dumps(records)
    assert [each.start.mover for each in records] == [Color.RED, Color.BLUE] * 6
    assert len({each.start for each in records}) > 6
    capped = notation.loads(run(*arguments, "--max-plies", 9).stdout)
    assert {(len(each.moves), each.result) for each in capped} == {(9, "*")}


def test_selfplay_plays_a_match_to_its_end(run):
    text = run("selfplay", "--match", "--seed", 1, "--red", "greedy", "--blue", "random").stdout
    assert 'match "Match 1": red wins' in run("check", "-", stdin=text).stdout


def test_mined_puzzles_are_sound_canonical_and_distinct(run):
    games = (CASES / "games.aps").read_bytes()
    text = run("mine", "-", "--turns", 2, stdin=games + games).stdout
    puzzles = notation.loads(text)
    assert len({each.start for each in puzzles}) == len(puzzles) > 5
    assert all("\n" in each.tags["Position"] and each.tags["Themes"] and each.moves for each in puzzles)
    assert notation.dumps(puzzles) == text
    assert {
        (line["sound"], line["shortest"]) for line in lines_of(run("solve", "-", "--json", stdin=text))
    } == {(True, 2)}


@pytest.mark.parametrize(
    "command", ["view", "check", "fmt", "show", "moves", "solve", "selfplay", "mine", "export"]
)
def test_every_help_has_an_example(run, command):
    assert f"apsaras {command} " in run(command, "--help").stdout.partition("Example")[2]


def test_version(run):
    assert run("--version").stdout.startswith("apsaras, version 1.")
