import json
import os
import re

import pytest

import notation
from apsaras_core import STANDARD, Color
from tests.support.cases import CASES, CLEAN, NEEDS_ENCODING, PUZZLE, ROOT, SET_UP, cases

FILES = CASES / "files"


def lines_of(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_check_json_on_a_folder(run):
    done = run("check", FILES, "--json")
    assert done.returncode == 1
    for name, expected in json.loads((FILES / "expected.json").read_bytes()).items():
        lines = [line for line in lines_of(done) if line["file"] == str(FILES / name)]
        if name in NEEDS_ENCODING:
            lines = lines_of(run("check", FILES / name, "--json", "--encoding", NEEDS_ENCODING[name]))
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


def test_check_prints_the_standing_of_each_match(run):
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
        ["selfplay", "--blue", "strong:hide=3"],
        ["mine", "-"],
        ["export", FILES / "clean.aps", "-o", "clean.aps"],
    ],
    ids=lambda arguments: " ".join(str(each)[-12:] for each in arguments),
)
def test_a_usage_error_exits_with_2(run, arguments):
    done = run(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert "Error" in done.stderr


@pytest.mark.parametrize(
    "arguments", [["check", "."], ["check", "-"], ["show", "-"], ["moves", "x"], ["export", "-", "-o", "x"]]
)
def test_nothing_to_read_exits_with_1(run, arguments, tmp_path):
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
    proved = {"file": "-", "record": 2, "sound": True, "keys": ["B3:spin+B1"], "shortest": 2}
    assert lines_of(done) == [
        proved
        | {"duals": ["B3:se", "B3:sw", "B3^e", "B3^s"], "difficulty": 2, "themes": ["spin", "uncertainty"]}
    ]
    done = run("solve", "-", stdin=PUZZLE + "B3:spin+B4 *" + PUZZLE.replace("in 2", "in 3"))
    assert done.returncode == 1
    assert "the solution's B3:spin+B4 is refuted by red's" in done.stdout
    assert "a shorter win: B3:spin+B1" in done.stdout


def test_solve_out_of_time_is_unknown(run):
    done = run("solve", "-", "--json", "--time", 0, stdin=PUZZLE)
    assert (done.returncode, lines_of(done)[0]["sound"], lines_of(done)[0]["keys"]) == (1, None, None)


@pytest.mark.slow
def test_selfplay_is_repeatable_on_any_number_of_cores(run):
    arguments = ["selfplay", "--games", 12, "--seed", 3, "--red", "greedy", "--blue", "random"]
    text = run(*arguments, "--jobs", 2).stdout
    records = notation.loads(text)
    assert text == run(*arguments, "--jobs", 1).stdout == notation.dumps(records)
    assert [each.start.mover for each in records] == [Color.RED, Color.BLUE] * 6
    assert len({each.start for each in records}) > 6
    capped = notation.loads(run(*arguments, "--max-plies", 9).stdout)
    assert {(len(each.moves), each.result) for each in capped} == {(9, "*")}


def test_selfplay_can_fix_how_many_cards_a_bot_hides(run):
    done = run("selfplay", "--games", 3, "--jobs", 1, "--red", "greedy:hide=0", "--blue", "random:hide=1")
    for record in notation.loads(done.stdout):
        assert [each.name[0] for each in record.final.apsaras if each.face_down] == ["B"]
        assert (record.tags["Red"], record.tags["Blue"]) == ("greedy:hide=0", "random:hide=1")


def test_selfplay_plays_a_match_to_its_end(run):
    text = run("selfplay", "--match", "--seed", 1, "--red", "greedy", "--blue", "random").stdout
    assert 'match "Match 1": red wins' in run("check", "-", stdin=text).stdout


@pytest.mark.slow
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
    "command",
    [
        "view",
        "check",
        "fmt",
        "show",
        "moves",
        "rules",
        "solve",
        "selfplay",
        "mine",
        "review",
        "export",
        "site",
    ],
)
def test_every_help_has_an_example(run, command):
    assert f"apsaras {command} " in run(command, "--help").stdout.partition("Example")[2]


def test_version(run):
    assert run("--version").stdout.startswith("apsaras, version 1.")


def test_check_says_how_a_round_stopped_and_what_a_standing_leaves_out(run):
    rounds = ['[Red "甲"] [Blue "乙"] blue resigns 3-0', "R1=pipa *", '[Red "乙"] [Blue "甲"] 3-0']
    done = run("check", "-", stdin="".join(f'[Match "m"] {each}\n' for each in rounds))
    assert "record 1: ok, 0 plies, blue resigns 3-0" in done.stdout
    assert "points 3-3, rounds won 1-1 (甲 against 乙); round 2 has no result" in done.stdout
    assert (done.returncode, "warning[unfinished-round]" in done.stderr) == (0, True)


def test_check_names_the_slip(run):
    done = run("check", "-", stdin=CLEAN.replace("R3:rest+R4", "R3:rest+R2"))
    assert "A slip on line 9? With R3:rest+R4 for R3:rest+R2" in done.stderr


def test_the_rules_template_is_the_standard_rules_in_either_language(run):
    texts = {run("rules", "--lang", lang).stdout for lang in notation.LANGUAGES}
    assert [[each.rules for each in notation.loads(text + CLEAN)] for text in texts] == [[STANDARD]] * 2


@pytest.mark.parametrize(
    ("text", "status"), [('[Option "music=may"]', 1), ("2-1", 1), (CLEAN, 0), (PUZZLE, 0)]
)
def test_a_rules_file_must_state_rules_or_be_a_game(run, text, status):
    done = run("moves", "R1=pipa:1; blue; - / -; ? ? ? / ? ? ? ?", "--rules", "-", stdin=text)
    assert (done.returncode, "no Deck, Wheel" in done.stderr) == (status, bool(status))


def test_a_puzzle_is_shown_as_its_solver_sees_it(run):
    named = PUZZLE.replace("(?+)", "(konghou+)") + "B3:spin+B1"
    for flags in [], ["--svg"], ["--ply", "1"]:
        shown = run("show", "-", *flags, stdin=named)
        assert (shown.stdout, shown.stderr) == (
            run("show", "-", "--as", "blue", *flags, stdin=named).stdout,
            "",
        )
        assert "konghou" not in shown.stdout
    assert "konghou" in run("show", "-", "--as", "red", stdin=named).stdout
    for command in (["fmt"], ["export", "-o", "-"]):
        assert "B3:spin" not in run(*command, "-", "--as", "red", stdin=named).stdout


@pytest.mark.skipif(os.name != "posix", reason="needs links")
def test_a_linked_folder_is_skipped_with_a_warning(run, tmp_path):
    (tmp_path / "a.aps").write_text("*")
    (tmp_path / "again").symlink_to(tmp_path)
    done = run("check", ".")
    assert (done.returncode, done.stdout.count("record 1"), "again: this is a link" in done.stderr) == (
        0,
        1,
        True,
    )


def test_an_unreadable_folder_is_reported(tmp_path, monkeypatch):
    def refusing(path, scandir=os.scandir):
        if str(path).endswith("locked"):
            raise PermissionError(13, "Permission denied", path)
        return scandir(path)

    (tmp_path / "locked").mkdir()
    monkeypatch.setattr(os, "scandir", refusing)
    with pytest.warns(notation.NotationWarning, match=r"locked.*cannot be read"):
        assert notation.find_files(tmp_path) == []


def test_stats_side_by_side(run, tmp_path):
    for name, ending in (("a.aps", "blue resigns"), ("b.aps", "red resigns")):
        (tmp_path / name).write_text(f'[Red "甲"]{SET_UP}{ending}\n' * 40, encoding="utf-8")
    shown = run("stats", "a.aps", "b.aps").stdout
    assert re.search(r"the starter \* +100% \+/-\d+ +#+=* +0% ", shown)
    assert re.search(r"甲 +40 +0 +0 +40-0", shown)
    lines = lines_of(run("stats", "a.aps", "b.aps", "--json"))
    assert [(each["file"], each["starter"]["value"]) for each in lines] == [("a.aps", 1), ("b.aps", 0)]
    assert "too small" in run("stats", "-", stdin=CLEAN).stdout


def test_stats_warns_of_a_game_that_two_files_hold(run):
    done = run("stats", CASES / "twice", "--json")
    assert (done.returncode, lines_of(done)[0]["rounds"]) == (0, 1)
    assert re.search(
        r"warning: .*friday.aps: 1 round is the same game as one in .*friday-zh.aps", done.stderr
    )


@pytest.mark.parametrize("below", ['*\n[Wheel "spin: rest"]', '\n[Options "push=chain"]'])
def test_rule_tags_below_the_first_record_get_a_warning(run, below):
    call = ["selfplay", "--rules", "-", "--red", "random", "--blue", "random"]
    assert "will not be used" in run(*call, stdin=f'[Options "music=may"]\n{below}').stderr
    assert run(*call, stdin='[Options "music=may"]').stderr == ""


@pytest.mark.parametrize("command", ["fmt", "review"])
def test_matches_that_would_merge_across_files_get_a_warning(run, tmp_path, command):
    for file, match in zip("abc", "mmn", strict=True):
        (tmp_path / file).write_text(f'[Match "{match}"] 3-0\n' * 2, encoding="utf-8")
    assert "read as one match" in run(command, "a", "b").stderr
    assert run(command, "a", "c").stderr == ""


def test_show_gives_the_recorded_score_where_unknown_cards_leave_it_open(run):
    log = CLEAN.replace("(paiban')", "(?)").replace("(pipa')", "(?)")
    assert "1-1" in run("show", "-", stdin=log).stdout
    assert "1-1" not in run("show", "-", "--ply", "20", stdin=log).stdout


@pytest.mark.parametrize(
    ("call", "text"),
    [
        ("review - --turns 1", CLEAN),
        ("mine - --turns 2", PUZZLE),
        ("solve -", PUZZLE),
        ("solve - --full", PUZZLE),
        ("selfplay --red random --blue random", ""),
    ],
    ids=["review", "mine", "solve", "solve --full", "selfplay"],
)
@pytest.mark.slow
def test_every_command_that_writes_moves_can_do_so_in_chinese(run, call, text):
    shown = run(*call.split(), "--words", "zh", "--lang", "zh", stdin=text).stdout
    assert re.search("[红蓝][1-4]", shown)
    assert not re.search(r"[RB][1-4][:^][a-z]", shown)


def test_mine_takes_a_theme_by_its_chinese_name(run):
    found = [
        run("mine", "-", "--turns", "2", "--theme", name, stdin=PUZZLE).stdout
        for name in ("spin", "旋转", "推动")
    ]
    assert found[0] == found[1] != found[2]
