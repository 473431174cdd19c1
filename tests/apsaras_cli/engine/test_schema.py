"""schema.json and the engine agree on every request, good or bad."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

import notation
from apsaras_cli._engine.answers import HANDLERS
from apsaras_core import search
from tests.support import strategies
from tests.support.engine import DEFINITIONS, answer_to, definition_name, fields_of, validator

FEWER = settings(max_examples=settings().max_examples // 3)

json_values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False, allow_infinity=False)
    | strategies.texts,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=3,
)


@st.composite
def valid_requests(draw, do):
    """A request that fits the schema, about one round. The game may still refuse it."""
    state = draw(strategies.states)
    position = state.view(draw(st.just(state.mover) | strategies.sides)) if draw(st.booleans()) else state
    moves = [notation.format_move(each, position) for each in position.legal_moves()[::7]] or ["pass"]
    move, record = draw(st.sampled_from(moves)), notation.dumps(notation.Record(position))
    kind = draw(st.sampled_from(["wins in 1", "wins in 2", "survives 2"]))
    values = {
        **fields_of(position),
        "before": notation.format_position(position),
        "move": move,
        "moves": [move],
        "arrows": moves[:3],
        "goal": f"{position.mover} {kind}",
        "text": notation.dumps(draw(strategies.records())) if do == "read" else "",
        "match": record + draw(st.sampled_from(["", record.replace("*", "red resigns")])),
        "result": draw(st.sampled_from(["*", "red resigns", "2-1"])),
        "tags": {"Red": draw(strategies.texts)},
        "seed": draw(st.integers() | strategies.texts),
        "as": draw(st.sampled_from(list(notation.SIDES))),
        "bot": draw(st.sampled_from(search.BOTS)),
        "starter": "blue",
        "color": "red",
        "size": 300,
        "seconds": 0,
    }
    definition = DEFINITIONS[definition_name(do, "request")]
    names = [
        name
        for name in definition["properties"]
        if name != "do" and (name in (*definition["required"], "seconds") or draw(st.booleans()))
    ]
    common = {"do": do, "id": draw(json_values), "lang": draw(st.sampled_from(notation.LANGUAGES))}
    return common | {name: values[name] for name in ("rules", *names)}


def test_the_schema_has_exactly_the_engines_requests():
    listed = [each["$ref"].rpartition("/")[2] for each in DEFINITIONS["request"]["oneOf"]]
    assert listed == [definition_name(do, "request") for do in HANDLERS]


def test_the_whole_schema_tells_requests_from_answers():
    whole = Draft202012Validator(notation.json_schema())
    assert whole.is_valid({"do": "play", "position": "", "move": ""})
    assert whole.is_valid({"id": 1, "move": "pass"})
    assert not whole.is_valid({"do": "play", "move": "pass"})
    assert not whole.is_valid({"id": 1})


@pytest.mark.parametrize("do", HANDLERS)
@FEWER
@given(data=st.data())
def test_a_valid_request_gets_a_valid_answer(do, data):
    request = data.draw(valid_requests(do))
    validator("request").validate(request)
    answer = answer_to(request)
    assert answer["id"] == request["id"]
    if error := answer.get("error"):
        assert error["code"] not in ("wrong-type", "wrong-value")
        assert error["message"] == error["texts"][request["lang"]]
        assert error["field"] in ("rules", *DEFINITIONS[definition_name(do, "request")]["properties"])


@pytest.mark.parametrize("do", HANDLERS)
@FEWER
@given(data=st.data())
def test_any_value_in_any_field_is_answered_and_one_that_the_schema_forbids_is_refused(do, data):
    request = data.draw(valid_requests(do))
    fields = {*DEFINITIONS[definition_name(do, "request")]["properties"], "lang"}
    field = data.draw(st.sampled_from(sorted(fields)))
    request[field] = data.draw(json_values.filter(lambda value: field != "seconds" or not is_time(value)))
    assert "error" in answer_to(request) or validator("request").is_valid(request)


def is_time(value):
    """Whether it would let a search run for long."""
    return value is None or (type(value) in (int, float) and 0 < value <= 86_400)
