"""grammar.lark alone, in plain Lark, is the notation."""

from importlib import resources

import pytest
from hypothesis import given
from lark import Lark, UnexpectedInput

import notation
from apsaras_core import Dance, Placement
from tests.support import strategies
from tests.support.cases import CASES

PLAIN = Lark(
    resources.files("notation").joinpath("grammar.lark").read_text("utf-8"), parser="lalr", start="record"
)


def moves_in(text):
    """Each move's parts, as the names of their terminals, in the order written."""
    moves = (tree for tree in PLAIN.parse(text.lower()).iter_subtrees_topdown() if tree.data == "move")
    return [
        {
            part.data: part.children[0].type
            for part in move.iter_subtrees()
            if hasattr(part.children[0], "type")
        }
        for move in moves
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
def test_plain_lark_refuses_what_is_no_record(text):
    with pytest.raises(UnexpectedInput):
        PLAIN.parse(text)
