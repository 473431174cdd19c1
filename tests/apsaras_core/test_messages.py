"""The catalogues: every key in every language, with the same facts."""

import ast
import pickle
import re
from string import Formatter

import pytest

import notation
from apsaras_core import Apsara, Color, Dance, Goal, IllegalMove, InvalidPosition, Reason, Rules, Score, State
from apsaras_core._messages.phrase import catalogue
from tests.apsaras_core.rules.test_rules import PIPA, REFUSALS, ROW
from tests.notation.reading.test_errors import MISTAKES, first_error
from tests.support.cases import ROOT

ENGLISH, CHINESE = catalogue("en"), catalogue("zh")
HAN = re.compile("[一-鿿]")
ENGLISH_PROSE = re.compile(r"\b(the|is|not|and|of|this|must|cannot|but|has)\b")


def facts_of(entry):
    return {name for _, name, _, _ in Formatter().parse(entry) if name}


def test_every_key_has_both_languages_with_the_same_facts():
    assert set(ENGLISH) == set(CHINESE)
    assert [key for key in ENGLISH if facts_of(ENGLISH[key]) != facts_of(CHINESE[key])] == []
    assert [key for key, entry in CHINESE.items() if ENGLISH_PROSE.search(re.sub("{.*?}", "", entry))] == []


def test_every_code_has_a_sentence():
    codes = {key.partition(".")[0] for key in ENGLISH}
    assert {*notation.ERROR_CODES, *map(str, Reason)} - codes == set()


def test_every_key_that_the_code_names_is_in_the_catalogue_with_its_facts():
    calls = [
        node
        for package in ("apsaras_core", "notation", "replay_viewer")
        for path in (ROOT / package).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("phrase", "Fault")
        if isinstance(node.args[0], ast.Constant)
    ]
    assert len(calls) > 60
    for call in calls:
        given = {keyword.arg for keyword in call.keywords}
        assert facts_of(ENGLISH[call.args[0].value]) <= given or None in given


@pytest.mark.parametrize(("position", "move"), [case[:2] for case in REFUSALS])
def test_a_refusal_names_the_same_apsaras_in_chinese(position, move):
    with pytest.raises(IllegalMove) as caught:
        notation.parse_position(position).play(move)
    error = pickle.loads(pickle.dumps(caught.value))
    assert error.text() == error.message
    assert HAN.search(error.text("zh"))
    assert set(re.findall("[RB][1-4]", error.text("zh"))) == set(re.findall("[RB][1-4]", error.message))


@pytest.mark.parametrize("marked", [case[0] for case in MISTAKES])
def test_a_mistake_is_reported_wholly_in_chinese(marked):
    error = first_error(marked.replace("§", ""))
    said = [line for line in error.report("zh").split("\n") if " | " not in line]
    assert error.text("zh") in said[0]
    assert not ENGLISH_PROSE.search(re.sub(r"\[[a-z-]+\]|“.*?”", "", "\n".join(said)))


def test_the_facts_have_names():
    state = notation.parse_position(ROW)
    with pytest.raises(IllegalMove) as caught:
        state.play(Dance("R1", "straight", "w"))
    assert caught.value.details == {"dancer": "R1", "stranded": ["R1"]}
    assert caught.value.text("zh") == "R1 这样起舞会使自己与其余的牌断开"
    with pytest.raises(notation.NotationError) as caught:
        notation.parse_move("r3:spin+b1", state)
    assert caught.value.details == {
        "move": "r3:spin+b1",
        "dancer": "R3",
        "effects": ["swap"],
        "effect": "raise",
    }
    assert caught.value.advice("zh").startswith("也许你想写：R3:spin~B1")
    with pytest.raises(InvalidPosition) as caught:
        State([Apsara("R2", PIPA, (0, 0))], Color.BLUE)
    assert caught.value.details["defects"][0] == {"code": "name-skipped", "apsara": "R2", "skipped": "R1"}
    assert caught.value.text("zh").startswith("编号跳过了 R1：有 R2，却没有 R1；红方的手牌数不对")


@pytest.mark.parametrize(
    "build", [lambda: Rules(push="two"), lambda: Score(4, 4), lambda: Goal(Color.RED, 0)]
)
def test_values_refuse_in_either_language(build):
    with pytest.raises(ValueError) as caught:
        build()
    assert (caught.value.text(), bool(HAN.search(caught.value.text("zh")))) == (str(caught.value), True)


def test_a_custom_error_keeps_its_text_and_an_unknown_language_is_refused():
    error = IllegalMove(Reason.BLOCKED, "my {own} words")
    assert (error.text("zh"), error.details, error.args) == (
        "my {own} words",
        {},
        ("blocked", "my {own} words"),
    )
    with pytest.raises(ValueError, match="lang is 'en' or 'zh', not 'fr'"):
        error.text("fr")
