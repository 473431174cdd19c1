"""Errors in each language, with their facts."""

import pickle
import re

import pytest

import notation
from apsaras_core import Apsara, Color, Dance, Goal, IllegalMove, InvalidPosition, Reason, Rules, Score, State
from tests.apsaras_core.rules.test_rules import PIPA, REFUSALS, ROW
from tests.notation.reading.test_errors import MISTAKES, first_error

HAN = re.compile("[一-鿿]")
ENGLISH_PROSE = re.compile(r"\b(the|is|not|and|of|this|must|cannot|but|has)\b")


@pytest.mark.parametrize(("position", "move"), [case[:2] for case in REFUSALS])
def test_a_refusal_names_the_same_apsaras_in_chinese(position, move):
    with pytest.raises(IllegalMove) as caught:
        notation.parse_position(position).play(move)
    error = pickle.loads(pickle.dumps(caught.value))
    assert error.text() == error.message
    assert HAN.search(error.text("zh"))
    named = {notation.word(name, "zh") for name in re.findall("[RB][1-4]", error.message)}
    assert set(re.findall("[RB红蓝][1-4]", error.text("zh"))) == named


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
    assert caught.value.text("zh") == "红1这样起舞会使自己与其余的牌断开"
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
    assert caught.value.text("zh").startswith("编号跳过了红1：有红2，却没有红1；红方的手牌数不对")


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
    with pytest.raises(ValueError, match=r"lang is 'en' or .*'zh'.*, not 'qq'"):
        error.text("qq")
