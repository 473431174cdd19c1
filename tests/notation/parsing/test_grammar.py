"""grammar.lark alone, in plain Lark, is the notation."""

import re
from importlib import resources
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lark import Lark, UnexpectedInput

import notation
from apsaras_core import Dance, Placement
from notation import _grammar
from tests.support import strategies
from tests.support.cases import CASES, CLEAN

PLAIN = Lark(
    resources.files("notation").joinpath("grammar.lark").read_text("utf-8"),
    parser="lalr",
    start=["record", "move", "move_parts"],
)


def moves_in(text):
    """Each move's parts, as the names of their terminals, in the order written."""
    plies = PLAIN.parse(text.lower(), start="record").scan_values(lambda token: token and token.type == "PLY")
    moves = (re.split("(?=@)", ply.lstrip(" \n0123456789.")) for ply in plies)
    return [
        {
            part.data: part.children[0].type
            for half in halves
            for part in PLAIN.parse(half, start="move_parts").children
        }
        for halves in moves
    ]


@given(strategies.records())
def test_plain_lark_parses_every_canonical_record_into_its_moves(record):
    for parts, visit in zip(moves_in(notation.dumps(record)), record.walk(), strict=True):
        move = visit.ply.move
        if isinstance(move, Dance):
            assert parts["dancer"] == visit.before.mover.name
            assert parts.get("way") == (move.direction and move.direction.name)
            assert parts.get("effect") == (move.effect and move.effect.name)
        elif isinstance(move, Placement):
            assert ("turned" in parts, "face_down" in parts) == (move.turned, move.face_down)
            assert ("card" in parts) == (move.card is not None)
        else:
            assert parts == {"pass": "PASS"}


@pytest.mark.parametrize("name", ["clean", "commas", "spaced", "one-line", "no-numbers-no-result"])
def test_plain_lark_parses_records_as_people_space_them(name):
    assert len(moves_in((CASES / "files" / f"{name}.aps").read_text("utf-8"))) == 27


@pytest.mark.parametrize(
    "text", ["1. r1=", "r1:up", "r1^spin", "r1ne", "r1=(?')", "r1:n+", "(r1:n)", "r1:n ()", "* r1:n"]
)
def test_plain_lark_refuses_malformed_records(text):
    with pytest.raises(UnexpectedInput):
        PLAIN.parse(text, start="record")


def test_lark_parses_each_record_of_a_file(monkeypatch):
    starts, parse = [], Lark.parse
    monkeypatch.setattr(
        Lark, "parse", lambda self, text, start: starts.append(start) or parse(self, text, start)
    )
    assert len(notation.loads(CLEAN * 30)) == starts.count("record") == 30


def test_a_word_that_is_added_to_the_grammar_alone_is_read(monkeypatch):
    read_text = Path.read_text

    def edited(path, **options):
        return read_text(path, **options).replace('REST: "rest"', 'REST: "rest" | "pause"')

    monkeypatch.setattr(Path, "read_text", edited)
    monkeypatch.setattr(_grammar, "_cache_file", lambda: False)
    _grammar.parser.cache_clear()
    try:
        assert notation.loads(CLEAN.replace("rest", "pause")) == notation.loads(CLEAN)
    finally:
        _grammar.parser.cache_clear()


@settings(max_examples=5 * settings().max_examples)
@given(
    st.from_regex(
        re.compile(PLAIN.get_terminal("MOVE").pattern.to_regexp().rpartition("(?! *")[0]), fullmatch=True
    )
)
def test_every_move_token_parses_into_parts(text):
    (parts,) = moves_in(text)
    assert len(parts.keys() & {"name", "dancer", "pass"}) == 1


@pytest.mark.parametrize("content", [b"", b"not a pickle", None], ids=["empty", "damaged", "no folder"])
def test_the_parser_is_built_even_with_a_broken_cache(tmp_path, monkeypatch, capsys, content):
    def folder(*_, **__):
        if content is None:
            raise PermissionError
        (tmp_path / "grammar.cache").write_bytes(content)
        return tmp_path

    monkeypatch.setattr("platformdirs.user_cache_path", folder)
    assert _grammar.parser.__wrapped__().parse("r1=pipa *", start="record").children[-2] == "*"
    assert capsys.readouterr().err == ""
