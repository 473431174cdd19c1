"""The engine as a process: one line in, one line out, whatever the line holds."""

import json
import os
import subprocess
from functools import reduce

import pytest

import notation
from apsaras_cli._engine import answers
from apsaras_cli._json_lines import MAX_LINE_BYTES
from apsaras_core import new_round, search
from tests.support.command import COMMAND
from tests.support.engine import fields_of, validator

ABOUT = b'{"do": "about", "id": "next"}'


def answers_of(done):
    assert (done.returncode, done.stderr) == (0, "")
    found = [json.loads(line) for line in done.stdout.splitlines()]
    for each in found:
        validator("answer").validate(each)
    return found


BAD_LINES = {
    "no JSON": (b"hello", "bad-json"),
    "empty": (b"", "bad-json"),
    "cut off": (b'{"do": "ab', "bad-json"),
    "two objects": (ABOUT + ABOUT, "bad-json"),
    "no object": (b"[1]", "bad-json"),
    "GBK": ('{"do": "红方"}'.encode("gbk"), "bad-json"),
    "NaN": (b'{"do": "about", "id": NaN}', "bad-json"),
    "infinite": (b'{"do": "about", "id": 1e999}', "bad-json"),
    "deep": (b'{"do": "about", "id": ' + b"[" * 200_000 + b"]" * 200_000 + b"}", "too-deep"),
    "a byte too long": (ABOUT.ljust(MAX_LINE_BYTES + 1), "too-long"),
    "far too long": (ABOUT.rjust(3 * MAX_LINE_BYTES + 9), "too-long"),
    "no do": (b"{}", "missing-field"),
    "unknown do": (b'{"do": "fly"}', "wrong-value"),
    "half a character": (rb'{"do": "deal", "seed": "\ud800"}', "wrong-type"),
}


@pytest.mark.parametrize(("line", "code"), BAD_LINES.values(), ids=BAD_LINES)
def test_a_bad_line_gets_one_error_and_the_engine_goes_on(run, line, code):
    bad, good = answers_of(run("engine", stdin=line + b"\n" + ABOUT + b"\n"))
    assert (bad["error"]["code"], good["id"], good["protocol"]) == (code, "next", 1)


def test_lines_as_other_programs_write_them(run):
    lines = [b"\xef\xbb\xbf" + ABOUT + b"\r", ABOUT.ljust(MAX_LINE_BYTES), ABOUT]
    assert [each["bots"] for each in answers_of(run("engine", stdin=b"\n".join(lines)))] == 3 * [
        [*search.BOTS]
    ]


def test_any_id_is_echoed_with_an_error_too(run):
    ids = [None, 0, "红\u2028\x85\x1b\ud800", [1.5, {"a": False}], 10**30]
    requests = [json.dumps({"do": do, "id": each, "unknown": 1}) for each in ids for do in ("about", "fly")]
    found = answers_of(run("engine", stdin="\n".join([*requests, '{"do": "about"}'])))
    assert [each["id"] for each in found[:-1:2]] == [each["id"] for each in found[1::2]] == ids
    assert "id" not in found[-1]


def test_an_id_of_any_depth_gets_an_answer():
    for depth in range(700, 1100):
        for do in ("about", "fly"):
            line = f'{{"do": "{do}", "id": {"[" * depth}{"]" * depth}}}'
            answer = answers.answer_line(line.encode(), {"lang": "en"})
            assert answer.startswith('{"id":[') or '"code":"too-deep"' in answer


def test_an_id_that_can_be_read_but_is_too_deep_to_write_is_left_out(monkeypatch):
    """Which of the two gives up first depends on the version of Python."""
    deep = reduce(lambda inner, _: [inner], range(200_000), [])
    monkeypatch.setattr(answers, "decode", lambda line: {"do": "about", "id": deep})
    answer = json.loads(answers.answer_line(b"", {"lang": "en"}))
    assert (list(answer), answer["error"]["code"]) == (["error"], "too-deep")


def test_a_syntax_error_is_not_placed_after_the_end_of_its_line():
    assert json.loads(answers.answer_line(b"\r\n", {"lang": "en"}))["error"]["details"] == {"column": 1}


def test_a_bug_is_an_error_too(monkeypatch):
    monkeypatch.setitem(answers.HANDLERS, "about", lambda request: 1 / 0)
    answer = json.loads(answers.answer_line(ABOUT, {"lang": "en"}))
    assert (answer["id"], answer["error"]["code"]) == ("next", "internal-error")


def test_the_options_are_defaults_for_the_fields(run):
    start = new_round(seed=3)
    choose = {"do": "choose", **fields_of(start)}
    requests = [choose, choose | {"bot": "greedy", "seed": 1}, {"do": "deal"}, {}, {"lang": "en"}]
    options = ["--bot", "random", "--seed", 3, "--lang", "zh"]
    found = answers_of(run("engine", *options, stdin="\n".join(map(json.dumps, requests))))
    assert [notation.parse_move(each["move"], start) for each in found[:2]] == [
        search.bot(*bot).choose(start.view(start.mover)) for bot in (("random", 3), ("greedy", 1))
    ]
    assert found[2]["position"] == notation.to_json(start)
    assert [each["error"]["message"] for each in found[3:]] == ["缺少字段“do”", 'the field "do" is missing']


@pytest.mark.parametrize("encoding", ["gbk", "utf-16"])
@pytest.mark.slow
def test_each_answer_comes_at_once_in_utf_8_whatever_the_platform_uses(encoding):
    environment = {**os.environ, "PYTHONIOENCODING": encoding, "PYTHONUNBUFFERED": ""}
    request = {"do": "play", "move": "红1=阮", "lang": "zh", **fields_of(new_round(seed=7))}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "engine"], env=environment, encoding="utf-8", **pipes) as engine:
        for _ in range(2):
            print(json.dumps(request, ensure_ascii=False), file=engine.stdin, flush=True)
            assert "阮" in json.loads(engine.stdout.readline())["said"]
    assert engine.returncode == 0
