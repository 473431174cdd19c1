"""Playing with the cards, and logging a match, on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.replay_viewer.browser.test_editors import NEARLY_OVER, begin, record_on, tap
from tests.support.browser import LAPTOP, PHONE, choose, is_in_viewport, press, says
from tests.support.cases import CASES

SIDEWAYS = {"viewport": {"width": 667, "height": 340}}


@pytest.mark.smoke
def test_a_card_is_taken_turned_flipped_and_laid_by_taps(viewer, new_page):
    page = begin(new_page(viewer.start() + "play", **PHONE), bot="random")
    expect(page.locator("#match-panel .backs svg")).to_have_count(4)
    expect(page.locator("#text")).to_be_hidden()
    assert is_in_viewport(page, "#hand button, #help")
    page.locator("#hand-0").click()
    page.locator("#hand-1").click()
    name = page.locator("#hand-1").get_attribute("aria-label").split()[0]
    press(page, "Flip", "Turn")
    page.locator(".pick.cell").click()
    says(page, "#title", "2 moves")
    first = record_on(page).moves[0]
    assert (first.card.name, first.turned, first.face_down) == (name, True, True)
    page.locator("#hand-0").click()
    assert is_in_viewport(page, ".pick.cell, #hand button")
    widths = page.locator("#choices button:not(.quiet)").evaluate_all(
        "all => all.map(each => each.offsetWidth)"
    )
    assert len(widths) >= 10 and max(widths) < 3


def test_a_finger_sees_the_range_before_a_step_is_played(viewer, new_page):
    page = begin(new_page(viewer.start() + "play", has_touch=True, **PHONE), NEARLY_OVER, bot="random")
    page.locator("[data-apsara=R1]").tap(force=True)
    page.locator(".pick.step", has_text="spin").tap()
    expect(page.locator(".reach")).to_have_count(8)
    press(page, "Cancel")
    expect(page.locator(".reach")).to_have_count(0)
    page.locator("[data-apsara=R4]").tap(force=True)
    page.locator(".pick.step", has_text="spin").tap()
    says(page, "#no-music", "No music follows")
    says(page, "#help", "A spin turns her around")
    says(page, "#title", "0 moves")
    page.locator(".pick.step", has_text="spin").tap()
    says(page, "#title", "1 move")


def test_a_mouse_previews_a_step_and_a_chosen_step_moves_the_cards_until_it_is_cancelled(viewer, new_page):
    page = begin(
        new_page(viewer.start() + "play", **LAPTOP), NEARLY_OVER.replace("straight", "-"), bot="random"
    )
    pushed = page.locator("[data-apsara=R3]")
    tap(page, "R1")
    page.get_by_role("button", name="straight south").hover()
    expect(page.locator(".reach")).to_have_count(4)
    expect(pushed).to_have_attribute("aria-label", re.compile("row 2"))
    page.get_by_role("button", name="straight south").click()
    expect(pushed).to_have_attribute("aria-label", re.compile("row 3"))
    press(page, "Cancel")
    expect(pushed).to_have_attribute("aria-label", re.compile("row 2"))


def test_the_help_stays_off_and_can_be_turned_on_again(viewer, new_page):
    page = begin(new_page(viewer.start() + "play", **PHONE), bot="random")
    says(page, "#help", "lay four cards")
    press(page, "No more help")
    page.reload()
    expect(page.locator("#hand")).to_be_visible()
    expect(page.locator("#help")).to_be_hidden()
    press(page, "Help with each choice")
    page.locator("#hand-0").click()
    page.locator(".pick.cell").click()
    says(page, "#title", "2 moves")
    says(page, "#help", "lay four cards")
    expect(page.locator("#help")).to_be_visible()


@pytest.mark.parametrize("screen", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
def test_the_end_of_a_round_and_of_the_match_is_in_view(viewer, new_page, screen):
    players = '[Match "m"] [Red "甲"] [Blue "random"] [BlueType "program"]'
    winning = NEARLY_OVER.replace("pipa:1", "pipa:2")
    page = begin(
        new_page(viewer.start() + "play", **screen),
        f'{players} 3-0 {players} 2-0 {players} [Position "{winning}"]',
    )
    says(page, "#match-panel", "5 pts · 2 won")
    choose(page, "R4", "spin")
    says(page, "#match-verdict", "甲 wins the match")
    says(page, "#notes p:nth-child(2)", "Revealed: B1 konghou. Lotus sixes: R1")
    expect(page.locator("#match-panel .pips.lotus")).to_have_count(1)
    expect(page.locator(".pointed")).to_have_count(1)
    assert is_in_viewport(
        page, "#board .card, #match-verdict, #match-panel .pips, #notes p:nth-child(2), #actions button"
    )
    page.get_by_role("link", name="New match").click()
    expect(begin(page).locator("#help-toggle")).to_have_attribute("aria-pressed", "false")


def test_a_match_with_a_change_of_colours_is_logged_and_corrected(viewer, new_page):
    page = new_page(viewer.start() + "log", **PHONE)
    page.get_by_label("Red's name").fill("甲")
    page.get_by_label("Blue's name").fill("乙")
    begin(page).get_by_label("Early ending").select_option("agreed 3-0")
    press(page, "Next round", "Swap colours")
    says(page, "#status", "Red places")
    assert is_in_viewport(page, "#at-hand select, #swap-colors, #choices button, #match-panel th")
    page.get_by_label("Who starts").select_option(label="甲 (blue)")
    choose(page, "an unknown card", "the middle")
    says(page, "#text", "1. B1=(?)")
    press(page, "Round 1: 甲 3-0 乙")
    expect(page.locator("#round-0")).to_have_attribute("aria-current", "step")
    assert is_in_viewport(page, "#match-panel")
    page.get_by_label("Early ending").select_option("agreed 2-0")
    says(page, "#standing", "points 2-0, rounds won 1-0 (甲 against 乙)")


def test_a_forgotten_move_is_inserted_with_one_tap(viewer, new_page):
    page = begin(new_page(viewer.start() + "log", **PHONE), (CASES / "forgotten-move.aps").read_text("utf-8"))
    assert is_in_viewport(page, "#notes p:first-child, #actions button")
    press(page, "Insert B4:sw")
    says(page, "#title", "27 moves")
