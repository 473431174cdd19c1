"""Consoles, pipes and terminals."""

import contextlib
import os
import re
import subprocess
import sys

import pytest

from tests.support.cases import CLEAN, SET_UP
from tests.support.command import COMMAND

HOSTILE = '[Match "\x1b[31m红\x9b\x7f"]\n' + SET_UP + "{\x1b]0;title\x07} *\n" + '[Red "\x1b"] \x1b[2J'


@pytest.mark.parametrize("encoding", ["cp437", "cp1252", "gbk", "ascii"])
def test_a_legacy_console_gets_records_in_utf8_and_no_crash(run, encoding):
    assert run("fmt", "-", stdin=CLEAN, PYTHONIOENCODING=encoding).stdout == CLEAN
    done = run("check", "-", stdin='[Match "𠮷é"] 1-0 [Red "x"] 好棋', PYTHONIOENCODING=encoding)
    assert done.returncode == 1
    assert "2 records, 1 bad" in done.stdout


@pytest.mark.parametrize("command", [["check"], ["check", "--json"], ["solve"], ["show", "--record", "2"]])
def test_reports_hold_no_control_character(run, command):
    done = run(*command, "-", stdin=HOSTILE)
    assert done.returncode == 1
    assert not re.search("[\x00-\x09\x0b\x0c\x0e-\x1f\x7f-\x9f]", done.stdout + done.stderr)


def test_a_pipe_gets_comments_exactly(run):
    assert "{\x1b]0;title\x07}" in run("fmt", "-", stdin=HOSTILE).stdout


@pytest.mark.parametrize("command", ["check", "fmt"])
@pytest.mark.slow
def test_a_closed_pipe_causes_no_crash(tmp_path, command):
    (tmp_path / "many.aps").write_text(CLEAN * 3000, encoding="utf-8")
    with subprocess.Popen(
        [*COMMAND, command, tmp_path], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        assert process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""


def on_a_terminal(*arguments, stream):
    """What the command writes to a terminal that is its stdout or its stderr."""
    ours, theirs = os.openpty()
    streams = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, stream: theirs}
    with subprocess.Popen([*COMMAND, *arguments], env={**os.environ, "TERM": "xterm"}, **streams):
        os.close(theirs)
        shown = b""
        with contextlib.suppress(OSError):
            while chunk := os.read(ours, 4096):
                shown += chunk
    os.close(ours)
    return shown.decode()


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
@pytest.mark.slow
def test_a_terminal_gets_a_progress_bar_and_no_raw_control_character(tmp_path):
    path = tmp_path / "hostile.aps"
    path.write_text(HOSTILE, encoding="utf-8")
    shown = on_a_terminal("fmt", path, stream="stdout")
    assert "\\x1b]0;title\\x07" in shown
    assert "\x1b" not in shown
    assert re.search(r"hostile\.aps.*%", on_a_terminal("check", path, stream="stderr"))
    assert re.search(
        r"playing.*%", on_a_terminal("selfplay", "--red", "random", "--blue", "random", stream="stderr")
    )


@pytest.mark.parametrize(
    ("code", "unwanted"),
    [
        ("import apsaras_core", {"lark", "flask", "click", "rich", "notation"}),
        (
            "import apsaras_cli; sys.argv[1:] = ['check', '-']; apsaras_cli.main()",
            {"flask", "waitress", "rich"},
        ),
    ],
)
def test_unneeded_modules_are_not_imported(code, unwanted):
    script = f"import atexit, sys; atexit.register(lambda: print(*sys.modules)); {code}"
    loaded = set(
        subprocess.run(
            [sys.executable, "-c", script], input="*", capture_output=True, text=True
        ).stdout.split()
    )
    assert "apsaras_core" in loaded
    assert not loaded & unwanted
