"""Moves, goals and endings in Chinese words."""

import re

import pytest
from hypothesis import given

import notation
from apsaras_core import Card, Color, Dance, Goal, InvalidRules, Rules
from notation import NotationError, dumps, loads
from tests.notation.parsing.test_grammar import moves_in
from tests.support import strategies
from tests.support.cases import CASES, CLEAN, PUZZLE, SET_UP

OPEN = notation.parse_position(
    "R1=pipa:1 R2=ruan:1 . / R3=dizi:1 R4=yaogu:1 B1=sheng:1 / B2=konghou:1 B3=paiban:1 B4=tongbo:1; red; - / -",
    Rules(music="may"),
)


@given(strategies.records())
def test_any_record_round_trips_in_chinese(record):
    text = dumps(record, words="zh")
    assert loads(text) == [record]
    assert len(moves_in(text)) == len(list(record.walk()))


def test_the_first_form_of_each_word_is_written():
    typed = (CASES / "typed" / "chinese-words.aps").read_text("utf-8")
    assert dumps(loads(CLEAN), words="zh").split("1. ", 1)[1] == typed.split("1. ", 1)[1] + "\n"
    assert dumps(loads(SET_UP + "blue forfeits"), words="zh").endswith("\n蓝方弃权 1-0\n")


@pytest.mark.parametrize(
    ("typed", "english"),
    [
        ("红1跳东", "R1^e"),
        ("紅1：跳躍東", "R1^e"),
        ("R1 跳跃 e", "R1^e"),
        ("红1^东", "R1^e"),
        ("红1:e", "R1:e"),
        ("r1东 加 R2", "R1:e+R2"),
        ("红3休息减蓝1", "R3:rest-B1"),
        ("红3 原地不動 減 藍１", "R3:rest-B1"),
        ("红4旋轉換b1", "R4:spin~B1"),
        ("R4:spin换蓝1", "R4:spin~B1"),
        ("红四旋转换蓝一", "R4:spin~B1"),
        ("红一向东", "R1:e"),
        ("紅一 往 東 直行 加 紅二", "R1:e+R2"),
        ("红一直行向东", "R1:e"),
        ("红二向东南斜行", "R2:se"),
        ("红一向东跳跃", "R1^e"),
        ("红1东跳", "R1^e"),
        ("红一往东走，加红二", "R1:e+R2"),
        ("红四旋转，交换蓝一", "R4:spin~B1"),
        ("R1：向e", "R1:e"),
    ],
)
def test_chinese_and_english_forms_can_be_mixed(typed, english):
    assert notation.format_move(notation.parse_move(typed, OPEN), OPEN) == english


@given(strategies.reachable_states(fewest=8))
def test_a_step_is_read_in_the_words_that_describe_it(state):
    for move in state.legal_moves():
        if isinstance(move, Dance):
            music = f"{move.effect.sign}{move.target}" if move.target else ""
            for lang in ("en", "zh"):
                step = re.split("[(（,，.。]", notation.describe(move, state, lang))[0]
                assert notation.parse_move(step + music, state) == move


@pytest.mark.parametrize("typed", ["红一向东斜行", "红二向东南直行", "红二直行东南", "红五向东"])
def test_a_word_that_contradicts_the_direction_is_no_move(typed):
    with pytest.raises(NotationError) as caught:
        notation.parse_move(typed, OPEN)
    assert caught.value.code == "no-such-move"


def test_chinese_numerals_and_spoken_words_in_records_and_tags():
    assert loads((CASES / "chinese-numerals.aps").read_bytes()) == loads("R1=pipa B1=dizi@R1e")
    assert dumps(loads((CASES / "spoken-chinese.aps").read_bytes())).endswith("1. R2:n+B1\nagreed 1-0\n")
    assert loads("红一=笙 蓝一=阮@红一东边 议定 二比零") == loads("R1=sheng B1=ruan@R1e agreed 2-0")
    log = CLEAN.replace("(paiban')", "(?)").replace("1-1", "1 比 1")
    assert loads(f'[Shown "蓝一=拍板\'"] [Result "１比１"] {log}')[0].line == loads(CLEAN)[0].line
    assert notation.parse_view("红一=笙:1; 蓝方; - / -; ? ? ? / ? ? ? ?").apsara("R1").card.name == "sheng"


def test_a_spoken_score_ends_its_game_but_stays_a_title_above_one():
    first, second = loads(f"{SET_UP}\n议定 2比1\n\n{SET_UP}")
    assert (first.result, second.line.before) == ("2-1", ())
    with pytest.warns(notation.NotationWarning):
        assert [each.line.before for each in loads(f"2比1\n{SET_UP}")] == [("2比1",)]


@pytest.mark.parametrize(
    "typed", ["红1向", "红1直行", "红1跳东直行", "红1e", "R1spin", "红1北东", "红1跳", "红1旋转加", "红方1东"]
)
def test_malformed_chinese_moves_are_syntax_errors(typed):
    with pytest.raises(NotationError) as caught:
        notation.parse_move(typed, OPEN)
    assert caught.value.code == "syntax"


def test_a_chinese_move_gets_chinese_suggestions():
    with pytest.raises(NotationError) as caught:
        loads(SET_UP + "红3不动减红4")
    assert caught.value.suggestions[0] == "红3不动加红4"


@pytest.mark.parametrize(
    ("typed", "goal"),
    [
        ("蓝方2手内获胜", Goal(Color.BLUE, 2)),
        ("藍方 ２ 手內 淨勝 3 分", Goal(Color.BLUE, 2, 3)),
        ("蓝方坚持2手", Goal(Color.BLUE, 2, kind="survives")),
        ("Blue survives 1", Goal(Color.BLUE, 1, kind="survives")),
    ],
)
def test_goals(typed, goal):
    (record,) = loads(PUZZLE.replace("blue wins in 2", typed))
    assert (record.goal, record.tags["Goal"]) == (goal, str(goal))
    assert loads(PUZZLE.replace("blue wins in 2", notation.word(goal, "zh"))) == [record]


def test_tags_name_apsaras_and_cards_in_chinese_too():
    log = CLEAN.replace("(paiban')", "(?)").replace("[Red", '[Shown "藍1=拍板\'"]\n[Red')
    assert loads(log) == loads(CLEAN)
    assert notation.parse_view("红1=銅鈸:1; 蓝方; - / -; 排簫 ? ? / ? ? ? ?") == notation.parse_view(
        "R1=tongbo:1; blue; - / -; paixiao ? ? / ? ? ? ?"
    )


@pytest.mark.parametrize("words", notation.LANGUAGES)
def test_cards_whose_names_look_like_notation(words):
    names = ["红莲", "东风", "跳过", "飞天1", "红方认输", "红1", "pipa", "琵琶", "加"]
    deck = ", ".join(f"{name} raise 1/2" for name in names)
    moves = " ".join(
        f"{'RB'[n % 2]}{n // 2 + 1}={name}@R1{way}"
        for n, (name, way) in enumerate(
            zip(names[1:], ["-", "n", "ne", "e", "se", "s", "sw", "w"], strict=True)
        )
    )
    (record,) = loads(f'[Deck "{deck}"]\n' + moves.replace("@R1-", ""))
    assert [move.card.name for move in record.moves] == names[1:]
    assert loads(dumps(record, words=words)) == [record]
    assert notation.parse_view(notation.format_position(record.states[3]), record.rules) == record.states[3]


def test_a_card_name_may_contain_digits():
    assert Card("飞天１２", "raise", 1, 2).name == "飞天12"
    for name in ("1号", "a123456", "\u200d", "a:1"):
        with pytest.raises(InvalidRules):
            Card(name, "raise", 1, 2)
