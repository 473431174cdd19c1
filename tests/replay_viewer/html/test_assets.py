import re

from replay_viewer._html import assets


def test_both_languages_have_every_message():
    english, chinese = assets.messages().values()
    assert set(english) == set(chinese)
    for key, text in english.items():
        assert set(re.findall(r"\{\w+\}", text)) == set(re.findall(r"\{\w+\}", chinese[key]))
