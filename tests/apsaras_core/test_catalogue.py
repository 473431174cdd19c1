"""A front end's own messages."""

import json
import pickle
from functools import partial

import pytest

import notation
from apsaras_core import STANDARD, Card, Color, Goal, Score, Step
from apsaras_core.messages import Catalogue, as_phrase


def catalogue_of(folder, **files):
    for lang, entries in files.items():
        (folder / f"{lang}.json").write_text(json.dumps(entries, ensure_ascii=False), encoding="utf-8-sig")
    return Catalogue(folder)


def test_the_games_terms_are_worded_in_the_readers_language(tmp_path):
    own = catalogue_of(
        tmp_path,
        en={"turn.steps": "{color:title} has {count:,} {count:way|ways}: {steps:or}, with {card}."},
        zh={"turn.steps": "{color}有{count:,}种走法：{steps:or}，用{card}。"},
    )
    message = own.phrase(
        "turn.steps", color=Color.RED, count=1200, steps=[Step.SPIN, Step.LEAP], card=STANDARD.deck[0]
    )
    assert message.text() == "Red has 1,200 ways: spin or leap, with pipa."
    assert pickle.loads(pickle.dumps(message)).text("zh") == "红方有 1,200 种走法：旋转或跳跃，用琵琶。"
    assert message.code == "turn"
    assert message.details == {"color": "red", "count": 1200, "steps": ["spin", "leap"], "card": "pipa"}


def test_the_librarys_sentences_nest_in_ones_own_and_text_stays_text(tmp_path):
    own = catalogue_of(tmp_path, en={"said": "[{what}]"})
    with pytest.raises(ValueError) as caught:
        Score(4, 4)
    for fact, chinese in [
        (caught.value, caught.value.text("zh")),
        (notation.Termination("resigns", Color.RED), "红方认输"),
        (partial(notation.word, Goal(Color.RED, 2)), "红方2手内获胜"),
        (Card("Lute", "raise", 1, 2), "Lute"),
        ("red {what} R1", "red {what} R1"),
        (OSError("full"), "full"),
    ]:
        assert as_phrase(fact).text("zh") == chinese
        assert own.phrase("said", what=fact).text("zh").strip("[ ]") == chinese


def test_a_card_keeps_its_decks_spelling_in_english():
    assert [notation.word(Card("Pipa", "raise", 1, 2), lang) for lang in ("en", "zh")] == ["Pipa", "琵琶"]


def test_english_stands_in_for_a_missing_key(tmp_path):
    own = catalogue_of(tmp_path, en={"yes": "yes", "no": "no"}, zh={"yes": "是"})
    assert dict(own.templates("zh")) == {"yes": "是", "no": "no"}
    with pytest.raises(KeyError, match="maybe"):
        own.phrase("maybe").text()


@pytest.mark.parametrize("content", [b'{"a": "b",}', b'["a"]', b'{"a": 1}', '{"a": "是"}'.encode("gbk")])
def test_a_malformed_file_is_named(tmp_path, content):
    (tmp_path / "en.json").write_bytes(content)
    with pytest.raises(ValueError, match=r"en\.json"):
        Catalogue(tmp_path).templates()


@pytest.mark.parametrize(
    ("english", "mistake", "why"),
    [
        ("{who}", "{woh}", 'no fact "woh"'),
        ("{who}", "{who:titel}", 'no style "titel"'),
        ("{who}", "{who} }", "Single '}'"),
        (", | and ", "、", "as often as the English: 1"),
    ],
)
def test_a_translators_mistake_is_named_and_english_stands_in(tmp_path, english, mistake, why):
    own = catalogue_of(tmp_path, en={"a": english, "b": "yes"}, zh={"a": mistake, "b": "是"})
    with pytest.warns(UserWarning, match=rf'zh\.json, key "a": .*{why}'):
        assert dict(own.templates("zh")) == {"a": english, "b": "是"}


def test_a_malformed_translation_is_named_and_english_stands_in(tmp_path):
    own = catalogue_of(tmp_path, en={"a": "yes"})
    (tmp_path / "zh.json").write_text('{"a": "x",}')
    with pytest.warns(UserWarning, match=r"zh\.json is not JSON"):
        assert own.phrase("a").text("zh") == "yes"
