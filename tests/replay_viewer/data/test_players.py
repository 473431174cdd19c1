"""A bot's name alone does not make a bot."""

import pytest

import notation
from apsaras_core import Color
from replay_viewer._data.i18n import localized_tag
from replay_viewer._data.players import Player, players_of, with_players
from replay_viewer._data.record.replay import build_replay
from replay_viewer._data.record.review import add_review
from tests.notation.study.test_review_notes import GAMBLE


@pytest.mark.parametrize(
    ("others", "shown"),
    [
        ({"Blue": "李"}, "master"),
        ({}, "master"),
        ({"Blue": "strong", "RedType": "human"}, "master"),
        ({"Blue": "李", "RedType": "Program"}, "大师电脑"),
        ({"Blue": "strong:hide=0"}, "大师电脑"),
        ({"Match": "Match"}, "大师电脑"),
    ],
)
def test_only_a_bots_name_is_translated(others, shown):
    assert localized_tag({"Red": "master", **others}, "Red")["zh"] == shown


@pytest.mark.parametrize("red", [Player(), Player("李"), Player("master"), Player("master", is_bot=True)])
@pytest.mark.parametrize("blue", [Player(), Player("casual"), Player("casual", is_bot=True)])
def test_players_are_read_back_as_they_were_written(red, blue):
    players = {Color.RED: red, Color.BLUE: blue}
    tags = with_players({"Match": "Match", "Red": "old", "RedType": "program", "Note": ""}, players)
    assert (players_of(tags), tags["Note"]) == (players, "")


def test_a_review_names_a_bot_in_the_pages_language():
    (record,) = notation.loads(f'[Blue "casual"] [BlueType "program"] {GAMBLE}')
    reviewed = notation.review(record, 1)
    replay = build_replay(reviewed.record, "all", {})
    add_review(replay, reviewed)
    summary = replay["review"]["summary"]
    assert ("casual (blue)" in summary["en"], "休闲电脑（蓝方）" in summary["zh"]) == (True, True)
