import os
import re
import shutil
import subprocess
from xml.etree import ElementTree

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import notation
from apsaras_core import STANDARD, Card, Color
from tests.support import strategies
from tests.support.cases import CLEAN


@given(strategies.states, strategies.sides)
def test_svg_is_well_formed_and_displays_in_a_notebook(state, side):
    picture = notation.svg(state.view(side))
    words = {element.text for element in ElementTree.fromstring(picture).iter()}
    assert isinstance(picture, str)
    assert picture._repr_svg_() == picture
    assert set(state.cells) <= words


(ROUND,) = notation.loads(CLEAN)


def places(picture):
    groups = ElementTree.fromstring(picture).iterfind(".//*[@data-apsara]")
    return {each.get("data-apsara"): each.get("transform") for each in groups}


@given(strategies.states, strategies.sides, st.integers(0, 10**6))
def test_a_last_move_and_arrows_are_drawn_without_ids_or_secrets(state, side, choice):
    assume(not state.is_over)
    move = state.legal_moves()[choice % len(state.legal_moves())]
    after = state.play(move).view(side)
    arrows = after.legal_moves()[:2]
    picture = notation.svg(after, last=(state, move), arrows=arrows, size=400, lang="zh")
    root = ElementTree.fromstring(picture)
    assert picture == notation.svg(
        after, last=(state.view(None), move.public()), arrows=arrows, size=400, lang="zh"
    )
    assert [each.get("data-mark") for each in root.iterfind(".//*[@data-mark]")] == ["last"] + [
        "arrow"
    ] * len(arrows)
    assert (root.get("width"), root.find(".//*[@id]"), set(places(picture))) == (
        "400",
        None,
        set(after.cells),
    )


@given(strategies.records())
def test_a_card_that_stays_keeps_its_place_from_frame_to_frame(record):
    frames = record.frames()
    assert len({(each.first, each.last) for each in frames}) == 1
    visits = [visit for visit in record.walk() if len(visit.path) == 1]
    for visit, frame, following in list(zip(visits, frames, frames[1:], strict=False))[::3]:
        old, new = (
            notation.svg(visit.before, frame=frame),
            notation.svg(visit.after, last=(visit.before, visit.ply.move), frame=following),
        )
        slid = {each.name for each in visit.before.preview(visit.ply.move).slides}
        assert {name for name, place in places(old).items() if places(new)[name] != place} == slid
        assert old.partition("<title>")[0] == new.partition("<title>")[0]


def test_a_picture_in_chinese_has_no_english():
    words = " ".join(
        each.text or ""
        for each in ElementTree.fromstring(notation.svg(ROUND.states[5], lang="zh")).iterfind(".//{*}text")
    )
    assert "红方手牌：腰鼓" in words
    assert not re.search("[a-z]", words)


def test_one_card_alone():
    pipa = STANDARD.card("pipa")
    faces = [
        notation.card_svg(pipa),
        notation.card_svg(pipa, Color.BLUE),
        notation.card_svg(pipa, turned=True),
    ]
    assert len({*faces, notation.card_svg(None)}) == 4
    assert ElementTree.fromstring(notation.card_svg(pipa, size=60, lang="zh")).get("height") == "60"
    assert "R1" not in faces[0]


def with_cairo(picture):
    import cairosvg

    return cairosvg.svg2png(picture.encode())


def with_resvg(picture):
    import resvg_py

    return bytes(resvg_py.svg_to_bytes(svg_string=str(picture)))


@pytest.mark.parametrize("render", [with_cairo, with_resvg])
def test_chinese_text_has_real_glyphs_in_a_png(render):
    fonts = shutil.which("fc-list") and subprocess.run(["fc-list"], capture_output=True, text=True).stdout
    if "Noto Sans CJK SC" not in (fonts or ""):
        (pytest.fail if os.environ.get("APSARAS_REQUIRE_FONTS") else pytest.skip)("needs fonts-noto-cjk")
    # Missing glyphs are all drawn as the same box, so two names would then give the same picture.
    one, other = (render(notation.card_svg(Card(name, "raise", 1, 2))) for name in ("飞天", "敦煌"))
    assert one != other
