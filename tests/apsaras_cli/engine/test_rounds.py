"""Playing and showing a round through the engine gives what the library gives."""

from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

import notation
from apsaras_core import Color, Rules, Step, new_round, search
from notation import to_json
from tests.support import strategies
from tests.support.cases import SET_UP, random_round
from tests.support.engine import answer_to, ask, fields_of, refusal

START = new_round(seed=7)
SET_UP_STATE = notation.loads(SET_UP)[0].final


def test_a_deal_follows_its_seed_starter_and_rules():
    dealt = new_round(seed=7, starter=Color.BLUE, rules=Rules(push="chain"))
    for seed in (7, 7.0, "7"):
        answer = ask("deal", seed=seed, starter="blue", rules='[Options "push=chain"]')
        assert answer == {"position": to_json(dealt)}
    assert len({ask("deal", seed=None)["position"]["text"] for _ in range(5)}) > 1
    assert ask("rules", **fields_of(dealt)) == {"rules": to_json(dealt.rules)}


@given(strategies.states, st.sampled_from(list(notation.SIDES)), st.data())
def test_view_moves_and_play_agree_with_the_library(state, side, data):
    fields = fields_of(state)
    assert ask("view", **fields, **{"as": side})["position"] == to_json(state.view(notation.SIDES[side]))
    moves = ask("moves", **fields, lang="zh")["moves"]
    assert moves == notation.Picker(state.view(state.mover)).to_json("zh")
    if moves:
        move = strategies.any_move(data.draw, state)
        assert ask("play", **fields, move=notation.format_move(move, state, words="zh"), lang="zh") == {
            "position": to_json(state.play(move)),
            "preview": to_json(state.preview(move)),
            "public": notation.format_move(move.public(), state),
            "said": notation.describe(move.public(), state, "zh"),
        }


@given(strategies.reachable_states(most=12), st.integers(0, 3000), st.data())
def test_no_refusal_or_report_depends_on_the_opponents_secrets(state, skip, data):
    *_, other = islice(state.view(state.mover).worlds(), skip + 1)
    onlookers = state.view(None)
    if not state.is_over:
        move = notation.format_move(strategies.any_move(data.draw, onlookers), onlookers)
        one, two = (answer_to({"do": "play", "move": move, **fields_of(each)}) for each in (state, other))
        assert one | {"position": None} == two | {"position": None}


def test_a_card_that_the_opponent_has_laid_face_down_is_refused_without_saying_so():
    state = START
    for text in ("R1=ruan", "B1=(pipa)@R1e"):
        state = state.play(notation.parse_move(text, state))
    error = answer_to({"do": "play", "move": "R2=pipa@R1w", **fields_of(state)})["error"]
    assert (error["code"], error["field"]) == ("not-in-hand", "move")
    assert "B1" not in error["message"]


def test_a_face_down_card_is_public_without_its_name():
    answer = ask("play", **fields_of(START), move="R1=(ruan')")
    assert answer["public"] == "R1=(?)"
    assert "ruan" not in str(answer | {"position": None})
    seen = ask("play", **fields_of(START.view(Color.BLUE)), move=answer["public"])["position"]
    assert seen == ask("view", position=answer["position"]["text"], **{"as": "blue"})["position"]


@pytest.mark.parametrize(
    ("do", "fields", "expected"),
    [
        ("moves", {"position": None}, ("missing-field", "position")),
        ("moves", {"position": to_json(START)}, ("wrong-type", "position")),
        ("moves", {"position": "R1=pipa:9; red; - / -"}, ("invalid-position", "position")),
        ("moves", {"rules": '[Option "push=chain"]'}, ("near-miss-tag", "rules")),
        ("moves", {"rules": '[Event "push=chain"]'}, ("invalid-rules", "rules")),
        ("moves", {"rules": '[Options "push=far"]'}, ("invalid-rules", "rules")),
        ("moves", {"rules": '[Options "push=chain"] * [Options "leap=push"]'}, ("invalid-rules", "rules")),
        ("moves", {"lang": "fr"}, ("wrong-value", "lang")),
        ("view", {"as": "green"}, ("wrong-value", "as")),
        ("deal", {"seed": True}, ("wrong-type", "seed")),
        ("deal", {"seed": 0.5}, ("wrong-type", "seed")),
        ("play", {"move": "R1:n"}, ("splits-group", "move")),
        ("play", {"move": "hello"}, ("syntax", "move")),
        ("picture", {"arrows": ["R1:n"]}, ("splits-group", "arrows")),
        ("picture", {"move": "R1:n"}, ("missing-field", "before")),
        ("picture", {"size": 0}, ("wrong-value", "size")),
    ],
)
def test_an_error_has_its_code_and_names_the_field(do, fields, expected):
    assert refusal(do, **(fields_of(SET_UP_STATE) | fields)) == expected


def test_a_position_that_is_sent_whole_is_told_to_send_its_text():
    assert '"text"' in answer_to({"do": "moves", "position": to_json(START)})["error"]["message"]


def test_words_and_pictures_are_the_librarys():
    states, moves = random_round(1)
    before, move, after = states[9], moves[9], states[10]
    words = ask("words", lang="zh", moves=["R2:n+B1", "B1=(?)@R1e"])
    assert words["moves"] == ["红2北加蓝1", "蓝1=(?)@红1东"]
    assert words["themes"]["deduction"] == notation.word(search.Theme.DEDUCTION, "zh")
    assert (words["terms"]["leap"], words["terms"]["R1"], words["cards"]["pipa"]) == ("跳跃", "红1", "琵琶")
    topics = ("place", "dance", "music", "score", "winning")
    assert words["summary"] == [notation.explain(topic, "zh") for topic in topics]
    assert words["prompts"]["dancer"] == notation.explain("dancer", "zh")
    assert (words["tips"]["cell"], words["steps"]["leap"]) == (
        notation.tip("cell", "zh"),
        notation.explain(Step.LEAP, "zh"),
    )
    assert ask("describe", **fields_of(after), lang="zh") == {
        "status": notation.word(after, "zh"),
        "apsaras": {each.name: notation.word(each, "zh") for each in after.apsaras},
        "diagram": notation.diagram(after, lang="zh"),
    }
    arrow = after.legal_moves()[0]
    marks = {"move": notation.format_move(move, before), "arrows": [notation.format_move(arrow, after)]}
    answer = ask("picture", **fields_of(after), before=notation.format_position(before), size=300, **marks)
    assert answer["svg"] == notation.svg(after, last=(before, move), arrows=[arrow], size=300)
