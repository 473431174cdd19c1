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
        expect(page.locator(".preview")).to_be_hidden()
        assert page.evaluate("window.injected") is None


@pytest.mark.parametrize("missing", ["HTMLScriptElement.supports", "window.DecompressionStream", None])
def test_without_scripts_or_in_an_old_browser_the_page_shows_the_diagram_the_goal_and_the_moves(
    browser, tmp_path, missing
):
    with closing(browser.new_context(java_script_enabled=bool(missing), **PHONE)) as context:
        page = context.new_page()
        page.add_init_script(f"delete {missing}")
        page.goto(exported(tmp_path, PUZZLE + "*\n" + SET_UP))
        puzzle, game = page.locator(".preview section").all()
        expect(puzzle.get_by_role("img")).to_be_in_viewport()
        expect(puzzle.locator("h2")).to_have_text(["Blue wins in 2", "蓝方2手内获胜"])
        expect(puzzle.get_by_text("B3:spin+B1")).to_be_hidden()
        puzzle.locator("summary").click()
        expect(puzzle.get_by_text("B3:spin+B1")).to_be_visible()
        expect(game.get_by_role("img", name=notation.format_position(RECORD.final))).to_be_visible()
        expect(game.get_by_text(notation.format_move(RECORD.moves[0], RECORD.start))).to_be_visible()
        expect(page.locator(".viewer")).to_be_hidden()


@pytest.mark.parametrize(
    ("lang", "locale", "goal"),
    [("zh", "en-GB", "蓝方2手内获胜"), ("en", "zh-CN", "Blue wins in 2"), (None, "zh-CN", "蓝方2手内获胜")],
)
def test_a_page_opens_in_its_own_language_or_else_in_the_readers(new_page, tmp_path, lang, locale, goal):
    says(new_page(exported(tmp_path, PUZZLE, lang=lang), locale=locale), "#goal", goal)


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
