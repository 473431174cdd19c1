"""What a club asks of its records: `stats`, `--player` and a match's standing."""

import json
import re

import pytest

import notation
from tests.support.cases import SET_UP

MATCH = """[Match "m"] [Red "甲"] [Blue "乙"] 3-0
[Match "m"] 0-1
[Match "m"] [Red "乙"] [Blue "甲"] 1-3
"""
SEASON = MATCH + '[Red "乙"] [Blue "丙"] 2-2\n'


def test_stats_leads_with_the_players_and_leaves_out_a_balance_that_says_nothing(run):
    lines = [" ".join(line.split()) for line in run("stats", "-", stdin=SEASON).stdout.splitlines()]
    assert lines[:-1] == [
        "-: 4 rounds",
        "",
        "players matches won lost rounds won drawn lost points",
        "甲 1 0 2 0 1 6-2",
        "丙 0 0 0 1 0 2-2",
        "乙 0 1 1 1 2 4-8",
        "",
        "who met whom matches won lost rounds won drawn lost points win rate Elo",
        "甲 against 乙 1 0 2 0 1 6-2 67% +/-55 +120",
        "as red 1 0 1 3-1",
        "as blue 1 0 0 3-1",
        "丙 against 乙 0 0 0 1 0 2-2 50% +/-80 +0",
        "as blue 0 1 0 2-2",
        "",
    ]
    assert "too small" in lines[-1]


def test_with_enough_rounds_the_balance_has_the_width_and_explains_a_blank(run):
    one_each = SET_UP.replace("(pipa')", "pipa'")
    shown = run("stats", "-", stdin=f"{one_each} red resigns\n" * 30).stdout
    assert re.search(r"greatest width of all +6\n", shown)
    assert re.search(r"who hides more +-\n", shown)
    assert "equally many" in shown
    assert "strong:hide=0" in shown


def test_stats_as_json_has_matches_and_pairs(run):
    found = json.loads(run("stats", "-", "--json", "--player", "甲", stdin=SEASON).stdout)
    assert [(each["name"], each["matches_won"], each["matches_lost"]) for each in found["players"]] == [
        ("甲", 1, 0),
        ("乙", 0, 1),
    ]
    (pair,) = found["pairs"]
    assert (pair["names"], round(pair["share"]["value"], 2), round(pair["elo"])) == (["甲", "乙"], 0.67, 120)
    assert pair["share"]["margin"] > 0


def test_a_pair_with_forfeits_only_has_them_by_kind_and_no_elo(run):
    round_ = '[Red "甲"] [Blue "乙"] {} red forfeits\n'.format
    text = "".join(map(round_, ['[Termination "timeout"]'] * 2 + ['[Termination "迟到"]', ""]))
    assert re.search(
        r"乙 against 甲 +4 +0 +0 +4-0 +100% \+/-37 +-\n +as blue +4 +0 +0 +4-0\n"
        r" +forfeited by 甲: timeout 2, 迟到 1, no reason given 1\n",
        run("stats", "-", stdin=text).stdout,
    )
    assert "甲 弃权：超时 2 局、迟到 1 局" in run("stats", "-", "--lang", "zh", stdin=text).stdout
    (pair,) = json.loads(run("stats", "-", "--json", stdin=text).stdout)["pairs"]
    assert (pair["elo"], pair["forfeits"]) == (None, {"乙": {}, "甲": {"timeout": 2, "迟到": 1, "": 1}})
    assert pair["seats"] == {"blue": {"won": 4, "drawn": 0, "lost": 0, "points": 4, "conceded": 0}}


def test_long_names_that_differ_at_their_ends_are_told_apart(run):
    shown = run("stats", "-", stdin=f'[Red "{"x" * 50}.js"] [Blue "{"x" * 50}.py"] 1-0').stdout
    assert re.search(r"x+\.\.\.x+\.js against x+\.\.\.x+\.py", shown)


def test_check_as_json_gives_each_round_of_a_match_its_standing(run):
    *rounds, alone = map(json.loads, run("check", "-", "--json", stdin=SEASON).stdout.splitlines())
    assert [each["standing"]["points"]["red"] for each in rounds] == [3, 3, 6]
    assert rounds[-1]["standing"] == notation.to_json(notation.MatchRecord(notation.loads(MATCH)).standing)
    assert "standing" not in alone


def test_an_export_takes_only_that_players_rounds(run, tmp_path):
    assert "3 records" in run("export", "-", "--player", "甲", "-o", "page.html", stdin=SEASON).stderr
    page = (tmp_path / "page.html").read_text(encoding="utf-8")
    assert [name for name in "甲乙丙" if name in page or json.dumps(name)[1:-1] in page] == ["甲", "乙"]
    assert (
        run("export", "-", "--player", "甲", "--record", 1, "-o", "other.html", stdin=SEASON).returncode == 2
    )


@pytest.mark.parametrize("command", ["stats", "export", "review"])
def test_a_name_that_is_in_no_round_is_an_error_that_lists_the_players(run, tmp_path, command):
    done = run(command, "-", "--player", "丁", "-o", "out", stdin=SEASON)
    assert (done.returncode, (tmp_path / "out").exists()) == (1, False)
    assert all(name in done.stderr for name in "丁甲乙丙")
    assert "no Red or Blue tag" in run(command, "-", "--player", "丁", "-o", "out", stdin="1-0").stderr
