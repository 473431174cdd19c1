import pytest

import notation
from replay_viewer._data.i18n import untranslated
from replay_viewer._data.record.page import puzzle_replay
from replay_viewer._data.record.replay import build_replay
from replay_viewer._data.record.review import add_review
from tests.support.cases import CLEAN, PUZZLE, SET_UP
from tests.support.languages import english_and_chinese

BRANCHING = SET_UP + "R3:rest+R4!? {quiet} (R3:rest+R2 B2:spin+R4) *"


def replay_of(text, viewpoint="all", **options):
    return build_replay(notation.loads(text)[0], viewpoint, {}, **options)


def test_variations_have_node_ids_and_parents():
    nodes = replay_of(BRANCHING)["nodes"]
    assert [nodes[node_id]["parent"] for node_id in ("0", "1", "9", "9.1.1", "9.1.2")] == [
        None,
        "0",
        "8",
        "8",
        "9.1.1",
    ]
    assert (nodes["9"]["mark"], nodes["9"]["comments"]) == ("!?", [untranslated("quiet")])
    assert (nodes["9"]["alternatives"], nodes["9.1.1"]["next"], nodes["9.1.2"]["depth"]) == (
        ["9", "9.1.1"],
        "9.1.2",
        10,
    )


@pytest.mark.parametrize(
    ("requested", "initial"),
    [
        ("9.1.2", "9.1.2"),
        ("9.1.7", "9.1.2"),
        ("9.4.1", "9"),
        ("9.1", "9"),
        ("99", "9"),
        ("x", "0"),
        ("9.1.0", "9"),
    ],
)
def test_a_missing_node_is_replaced_by_the_nearest(requested, initial):
    assert replay_of(BRANCHING, around=requested)["initialNode"] == initial


def test_a_long_record_comes_in_parts():
    part = replay_of(CLEAN, around="14", max_moves=10)
    assert (part["order"], part["isComplete"], part["length"]) == (
        [str(ply) for ply in range(11, 21)],
        False,
        27,
    )
    assert replay_of(CLEAN, max_moves=27)["isComplete"]


def test_a_side_sees_its_own_cards_only_even_when_the_round_is_over():
    nodes = replay_of(CLEAN, "red")["nodes"]
    assert [nodes[node_id]["move"]["text"] for node_id in "23"] == ["B1=(?)@R1nw", "R2=(ruan')@B1nw"]
    assert [card["name"] for card in nodes["8"]["scene"]["cards"] if "candidates" in card] == ["B1", "B2"]


def test_a_puzzle_is_its_start_alone_until_the_solution_is_asked_for():
    text = '[Themes "push"]' + PUZZLE + "B3:spin+B1 *"
    start, solved = puzzle_replay(notation.loads(text)[0], {}), replay_of(text)
    assert (list(start["nodes"]), start["viewpoint"], start["tags"]) == (["0"], "blue", [])
    assert (list(solved["nodes"]), [name for name, _ in solved["tags"]]) == (["0", "1"], ["Themes"])
    assert english_and_chinese(start["puzzle"]["goal"]) == ("Blue wins in 2", "蓝方2手内获胜")


def test_a_comment_for_one_language_needs_one_for_the_other():
    nodes = replay_of("{[en] one} {[zh] 一} R1=pipa {[zh] 二} *")["nodes"]
    assert list(map(english_and_chinese, nodes["0"]["comments"])) == [("one", ""), ("", "一")]
    assert nodes["1"]["comments"] == [untranslated("二")]


@pytest.mark.parametrize(("viewpoint", "count"), [("all", 4), ("blue", 4), ("red", 5), ("onlooker", 8)])
def test_the_deal_narrows_an_unknown_card_for_those_who_know_it(viewpoint, count):
    text = '[Deal "pipa ruan sheng yaogu / dizi konghou paiban tongbo"] R1=pipa B1=(?)@R1e'
    assert len(replay_of(text, viewpoint)["nodes"]["2"]["scene"]["cards"][1]["candidates"]) == count


def test_a_reviews_chances_are_given_for_red_whoever_has_moved():
    reviewed = notation.review(notation.loads(PUZZLE.split("[Goal")[0] + "B3:spin+B1 *")[0])
    blue_wins = build_replay(reviewed.record, "all", {})
    add_review(blue_wins, reviewed)
    assert blue_wins["nodes"]["1"]["chance"] == 0
