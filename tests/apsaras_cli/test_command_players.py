"""`selfplay` with a program as a player."""

import json
import os
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import notation
from apsaras_core import Color
from tests.support.command import COMMAND
from tests.support.engine import validator
from tests.support.processes import is_running, restore_default_signals, wait_until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="finds the processes through /proc")


def bot(*arguments):
    return "cmd:" + shlex.join([sys.executable, str(Path(__file__).with_name("bot_program.py")), *arguments])


def assert_all_bots_end(folder):
    processes = [int(log.stem) for log in folder.glob("*.log")]
    assert processes
    try:
        wait_until(lambda: not any(map(is_running, processes)))
    finally:
        for each in filter(is_running, processes):
            os.kill(each, signal.SIGKILL)


def test_a_bot_gets_its_view_and_a_new_process_for_each_round(run, tmp_path):
    (tmp_path / "rules.aps").write_text('[Options "push=chain"]')
    options = [
        "--games",
        2,
        "--swap",
        "--seconds",
        30,
        "--seed",
        1,
        "--rules",
        "rules.aps",
        "--max-plies",
        20,
    ]
    records = notation.loads(run("selfplay", "--red", bot(), "--blue", "careful", *options).stdout)
    logs = [list(map(json.loads, log.read_text().splitlines())) for log in tmp_path.glob("*.log")]
    logs.sort(key=lambda requests: requests[0]["view"]["mover"], reverse=True)
    for color, record, requests in zip(Color, records, logs, strict=True):
        seen = record.start.view(color)
        moves = [
            move if at.mover is color else move.public()
            for at, move in zip(record.states, record.moves, strict=False)
        ]
        history = notation.format_line(moves, seen).split()
        assert any("=(?)" in each for each in history)
        plies = [ply for ply, state in enumerate(record.states[:-1]) if state.mover is color]
        for number, (ply, request) in enumerate(zip(plies, requests, strict=True), 1):
            view = record.states[ply].view(color)
            assert request == {
                "do": "choose",
                "id": number,
                "position": notation.format_position(view),
                "view": notation.to_json(view),
                "rules": '[Options "push=chain"]\n',
                "moves": [notation.format_move(each, view) for each in view.legal_moves()],
                "history": history[:ply],
                "seconds": 30,
            }
            assert record.moves[ply] == view.legal_moves()[-1]
        validator("bot_request").validate(requests[-1])
        validator("request").validate(requests[-1])


@pytest.mark.slow
def test_the_engine_is_such_a_bot(run):
    engine = "cmd:" + shlex.join([*COMMAND, "engine", "--bot", "greedy"])
    (record,) = notation.loads(run("selfplay", "--red", engine, "--blue", "random", "--seed", 1).stdout)
    assert (record.final.is_over, record.tags["Red"]) == (True, engine)


@pytest.mark.parametrize(
    ("fault", "kind", "words"),
    [
        ("exit", "crash", "exit status 1"),
        ("close", "crash", "closed its output"),
        ("hang", "timeout", "no answer within 1 s"),
        ("one-line", "flood", "more than 1,048,576 bytes"),
        ("many-lines", "bad-answer", "wrote: x"),
        ("control", "bad-answer", r'wrote: \x1b[2J} [Red "x"] 3-0'),
        ("old-id", "bad-answer", '"id": 2'),
        ("no-text", "bad-answer", '"move": 1'),
        ("illegal", "illegal-move", "not legal: pass"),
        ("nonsense", "illegal-move", "not legal"),
    ],
)
@pytest.mark.slow
def test_a_bot_that_fails_forfeits_that_round_and_the_run_goes_on(run, tmp_path, fault, kind, words):
    seconds = 1 if kind == "timeout" else 60
    done = run(
        "selfplay", "--red", bot(fault), "--blue", "random", "--games", 2, "--swap", "--seconds", seconds
    )
    records = notation.loads(done.stdout)
    assert [(str(each.termination), each.tags["Termination"], len(each.moves)) for each in records] == [
        ("red forfeits", kind, 2),
        ("blue forfeits", kind, 3),
    ]
    assert all(words in each.line.after[0] and len(each.line.after[0]) < 500 for each in records)
    assert (done.returncode, done.stderr.count(words)) == (0, 2)
    assert done.stderr.endswith(f": {kind.replace('-', ' ')} 2\n")
    assert done.stderr.count("I give up") == 2 * (fault == "exit")
    assert_all_bots_end(tmp_path)


@pytest.mark.slow
def test_a_bot_that_does_not_exit_after_its_round_is_ended(run, tmp_path):
    (record,) = notation.loads(
        run("selfplay", "--red", bot("linger"), "--blue", "greedy", "--seed", 1).stdout
    )
    assert record.final.is_over
    assert_all_bots_end(tmp_path)


@pytest.mark.parametrize(
    "stop",
    [
        lambda parent: os.killpg(parent, signal.SIGINT),
        lambda parent: os.kill(parent, signal.SIGTERM),
        lambda parent: os.killpg(parent, signal.SIGTERM),
        lambda parent: os.killpg(parent, signal.SIGHUP),
    ],
    ids=["Ctrl-C", "SIGTERM", "SIGTERM to all", "SIGHUP"],
)
@pytest.mark.parametrize("jobs", ["1", "2"])
@pytest.mark.slow
def test_a_stopped_run_leaves_no_bot_and_no_child_of_one(tmp_path, stop, jobs):
    call = [*COMMAND, "selfplay", "--red", bot("hang"), "--games", "9", "--seconds", "600", "--jobs", jobs]
    hearing = {"start_new_session": True, "preexec_fn": restore_default_signals}
    with subprocess.Popen(call, cwd=tmp_path, stderr=subprocess.PIPE, text=True, **hearing) as process:
        try:
            wait_until((tmp_path / "hanging").exists)
            stop(process.pid)
            process.wait(timeout=60)
        finally:
            process.kill()
        assert_all_bots_end(tmp_path)
        assert "Traceback" not in process.stderr.read()


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("./missing --fast", "./missing: No such file or directory"),
        ("./notes.txt", "Permission denied"),
        (shlex.join([sys.executable, "missing.py"]), "there is no file missing.py"),
        (shlex.join([sys.executable, "-m", "missing"]), "crash before its first move"),
        ("", "a command must follow"),
        ("node 'bot", "quotation mark"),
    ],
    ids=["missing", "no program", "missing script", "missing module", "empty", "open quote"],
)
def test_a_command_that_cannot_start_is_one_error(run, tmp_path, command, words):
    (tmp_path / "notes.txt").touch()
    done = run("selfplay", "--red", "random", "--blue", f"cmd:{command}", "--games", 100, "--jobs", 2)
    assert (done.returncode, done.stdout, done.stderr.count(words)) == (2, "", 1)


def test_a_few_crashes_at_the_start_are_forfeits(run):
    done = run("selfplay", "--red", "cmd:false", "--games", 3)
    assert (done.returncode, done.stdout.count("red forfeits")) == (0, 3)


def test_the_command_does_not_go_through_a_shell(run, tmp_path):
    done = run("selfplay", "--red", "cmd:echo $HOME > made.txt; touch made.txt")
    assert "wrote: $HOME > made.txt; touch made.txt" in done.stdout
    assert list(tmp_path.iterdir()) == []
