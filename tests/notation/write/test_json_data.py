import json
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

import notation
from apsaras_core import Dance, Match, Pass, Rules, Score, State
from notation import to_json
from tests.support import strategies
from tests.support.cases import SET_UP

VALIDATOR = Draft202012Validator(notation.json_schema())


def checked(*arguments):
    """The result of `to_json`, checked to be valid and to have no property that the schema lacks."""
    data = to_json(*arguments)
    assert repr(json.loads(json.dumps(data))) == repr(data)
    VALIDATOR.validate(data)
    kind = "error" if data["type"] == "warning" else data["type"]
    assert set(data) <= set(VALIDATOR.schema["$defs"][kind]["properties"])
    return data


def test_the_schema_is_valid_and_refuses_bad_data():
    Draft202012Validator.check_schema(VALIDATOR.schema)
    assert not VALIDATOR.is_valid({**to_json(Score(1, 0)), "winner": "green"})
    assert not VALIDATOR.is_valid({"type": "position", "text": ""})


@given(strategies.states, strategies.sides)
def test_everything_fits_the_schema_and_its_text_parses_back(state, side):
    for position in (state, state.view(side)):
        data = checked(position)
        rules = notation.loads(checked(position.rules)["text"] + "*")[0].rules
        assert notation.parse_view(data["text"], rules) == position
        assert {each["name"]: tuple(each["cell"]) for each in data["apsaras"]} == position.cells
        for move in position.legal_moves()[::17]:
            assert notation.parse_move(checked(move, position)["text"], position) == move
            checked(position.preview(move))
    (score,) = state.scores()
    assert checked(Match().after(score))["points"]["blue"] == checked(state.outcome or score)["blue"]


@given(strategies.states, strategies.sides, st.integers(0, 3000))
def test_a_views_json_is_the_same_in_all_its_worlds(state, side, skip):
    *_, other = islice(state.view(side).worlds(), skip + 1)
    assert json.dumps(to_json(other.view(side))) == json.dumps(to_json(state.view(side)))


@pytest.mark.parametrize(
    ("fail", "code"),
    [
        (lambda: notation.loads(SET_UP)[0].final.play(Dance("R1", "straight", "n")), "splits-group"),
        (lambda: notation.loads(SET_UP + "R1:n"), "splits-group"),
        (lambda: notation.parse_view("R2=pipa:9; red; - / -"), "invalid-position"),
        (lambda: State([], "red"), "invalid-position"),
        (lambda: Rules(push="two"), "invalid-rules"),
    ],
)
def test_errors(fail, code):
    with pytest.raises(ValueError) as caught:
        fail()
    data = checked(caught.value)
    assert (data["code"], data["texts"]["zh"]) == (code, caught.value.text("zh"))
    assert "paiban" not in json.dumps(data)


def test_unsupported_values_raise_type_error():
    with pytest.raises(TypeError, match="needs its position"):
        to_json(Pass())
    with pytest.raises(TypeError, match="no JSON for str"):
        to_json("R1:n")
