import re
from typing import get_args

import pytest
from hypothesis import given

import notation
from apsaras_core import (
    STANDARD,
    Card,
    Color,
    Dance,
    Direction,
    Effect,
    Goal,
    IllegalMove,
    Match,
    Pass,
    Score,
    Step,
)
from tests.support import strategies
from tests.support.cases import CLEAN

(ROUND,) = notation.loads(CLEAN)
LETTERS = str.maketrans("红蓝", "RB")


@pytest.mark.parametrize(
    ("ply", "english", "chinese"),
    [
        (0, "Red places sheng, turned, as R1.", "红方摆下红1：笙，倒放。"),
        (
            1,
            "Blue places paiban, turned and face down, as B1, north-west of R1.",
            "蓝方在红1的西北边摆下蓝1：拍板，倒放，背面朝上。",
        ),
        (8, "R3 rests, then raises R4 to 2.", "红3原地不动，然后奏乐，把红4加到 2 点。"),
        (
            10,
            "R1 spins (die to 2), then plays on R3, which changes no die.",
            "红1旋转（骰子变为 2），然后奏乐，对象是红3，点数不变。",
        ),
        (11, "B4 steps south-west (die to 2).", "蓝4向西南斜行（骰子变为 2）。"),
    ],
)
def test_a_move_in_one_sentence(ply, english, chinese):
    move, before = ROUND.moves[ply], ROUND.states[ply]
    assert (notation.describe(move, before), notation.describe(move, before, lang="zh")) == (english, chinese)


def test_a_push_gives_the_die_to_the_dancer():
    state = notation.parse_position(
        "R2=yaogu:3 R4=pipa:1 . / B1=dizi:1 B2=ruan:5 B3=sheng:1 / R1=paiban:1 R3=tongbo:1 B4=konghou:1; red; - / -"
    )
    move = notation.parse_move("R2:e~B2", state)
    assert notation.describe(move, state) == (
        "R2 steps east (die to 4), pushing R4, then swaps dice with B2, which leaves R2 on 5 and B2 on 4."
    )
    assert notation.describe(move, state, "zh") == (
        "红2向东直行（骰子变为 4），推动红4，然后奏乐，与蓝2交换点数，红2变为 5 点，蓝2变为 4 点。"
    )
    for illegal in (Pass(), Dance("B1", "rest")):
        with pytest.raises(IllegalMove):
            notation.describe(illegal, state)


@given(strategies.states, strategies.sides)
def test_both_languages_tell_the_same_numbers_and_no_secret(state, side):
    for move in state.legal_moves()[::5]:
        english, chinese = (notation.describe(move.public(), state, lang) for lang in ("en", "zh"))
        assert english == notation.describe(move.public(), state.view(None))
        assert sorted(re.findall(r"[RB]?[0-9]", english)) == sorted(
            re.findall(r"[RB]?[0-9]", chinese.translate(LETTERS))
        )


@pytest.mark.parametrize(
    ("term", "english", "chinese"),
    [
        (Step.LEAP, "leap", "跳跃"),
        (Step.REST, "rest", "原地不动"),
        (Color.BLUE, "blue", "蓝方"),
        (Direction.SW, "south-west", "西南"),
        (Effect.SWAP, "swap", "交换"),
        (STANDARD.card("pipa"), "pipa", "琵琶"),
        (Card("lute", "raise", 1, 2), "lute", "lute"),
        (Goal(Color.RED, 2), "red wins in 2", "红方2手内获胜"),
        (Goal(Color.RED, 2, 3), "red wins by 3 in 2", "红方2手内净胜3分"),
        (ROUND.final, "the round is over: 1-1, a draw", "本局结束：1-1，平局"),
        (ROUND.states[9], "blue to dance", "轮到蓝方起舞"),
        (
            ROUND.states[10].view(None).apsara("B2"),
            "B2, an unknown card, die 2, raise, face down, heard",
            None,
        ),
        (Match().after(Score(2, 1)), "undecided after 1 round: points 2-1, rounds won 1-0", None),
    ],
)
def test_words(term, english, chinese):
    assert notation.word(term) == english
    assert notation.word(term, lang="zh") == chinese or (
        chinese is None and not notation.word(term, "zh").isascii()
    )


def test_word_refuses_a_plain_string():
    with pytest.raises(TypeError, match="no word for"):
        notation.word("leap")


def test_a_diagram_in_chinese():
    (record,) = notation.loads("R1=pipa B1=(?)@R1e")
    assert notation.diagram(record.final, lang="zh").split("\n") == [
        "红1 [1]   蓝1 [1]",
        "  琵琶      (?)",
        "+ 莲花 2  ? 莲花 ?",
        "",
        "红方手牌：? ? ?",
        "蓝方手牌：? ? ?",
        "轮到红方摆牌",
    ]


@given(strategies.states)
def test_chinese_names_the_apsaras_as_its_move_list_does(state):
    pictures = (
        re.sub("<title>.*?</title>|<.*?>", " ", notation.svg(state, lang="zh")),
        notation.diagram(state, lang="zh"),
    )
    for each in state.apsaras:
        name = {"R": "红", "B": "蓝"}[each.name[0]] + each.name[1]
        assert notation.word(each.name, "zh") == name
        assert all(name in text for text in (*pictures, notation.word(each, "zh")))
    for move in state.legal_moves()[::7]:
        in_words = re.findall("[RB红蓝][1-4]", notation.describe(move, state, "zh"))
        assert set(re.findall("[红蓝][1-4]", notation.format_move(move, state, words="zh"))) <= set(in_words)
        assert not re.search("[RB]", "".join(in_words))


def test_a_player_or_a_text_that_looks_like_an_apsaras_name_stays_as_typed():
    board = notation.Scoreboard().after({"Red": "R1", "Blue": "B2"}, None)
    assert "（R1 对 B2）" in notation.word(board, "zh")


@pytest.mark.parametrize("lang", notation.LANGUAGES)
def test_every_step_effect_and_stage_has_its_own_explanation(lang):
    steps, effects = ([notation.explain(each, lang) for each in kind] for kind in (Step, Effect))
    tips = [notation.tip(stage, lang) for stage in get_args(notation.Stage)]
    assert len({*steps, *effects, *tips, notation.explain("winning", lang)}) == 5 + 4 + 7 + 1
    assert all(notation.word(step, lang) in text for step, text in zip(Step, steps, strict=True))
    assert [text[0] for text in effects] == ["+", "−", "~", "="]
    with pytest.raises(ValueError, match="a stage is"):
        notation.tip("winning", lang)


def test_a_verdict_can_name_the_winner():
    tags = {"Red": "甲"}
    board = notation.Scoreboard().after(tags, Score(3, 0)).after(tags, Score(3, 0))
    assert (board.verdict(), board.verdict(by_name=True)) == ("red wins the match", "甲 wins the match")
