"""An exported page in a frame of someone else's page."""

import pytest
from playwright.sync_api import expect

import notation
import replay_viewer
from tests.support.browser import choose, exported, is_in_viewport, press, says
from tests.support.cases import CLEAN, PUZZLE


def article(tmp_path, body):
    (tmp_path / "article.html").write_text(f'<!doctype html><meta charset="utf-8">{body}', encoding="utf-8")
    return (tmp_path / "article.html").as_uri()


@pytest.mark.parametrize(("width", "height"), [(320, 320), (320, 480), (375, 560), (500, 400), (1300, 700)])
@pytest.mark.parametrize("lang", ["en", "zh"])
def test_it_fits_its_frame_without_scrolling(new_page, tmp_path, width, height, lang):
    def fits(*selectors):
        assert page.evaluate(
            "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        ) == [
            width,
            height,
        ]
        assert [each for each in (".card", "footer", *selectors) if not is_in_viewport(page, each)] == []
        assert page.locator("#board").bounding_box()["height"] > height / 4

    url = exported(tmp_path, PUZZLE + "*" + CLEAN, embed=True, lang=lang)
    page = new_page(url, viewport={"width": width, "height": height})
    fits("#goal", "#turn", "#choices button", "#hint")
    expect(page.locator(".masthead, .sidebar:visible, .below:visible")).to_have_count(0)
    page.locator("#choices button").nth(2).click()
    fits("#choices button")
    page.goto(url + "#try=B3:spin%2BB4")
    fits("#try-again", "#solution")
    page.goto(url + "#record=2&ply=20")
    fits("#controls button")


def test_the_rules_and_the_unknown_cards_are_one_tap_away(new_page, tmp_path):
    url = exported(tmp_path, '[Options "push=chain"]' + PUZZLE, embed=True)
    page = new_page(url, viewport={"width": 320, "height": 560})
    expect(page.locator("#other-rules")).to_be_visible()
    expect(page.locator("#wheel")).to_be_hidden()
    page.get_by_text("Rules and cards").click()
    assert is_in_viewport(page, "#wheel, #candidates")
    says(page, "#tags", "push=chain")
    page.get_by_text("Rules and cards").click()
    choose(page, "B4", "spin", "raise B1")
    says(page, "#turns-left", "Goal missed")
    expect(page.locator("#picker")).to_be_hidden()


@pytest.mark.smoke
def test_several_share_an_article_and_only_the_focused_one_takes_keys(new_page, tmp_path):
    url = exported(tmp_path, CLEAN + PUZZLE, embed=True)
    frames = "".join(f'<iframe src="{url}#record={n}" width="320" height="480"></iframe>' for n in (1, 1, 2))
    page = new_page(article(tmp_path, f"<input>{frames}"))
    first, second, puzzle = (page.frame_locator("iframe").nth(index) for index in range(3))
    says(puzzle, "#turns-left", "2 turns left")
    page.keyboard.press("ArrowRight")
    second.locator("#forward").click()
    page.keyboard.press("ArrowRight")
    expect(second.locator("#slider")).to_have_value("2")
    expect(first.locator("#slider")).to_have_value("0")


def test_a_defence_that_comes_later_leaves_the_focus_in_the_article(new_page, tmp_path):
    url = exported(tmp_path, PUZZLE, embed=True)
    page = new_page(
        article(tmp_path, f'<input><iframe src="{url}" width="320" height="480"></iframe>'),
        reduced_motion="no-preference",
    )
    puzzle = page.frame_locator("iframe")
    choose(puzzle, "B3", "spin", "raise B1")
    page.locator("input").focus()
    says(puzzle, "#verdict", "Right.")
    page.keyboard.type("mine")
    expect(page.locator("input")).to_have_value("mine")


@pytest.mark.parametrize("sandbox", ["", 'sandbox="allow-scripts" '])
def test_a_notebook_shows_the_page_and_its_links_stay_within_it(new_page, tmp_path, sandbox):
    text = f'[Title "one"]{PUZZLE}* [Title "two \\" <&amp;>"]{PUZZLE}'
    shown = replay_viewer.export_page(notation.loads(text))._repr_html_()
    page = new_page(article(tmp_path, shown.replace("<iframe ", f"<iframe {sandbox}", 1)))
    frame, entries = page.frame_locator("iframe"), page.evaluate("history.length")
    frame.get_by_role("link", name="Next puzzle").click()
    says(frame, "#title", 'two " <&amp;>')
    press(frame, "Hint")
    says(frame, "#verdict", "Look at B3.")
    frame.get_by_role("combobox").select_option("1")
    says(frame, "#title", "one")
    assert page.evaluate("history.length") == entries
