"""Reading the parts of a puzzle one by one, and writing a line of moves."""

import attrs
import pytest
from hypothesis import given

import notation
from apsaras_core import STANDARD, Color, Goal, IllegalMove, InvalidPosition, View, new_round
from tests.support import strategies
from tests.support.cases import CLEAN


@given(strategies.states, strategies.sides)
def test_the_parts_of_a_position_build_it_again(state, side):
    view = state.view(side)
    parts = notation.parse_position_parts(notation.format_position(view), view.rules)
    assert View(**attrs.asdict(parts, recurse=False), rules=view.rules) == view
    assert parts.markers == view.markers


def test_an_impossible_position_has_parts_but_bad_syntax_has_none():
    parts = notation.parse_position_parts("R2=pipa:1 . B1=pipa:9; blue; - / spin")
    assert [(each.name, each.cell, each.die) for each in parts.apsaras] == [
        ("R2", (0, 0), 1),
        ("B1", (2, 0), 9),
    ]
    with pytest.raises(InvalidPosition):
        View(parts.apsaras, parts.mover)
    with pytest.raises(notation.NotationError, match="no card named lute"):
        notation.parse_position_parts("R1=lute:1; blue; - / -")


@given(strategies.rules)
def test_rules_are_read_from_their_tags(rules):
    tags = notation.Record(new_round(seed=1, rules=rules)).tags
    assert notation.parse_rules(tags) == rules
    assert (rules == STANDARD) == tags.keys().isdisjoint(notation.RULE_TAGS)


@pytest.mark.parametrize(
    "goal", [Goal(Color.RED, 2), Goal(Color.BLUE, 1, 3), Goal(Color.RED, 3, kind="survives")]
)
def test_a_goal_is_read_in_both_languages(goal):
    assert notation.parse_goal(str(goal)) == notation.parse_goal(notation.word(goal, "zh")) == goal


@pytest.mark.parametrize(
    "read", [lambda: notation.parse_goal("red wins"), lambda: notation.parse_rules({"Deck": "?"})]
)
def test_bad_text_is_a_notation_error(read):
    with pytest.raises(notation.NotationError):
        read()


def test_a_line_is_its_moves_with_spaces_between():
    (record,) = notation.loads(CLEAN)
    assert notation.format_line(record.moves[8:10], record.states[8]) == "R3:rest+R4 B2:spin+R4"
    assert (
        notation.format_line(record.moves[8:10], record.states[8], words="zh") == "红3不动加红4 蓝2旋转加红4"
    )
    assert notation.loads(notation.format_line(record.moves, record.start))[0].moves == record.moves
    with pytest.raises(IllegalMove):
        notation.format_line(record.moves[9:], record.states[8])


def test_a_log_knows_the_hands_from_its_placements():
    (record,) = notation.loads("1. B1=pipa R1=(?)@B1e *")
    assert notation.Record.of_log(Color.BLUE, record.moves, {"deal": "ignored"}) == record
    assert (record.has_only_rules, notation.loads('[Options "push=chain"]')[0].has_only_rules) == (
        False,
        True,
    )


@given(strategies.states, strategies.sides)
def test_a_move_is_translated_without_its_position(state, side):
    view = state.view(side)
    for move in view.legal_moves()[::9]:
        english, chinese = (notation.format_move(move, view, words=words) for words in ("en", "zh"))
        assert notation.translate_move(english, "zh", view.rules) == chinese
        assert notation.translate_move(chinese, "en", view.rules) == english


@pytest.mark.parametrize("text", ["", "R9:n", "R1=lute", "R1:n R2:n"])
def test_what_is_no_move_is_not_translated(text):
    with pytest.raises(notation.NotationError):
        notation.translate_move(text, "zh")
