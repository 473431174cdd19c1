"""`export` of several files, in a language, and for a frame; and a puzzle as a picture."""

import json

import pytest

from tests.support.cases import CLEAN, PUZZLE
from tests.support.exports import data_text, exported_records


@pytest.fixture(autouse=True)
def files(tmp_path):
    (tmp_path / "club").mkdir()
    for name, text in {"club/a": PUZZLE, "club/b": CLEAN, "c": PUZZLE}.items():
        (tmp_path / f"{name}.aps").write_text(f'[Title "{name}"]{text}', encoding="utf-8")


def test_files_and_folders_go_into_one_page_in_order(run):
    page = run("export", "c.aps", "club", "-o", "-").stdout
    assert [each["info"]["title"]["en"] for each in exported_records(page)] == ["c", "club/a", "club/b"]
    booklet = run("export", "c.aps", "club", "--booklet", "-o", "-").stdout
    assert "1. c<" in booklet and "2. club/a<" in booklet


def test_an_error_in_one_of_the_files_stops_the_export(run, tmp_path):
    (tmp_path / "club" / "bad.aps").write_text("R1=pippa")
    done = run("export", "c.aps", "club", "-o", "page.html")
    assert (done.returncode, "bad.aps" in done.stderr, (tmp_path / "page.html").exists()) == (1, True, False)


@pytest.mark.parametrize(
    "arguments",
    [["club", "--record", 1], ["c.aps", "c.aps", "--record", 1], ["c.aps", "--embed", "--booklet"]],
)
def test_options_that_contradict_each_other_are_refused(run, arguments):
    done = run("export", *arguments, "-o", "-")
    assert (done.returncode, done.stdout, str(arguments[-2]) in done.stderr) == (2, "", True)


def test_no_file_of_a_folder_is_written_over(run, tmp_path):
    assert run("export", "c.aps", "club", "-o", "club/b.aps", "--force").returncode == 2
    assert CLEAN in (tmp_path / "club" / "b.aps").read_text(encoding="utf-8")


def test_only_the_lang_option_fixes_the_pages_language(run, monkeypatch):
    def language(*options):
        return json.loads(data_text(run("export", "c.aps", "-o", "-", *options).stdout))["language"]

    assert language("--lang", "zh") == "zh"
    monkeypatch.setenv("APSARAS_LANG", "zh")
    assert language() is None


def test_an_embedded_page_has_no_banner_and_may_be_written_again(run, tmp_path):
    for options in ([], ["--embed"]):
        assert run("export", "c.aps", "-o", "page.html", *options).returncode == 0
        assert ('class="masthead"' in (tmp_path / "page.html").read_text(encoding="utf-8")) == (not options)


def test_a_flawed_puzzle_gets_a_warning_in_the_commands_language(run, monkeypatch):
    monkeypatch.setenv("APSARAS_LANG", "zh")
    done = run("export", "-", "-o", "-", stdin=PUZZLE.replace("in 2", "in 1"))
    assert (done.returncode, "这道题无解" in done.stderr) == (0, True)


@pytest.mark.parametrize(("options", "place", "count"), [([], 4, 4), (["--booklet"], 3, 3)])
def test_a_warning_names_the_puzzles_file_and_only_what_is_written_is_counted(
    run, tmp_path, options, place, count
):
    (tmp_path / "d.aps").write_text(PUZZLE + "*\n" + PUZZLE.replace("in 2", "in 1"))
    done = run("export", "club", "d.aps", "-o", "page.html", *options)
    assert f"d.aps: record 2: puzzle {place}: " in done.stderr and f"{count} records" in done.stderr


def test_a_puzzles_picture_has_its_goal_at_the_start_only(run):
    assert ">Blue wins in 2<" in run("show", "c.aps", "--svg").stdout
    assert ">蓝方2手内获胜<" in run("show", "c.aps", "--svg", "--lang", "zh").stdout
    assert "wins in" not in run("show", "-", "--svg", "--ply", 1, stdin=PUZZLE + "B3:spin+B1").stdout
