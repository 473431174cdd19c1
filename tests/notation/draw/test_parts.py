"""The drawings that a front end lays out itself."""

import re
from xml.etree import ElementTree

import pytest
from hypothesis import given

import notation
from apsaras_core import Color
from notation import draw
from tests.support import strategies


@given(strategies.states, strategies.sides)
def test_the_picture_is_made_of_the_parts_and_each_is_a_picture_too(state, side):
    view = state.view(side)
    cards = [draw.card(each, revealed=view.is_over, lang="zh") for each in view.apsaras]
    wheel, picture = draw.wheel(view, lang="zh"), notation.svg(view, lang="zh")
    assert all(each.body in picture for each in (wheel, *cards))
    assert wheel.body == draw.wheel(view.rules, lang="zh").body + draw.markers(view, lang="zh").body
    for each in (*cards, wheel, draw.ranges(view.rules)):
        root = ElementTree.fromstring(each.svg(size=50))
        assert (root.get("width"), root.get("viewBox"), root[0].text) == (
            "50",
            "{} {} {} {}".format(*each.box),
            each.title,
        )
    for each in view.apsaras:
        die = draw.die(each.color, each.die, is_lotus_six=each.is_lotus_six)
        assert draw.card(each).body == draw.card(each, with_die=False).body + die.body


@pytest.mark.parametrize("value", range(1, 7))
def test_a_die_has_its_pips_inside_its_box(value):
    die = draw.die(Color.BLUE, value)
    left, top, width, height = die.box
    pips = re.findall(r'<circle cx="(.*?)" cy="(.*?)"', die.body)
    assert [left < float(x) < left + width and top < float(y) < top + height for x, y in pips] == [
        True
    ] * value


def test_there_is_no_die_of_seven():
    with pytest.raises(ValueError, match="1 to 6, not 7"):
        draw.die(Color.RED, 7)
