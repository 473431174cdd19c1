"""An evening in /log: names, changes of colour, corrections to any round, and a forgotten move."""

import pytest

import notation
from tests.replay_viewer.web.test_editors import ROUND, reds_log, texts_of
from tests.support.cases import CASES, CLEAN, SET_UP
from tests.support.editors import Tab


def points(tab):
    """Each player's points, as `stats` reads them from the saved text."""
    return {each.name: each.points for each in notation.stats(tab.records).players}


def names(tab):
    return [(each.tags.get("Red"), each.tags.get("Blue")) for each in tab.records]


def fields(tab):
    return {each["name"]: each["value"] for each in tab.page["settings"] + tab.page.get("boardSettings", [])}


def after_one_round(**form):
    return Tab("log", starter="red", **form).set("result", "agreed 3-0").do("next-round")


def test_the_names_are_asked_for_at_the_start():
    tab = after_one_round(Red="甲", Blue="master", Match="周五")
    assert (names(tab), tab.records[1].tags["Match"]) == ([("甲", "master")] * 2, "周五")
    assert tab.page["title"]["zh"].startswith("甲 对 master")


def test_after_a_change_of_colours_the_same_player_starts_unless_another_is_chosen():
    tab = after_one_round(Red="甲", Blue="乙")
    assert (fields(tab)["starter"], fields(tab.do("swap-colors"))["starter"]) == ("blue", "red")
    assert len(tab.set("starter", "blue").move("B1=pipa").records[1].moves) == 1
    assert tab.post({"do": "set", "name": "starter", "value": "red"}).status_code == 400
    tab.set("result", "agreed 2-0").do("next-round")
    assert (names(tab)[1:], points(tab), fields(tab)["starter"]) == (
        [("乙", "甲")] * 2,
        {"甲": 3, "乙": 2},
        "red",
    )


@pytest.mark.parametrize("swaps", [False, True])
def test_names_first_entered_in_round_two_reach_round_one(swaps):
    tab = after_one_round()
    if swaps:
        assert names(tab.do("swap-colors")) == [("Player 1", "Player 2"), ("Player 2", "Player 1")]
        assert (fields(tab)["Red"], tab.page["title"]["zh"][:4]) == ("", "棋手 2")
    for typed in ("L", "Li", "Li ", "Li Na"):
        tab.set("Red", typed)
    assert points(tab.set("Blue", "乙")) == ({"乙": 3, "Li Na": 0} if swaps else {"Li Na": 3, "乙": 0})


def test_typing_the_opponents_name_changes_colours():
    tab = after_one_round(Red="甲", Blue="乙").set("Red", "乙").set("Blue", "甲")
    assert names(tab) == [("甲", "乙"), ("乙", "甲")]


@pytest.mark.filterwarnings("ignore:.*has no result")
def test_an_earlier_rounds_moves_colours_and_reveal_can_be_corrected():
    tab = reds_log().set("Red", "甲").set("Blue", "乙").set("B1.shown", "paiban'").set("B2.shown", "pipa")
    wrong = tab.records[0].score
    tab.do("next-round").move("B1=ruan").do("open-round", index="0")
    assert (fields(tab)["B2.shown"], "not the latest" in tab.notes) == ("pipa", True)
    assert wrong != tab.set("B2.shown", "pipa'").records[0].score == ROUND.score
    assert names(tab.do("swap-colors")) == [("乙", "甲"), ("甲", "乙")]
    tab.do("select-move", index="8").move("R3:spin+R1").do("next-round")
    assert ("Round 1 has moves that wait" in tab.notes, texts_of(tab.records[1])) == (True, ["B1=ruan"])
    tab.do("open-round", index="0").do("select-move", index="8").move("R3:rest+R4")
    assert (tab.records[0].moves, len(tab.records)) == (ROUND.moves, 2)


def test_the_reveal_of_a_pasted_round_can_be_corrected():
    tab = Tab("log", pasted=f'[Match "m"] {CLEAN} [Match "m"] R1=pipa').do("open-round", index="0")
    before = tab.page["text"]
    assert fields(tab)["B2.shown"] == "pipa'"
    assert tab.set("B2.shown", "pipa").records[0].score != ROUND.score
    assert tab.set("B2.shown", "").records[0].final.apsara("B2").card is None
    assert tab.set("B2.shown", "pipa'").page["text"] == before


def test_a_correction_that_decides_the_match_early_loses_no_round():
    tab = after_one_round(Red="甲").set("result", "agreed 0-1").do("next-round").move("R1=pipa")
    tab.do("open-round", index="1").set("result", "agreed 3-0")
    assert "decided in round 2" in tab.notes
    assert [(len(each.moves), "Match" in each.tags) for each in tab.records] == [
        (0, True),
        (0, True),
        (1, False),
    ]
    again = Tab("log", pasted=tab.page["text"]["en"]).do("open-round", index="1").set("result", "agreed 0-1")
    assert again.page["text"] == tab.set("result", "agreed 0-1").page["text"]
    assert all("Match" in each.tags for each in tab.records)


def test_a_pasted_match_keeps_who_changed_colours():
    text = '[Match "m"] [Red "甲"] [Blue "乙"] 3-0 [Match "m"] [Red "乙"] 1-0 [Match "m"] R1=pipa'
    tab = Tab("log", pasted=text)
    assert (fields(tab)["Red"], points(tab.set("Red", "丙"))) == ("甲", {"丙": 3, "乙": 1})


def test_a_forgotten_move_is_offered_and_inserted():
    text = (CASES / "forgotten-move.aps").read_text(encoding="utf-8")
    tab = Tab("log", pasted=text)
    assert tab.notes.startswith("A blue move is missing before R2:ne+B2. 1 move makes")
    (offer,) = (each for each in tab.do("show").page["buttons"] if each["id"].startswith("insert"))
    assert offer["label"] == {"en": "Insert B4:sw", "zh": "补上蓝4西南"}
    assert tab.do(**offer["action"]).notes.startswith("The move is inserted")
    assert tab.records == notation.loads(text.replace("7. R2", "B4:sw R2"))


@pytest.mark.parametrize("index", range(27))
def test_any_forgotten_move_of_an_earlier_round_can_be_inserted(index):
    texts = texts_of(ROUND)
    forgotten = texts.pop(index)
    tab = Tab("log", pasted=f'[Match "m"] {" ".join(texts)} 1-1 [Match "m"] {SET_UP}')
    assert "missing" in tab.notes
    if any(each["name"] == "insert" for each in tab.page.get("boardSettings", [])):
        assert forgotten in tab.options("insert")
        tab.set("insert", forgotten)
    else:
        assert forgotten in [each["action"].get("text") for each in tab.page["buttons"]]
        tab.move(forgotten)
    assert [each.moves for each in tab.records] == [ROUND.moves, ROUND.moves[:8]]


@pytest.mark.parametrize(("name", "value"), [("B2.shown", "pipa'"), ("result", "1-1")])
def test_a_reveal_and_a_stated_score_outlast_a_correction_with_a_take_back(name, value):
    tab = reds_log().set(name, value)
    before = tab.page["text"]
    tab.do("select-move", index="8").move("R3:spin+R1")
    assert "lacks 17 waiting moves" in tab.page["textWarning"]["en"]
    tab.do("take-back").do("take-back").move("R3:rest+R4")
    assert (tab.page["text"], "textWarning" in tab.page) == (before, False)
    assert tab.page["buttons"][-1]["label"]["en"] == "Remove the last move"


def test_no_move_is_offered_once_the_round_is_ended_early():
    tab = Tab("log", pasted=CLEAN.replace("R2:e+R4", ""))
    assert "missing" in tab.notes
    assert "missing" not in tab.set("result", "agreed 1-1").notes


def test_the_colours_of_a_round_that_has_only_its_score_can_be_changed():
    tab = Tab("log", pasted='[Match "m"] [Red "甲"] [Blue "乙"] 2-0 [Match "m"] R1=pipa')
    assert points(tab.do("open-round", index="0").do("swap-colors")) == {"乙": 2, "甲": 0}
