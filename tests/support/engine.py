"""Asking the engine in this process. Every answer is checked against schema.json."""

import json
from functools import cache

from jsonschema import Draft202012Validator

import notation
from apsaras_cli._engine.answers import answer_line

DEFINITIONS = notation.json_schema()["$defs"]


@cache
def validator(name):
    return Draft202012Validator({"$defs": DEFINITIONS, "$ref": f"#/$defs/{name}"})


def definition_name(do, kind):
    return f"{do.replace('-', '_')}_{kind}"


def answer_to(request):
    answer = json.loads(answer_line(json.dumps(request).encode(), {"lang": "en", "bot": "greedy"}))
    name = "error_answer" if "error" in answer else definition_name(request["do"], "answer")
    validator(name).validate(answer)
    definition = DEFINITIONS[DEFINITIONS[name].get("$ref", name).rpartition("/")[2]]
    assert set(answer) - {"id"} == set(definition["properties"])
    assert answer.get("error", {}).get("code") != "internal-error", answer["error"]["message"]
    return answer


def ask(do, **fields):
    """The answer to a request that is valid, and must succeed."""
    validator("request").validate({"do": do, **fields})
    answer = answer_to({"do": do, **fields})
    assert "error" not in answer, answer["error"]["message"]
    return answer


def refusal(do, **fields):
    """The error's code and field."""
    error = answer_to({"do": do, **fields})["error"]
    return error["code"], error.get("field")


def fields_of(position):
    return {"position": notation.format_position(position), "rules": notation.format_rules(position.rules)}
