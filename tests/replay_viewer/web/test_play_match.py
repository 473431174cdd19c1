"""A match in /play: the hand, the previews, the help, the standing, names, and going on with a saved match."""

from random import Random

import pytest

import notation
from apsaras_core import Color, Dance, Step
from tests.replay_viewer.web.test_editors import BOT, TWO_ROWS
from tests.support.cases import CLEAN, SET_UP, random_round
from tests.support.editors import Tab

TWO_PEOPLE = {**BOT, "bot": ""}


def choices(tab, kind):
    return [each for move in tab.page["legalMoves"] for each in move["choices"] if each["kind"] == kind]


def help_at(tab, kind):
    return {key.removeprefix("help.") for each in choices(tab, kind) for key in each["help"]}


def totals(tab):
    return {row["name"]["en"]: row["total"]["en"] for row in tab.page["matchPanel"]["players"].values()}


def backs(tab):
    return [len(tab.page["matchPanel"]["players"][color]["backs"]) for color in Color]


def play_at_random(tab, turns, rng):
    for _ in range(turns):
        tab.move(rng.choice(tab.page["legalMoves"])["text"])
    return tab


def test_my_hand_is_cards_that_can_lie_four_ways_and_the_opponents_is_backs():
    tab = Tab("play", **{**BOT, "starter": "blue"})
    hand = tab.page["hand"]
    assert [each["name"] for each in hand] == [card.name for card in tab.records[0].final.hand(Color.RED)]
    assert {len(set(each["faces"].values())) for each in hand} == {4}
    assert {each["card"] for each in choices(tab, "card")} == {each["name"] for each in hand}
    for move in tab.page["legalMoves"]:
        lying = move["choices"][1]["lying"]
        assert ("down" in lying, "turned" in lying) == ("(" in move["text"], "'" in move["text"])
    assert backs(tab) == [0, 3]


def test_behind_the_curtain_both_hands_are_backs():
    tab = Tab("play", **TWO_PEOPLE)
    assert (tab.page["hand"], backs(tab)) == ([], [4, 4])
    assert (len(tab.do("lift").page["hand"]), backs(tab)) == (4, [0, 4])
    assert tab.set("Red", "甲").page["hand"] == []


@pytest.mark.parametrize("seed", range(4))
def test_a_steps_preview_shows_where_the_cards_go_and_reaches_its_targets(seed):
    state = random_round(seed)[0][8]
    tab = Tab("play", **{**BOT, "color": state.mover.value}, pasted=notation.format_position(state))
    shown = {card["name"]: tuple(card["cell"]) for card in tab.page["snapshot"]["scene"]["cards"]}
    for offered in tab.page["legalMoves"]:
        move, preview = notation.parse_move(offered["text"], state), offered["choices"][1]["preview"]
        cells = shown | {name: tuple(cell) for name, cell in preview["cells"].items()}
        reached = {name for name, cell in cells.items() if list(cell) in preview["animation"]["range"]}
        assert reached == set(state.preview(move).targets)
        assert set(preview["cells"]) == {slide.name for slide in state.preview(move).slides}


def test_the_dice_are_scored_as_if_the_round_ended_now():
    # B1 is hidden, and her 3 may be a lotus six.
    panel = Tab("play", **BOT, pasted=TWO_ROWS.format("?", "?").replace("):2", "):3")).page["matchPanel"]
    red, blue = ([die["values"] for die in panel["dice"][color]] for color in Color)
    assert (red, blue) == ([[6], [3], [1], [1]], [[4, 6], [3, 4], [1], [1]])
    may_win = [[die["mayWinColumn"] for die in panel["dice"][color][:2]] for color in Color]
    assert may_win == [[True, False], [False, True]]
    assert not any(die["winsColumn"] for color in Color for die in panel["dice"][color])
    assert [die["isLotusSix"] for die in panel["dice"]["red"]] == [True, False, False, False]
    assert panel["caption"]["en"] == "Round 1 · If it ended now: 0-1 or 1-0"


def test_help_comes_with_each_kind_of_choice_until_it_has_been_made():
    tab, rng = Tab("play", **BOT), Random(1)
    assert (help_at(tab, "card"), help_at(tab, "cell")) == ({"card"}, {"lying"})
    assert (help_at(play_at_random(tab, 1, rng), "card"), help_at(tab, "cell")) == (set(), {"cell"})
    assert help_at(play_at_random(tab, 1, rng), "cell") == set()
    assert (help_at(play_at_random(tab, 2, rng), "dancer"), help_at(tab, "step")) == ({"dancer"}, {"step"})
    assert "target" in help_at(tab, "target")
    tab.move(
        next(
            each["text"]
            for each in tab.page["legalMoves"]
            if ":rest" in each["text"][:7] and each["text"][7:]
        )
    )
    used = next(move.effect for move in tab.records[0].moves if isinstance(move, Dance))
    assert (help_at(tab, "dancer"), help_at(tab, "step") - {Step.DIAGONAL}) == (set(), {Step.SPIN})
    assert not {"target", used} & help_at(tab, "target")
    assert help_at(tab.do("resign").do("next-round"), "card") == {"winning"}
    assert help_at(tab.do("resign").do("next-round"), "card") == set()


def test_the_players_and_the_match_can_be_named_and_renamed():
    tab = Tab("play", **BOT, name="甲", Match="周五").do("resign").do("next-round")
    assert totals(tab) == {"甲": "0 pts · 0 won", "random bot": "1 pt · 1 won"}
    tab.set("Red", "乙").set("Match", "周六")
    assert [(each.tags["Red"], each.tags["Match"]) for each in tab.records] == [("乙", "周六")] * 2
    assert tab.post({"do": "set", "name": "Blue", "value": "master"}).status_code == 400
    assert tab.do("resign").page["matchPanel"]["verdict"] is None
    assert tab.do("next-round").do("resign").page["matchPanel"]["verdict"]["zh"] == "随机电脑赢得比赛"


@pytest.mark.parametrize("turns", [0, 2, 4, 7])
@pytest.mark.parametrize("lang", ["en", "zh"])
def test_a_saved_match_goes_on_with_its_standing_its_opponent_and_its_moves(turns, lang):
    saved = Tab("play", bot="beginner", color="blue", starter="blue", name="甲").do("resign").do("next-round")
    play_at_random(saved, turns, Random(turns))
    tab = Tab("play", **BOT, pasted=saved.page["text"][lang])
    for part in ("text", "title", "matchPanel", "legalMoves", "snapshot"):
        assert tab.page[part] == saved.page[part]
    assert len(play_at_random(tab, 1, Random(1)).records[1].moves) > len(saved.records[1].moves)


def test_a_match_that_was_saved_between_rounds_goes_on_with_the_next():
    saved = Tab("play", **BOT).do("resign").page["text"]["en"]
    tab = Tab("play", **TWO_PEOPLE, pasted=f"{CLEAN}\n{saved}")
    assert (tab.page["text"]["en"], tab.buttons) == (saved, ["next-round", "take-back"])
    assert tab.do("take-back").page["legalMoves"]


def test_a_match_of_the_first_release_goes_on_against_its_bot():
    tab = Tab(
        "play",
        **TWO_PEOPLE,
        pasted='[Match "Match"] [Red "casual"] red resigns [Match "Match"] [Red "casual"] *',
    )
    assert (totals(tab)["Blue"], len(tab.records[1].moves)) == ("1 pt · 1 won", 1)


def test_a_person_called_master_is_no_bot_even_after_saving():
    saved = Tab("play", **TWO_PEOPLE, other="master").do("lift").do("resign")
    tab = Tab("play", **BOT, pasted=saved.page["text"]["en"]).do("next-round")
    assert (tab.page["title"]["zh"].startswith("红方 对 master"), tab.buttons[0]) == (True, "lift")


def test_a_logged_match_goes_on_with_each_player_keeping_their_points():
    unknown = CLEAN.replace("(pipa')", "(?)").replace('[Red "红队"]', "")
    text = f'[Match "m"] [Red "甲"] [Blue "乙"] 3-0 [Match "m"] [Red "乙"] [Blue "甲"] {unknown}'
    tab = Tab("play", **BOT, pasted=text)
    assert (totals(tab), tab.buttons) == (
        {"乙": "1 pt · 0 won", "甲": "4 pts · 1 won"},
        ["next-round", "open"],
    )
    assert [each.tags["Blue"] for each in tab.do("next-round").set("Blue", "丙").records] == [
        "乙",
        "丙",
        "丙",
    ]


def test_a_decided_match_is_not_started_again():
    answer = Tab("play", **BOT).post(
        {"do": "begin", **BOT, "pasted": f'[Match "m"] {SET_UP} agreed 3-0 ' * 2}
    )
    assert answer.json["error"] == "this match is over: red wins the match"
