"""An exported page runs its own scripts and no others."""

import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

import notation
import replay_viewer
from tests.support.browser import PHONE, choose, exported, press, says, shows
from tests.support.cases import PUZZLE, SET_UP

(RECORD,) = notation.loads(SET_UP)


@pytest.mark.smoke
def test_scripts_injected_into_an_export_do_not_run(browser, tmp_path):
    other_export = replay_viewer.export_page(notation.loads("*"))
    other_nonce = re.search('nonce="(.+?)"', other_export)[1]
    injected = f"""
        <script>window.injected = "inline"</script>
        <script src="data:text/javascript,window.injected = 'src'"></script>
        <script type="module" src="data:text/javascript,window.injected = 'module'"></script>
        <script type="importmap">{{"imports": {{"record.js": "data:text/javascript,window.injected = 'map'"}}}}</script>
        <script nonce="{other_nonce}">window.injected = "nonce"</script>
        <img src="data:," onerror="window.injected = 'handler'">"""
    path = tmp_path / "page.html"
    path.write_text(
        replay_viewer.export_page([RECORD]).replace("<main>", "<main>" + injected), encoding="utf-8"
    )
    # The `new_page` fixture would fail the test for the policy violations that are expected here.
    with closing(browser.new_context(offline=True)) as context:
        page = context.new_page()
        page.goto(path.as_uri())
        shows(page, RECORD.start)
        expect(page.locator("#too-old")).to_be_hidden()
        assert page.evaluate("window.injected") is None


def test_a_browser_without_import_maps_is_told_that_it_is_too_old(new_page, tmp_path):
    page = new_page("about:blank")
    page.add_init_script("delete HTMLScriptElement.supports")
    page.goto(exported(tmp_path, SET_UP))
    expect(page.get_by_text("This browser is too old to show the page.")).to_be_visible()


@pytest.mark.smoke
def test_an_exported_puzzle_is_solved_offline(new_page, tmp_path):
    page = new_page(exported(tmp_path, PUZZLE), offline=True, **PHONE)
    choose(page, "B3", "spin", "raise B4")
    says(page, "#verdict", "If R2 is konghou")
    expect(page.locator("[data-apsara=R2]")).to_have_attribute("aria-label", re.compile("konghou"))
    page.reload()
    says(page, "#verdict", "If R2 is konghou")
    press(page, "Hint")
    says(page, "#verdict", "Look at B3.")
    choose(page, "B3", "spin", "raise B1")
    says(page, "#verdict", "Right.")
    says(page, "#turns-left", "1 turn left")
    press(page, "Hint", "Hint")
    expect(page.locator(".arrow.good")).to_have_count(1)
    choose(page, "B3")
    page.locator("#choices button", has_text="↗").click()
    says(page, "#verdict", "Solved!")


@pytest.mark.parametrize("moves", ["constructor", "B3:spin%2BB1+R4:ne-B2+R1:n"])
def test_a_move_in_the_address_that_has_no_answer_is_left_out(new_page, tmp_path, moves):
    page = new_page(f"{exported(tmp_path, PUZZLE)}#try={moves}")
    says(page, "#turns-left", "2 turns left" if moves == "constructor" else "1 turn left")


def test_a_puzzle_that_is_too_large_says_so_and_shows_its_solution(new_page, tmp_path, monkeypatch):
    monkeypatch.setattr("replay_viewer._export.answers.MAX_ANSWERS", 5)
    page = new_page(exported(tmp_path, PUZZLE))
    says(page, "#verdict", "too large to be played")
    expect(page.locator("#picker, #hint")).to_be_hidden()
    press(page, "Show solution")
    says(page, "#moves", "B3:spin+B1")
