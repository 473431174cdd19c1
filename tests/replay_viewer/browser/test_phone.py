"""The viewer is fully usable on a phone's screen."""

import re

import pytest
from playwright.sync_api import expect

import notation
from tests.support.browser import LAPTOP, PHONE, choose, is_in_viewport, press, says, shows
from tests.support.cases import CLEAN, PUZZLE

(ROUND,) = notation.loads(CLEAN)


def centre_of(page, apsara):
    box = page.locator(f"[data-apsara={apsara}]").bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.parametrize("screen", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_the_board_the_choices_and_the_verdict_are_visible_together(viewer, new_page, screen):
    page = new_page(viewer.show(PUZZLE), **screen)
    for choice in ("B3", "spin", "raise B1"):
        assert all(is_in_viewport(page, part) for part in ("#board .card", "#choices button", "#verdict"))
        choose(page, choice)
    says(page, "#verdict", "Right.")
    assert all(
        is_in_viewport(page, part) for part in ("#board .card", "#choices button", "#verdict", "#actions > *")
    )


@pytest.mark.smoke
def test_the_cards_fill_the_board_and_a_move_is_made_by_tapping_them(viewer, new_page):
    page = new_page(viewer.show(CLEAN) + "#ply=8", **PHONE)
    shows(page, ROUND.states[8])
    board, cards = page.locator("#board").bounding_box(), page.locator("#board g:has(> .card)").bounding_box()
    assert max(cards["width"] / board["width"], cards["height"] / board["height"]) > 0.9
    size = "text => text.getAttribute('font-size') * text.getScreenCTM().a"
    assert page.locator("[data-apsara=R3] text", has_text="konghou").evaluate(size) > 9
    page.mouse.click(*centre_of(page, "R3"))
    assert is_in_viewport(page, "#choices button")
    page.locator(".pick.step", has_text="rest").click()
    page.locator(".pick.target").first.click()
    says(page, "#tried", "R3:rest+")
    targets = ROUND.states[8].preview(ROUND.moves[8]).targets
    expect(page.locator("#board .range")).to_have_count(len(targets))
    for selector in ("#board", "#forward"):
        assert (
            page.locator(selector).evaluate(
                "part => getComputedStyle(part.closest('button, div')).userSelect"
            )
            == "none"
        )


def test_the_board_turns(viewer, new_page):
    page = new_page(viewer.show(CLEAN) + "#ply=8")
    shows(page, ROUND.states[8])
    assert centre_of(page, "R4")[1] < centre_of(page, "R1")[1]
    press(page, "Turn the board")
    page.reload()
    press(page, "Try a move from here", "R2")
    assert centre_of(page, "R4")[1] > centre_of(page, "R1")[1]
    says(page, "#choices", "north-east ↙")


def test_the_position_is_saved_as_a_picture(viewer, new_page):
    page = new_page(viewer.show(CLEAN) + "#ply=8")
    with page.expect_download() as saved:
        press(page, "Save as a picture")
    picture = saved.value.path().read_bytes()
    assert picture.startswith(b"\x89PNG") and len(picture) > 50_000


def test_the_teaching_round_has_variation_buttons_and_is_fully_translated(viewer, new_page):
    page = new_page(viewer.start() + "learn#ply=8", locale="zh-CN", **PHONE)
    press(page, "这里有变化")
    says(page, "#signposts", "正在变化中")
    says(page, "#comment", "旋转也会")
    expect(page.locator("#ranges text")).to_have_count(5)
    shown = page.evaluate("""() => {
        for (const code of document.querySelectorAll("code, .file, #language")) code.hidden = true;
        for (const part of document.querySelectorAll("g")) if (getComputedStyle(part).display === "none") part.remove();
        return document.body.innerText;
    }""")
    assert set(re.findall("[A-Za-z]{2,}", shown)) == {"Roychen"}
    page.goto(viewer.url)
    assert not re.search("[A-Za-z]{2,}", " ".join(page.locator(".cover, .tile p, h2").all_inner_texts()))


def test_tapping_a_move_in_the_list_scrolls_the_board_into_view(viewer, new_page):
    page = new_page(viewer.show(CLEAN), **PHONE)
    press(page, "R3:rest+R4")
    shows(page, ROUND.states[9])
    assert is_in_viewport(page, "#board .card, #sentence")


def test_a_long_comment_is_not_cut_off(viewer, new_page):
    page = new_page(viewer.start() + "learn#ply=9", **PHONE)
    says(page, "#comment", "Then she raises")
    assert is_in_viewport(page, "#comment, #board .card, #forward")


@pytest.mark.parametrize("width", [335, 375], ids=["buttons in two rows", "in one"])
def test_the_hint_button_stays_under_the_finger_after_a_wrong_try(viewer, new_page, width):
    page = new_page(viewer.show(PUZZLE + "\n" + PUZZLE), viewport={"width": width, "height": 667})
    choose(page, "B3", "spin", "raise B4")
    expect(page.locator("#try-again")).to_be_visible()
    before = page.locator("#hint").bounding_box()
    press(page, "Hint")
    expect(page.locator("#verdict")).to_have_class("puzzle-hint")
    assert page.locator("#hint").bounding_box()["x"] == pytest.approx(before["x"], abs=1)


def test_a_side_is_named_on_one_line_beside_its_dice(viewer, new_page):
    page = new_page(viewer.show(PUZZLE), viewport={"width": 320, "height": 667})
    choose(page, "B3", "spin", "raise B4")
    expect(page.locator(".columns th")).to_have_count(2)
    for name in page.locator(".columns th > *").all():
        assert name.bounding_box()["height"] < 30
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
