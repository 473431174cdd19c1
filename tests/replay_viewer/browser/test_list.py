"""The first page."""

from playwright.sync_api import expect

from tests.support.browser import press, says
from tests.support.cases import CLEAN


def test_the_first_page_links_to_the_teaching_round_and_puzzles_whatever_files_are_given(viewer, new_page):
    viewer.show('[Match "Final"] 1-0', '[Match "Final"] 0-1', CLEAN)
    page = new_page(viewer.url)
    expect(page.locator("#records .cover")).to_have_text(["Final", "Random round 20"])
    expect(page.locator("#records .small-board rect")).to_have_count(8)
    page.get_by_role("link", name="Learn the game").click()
    says(page, "#comment", "Two bots play")
    for _ in range(3):
        page.keyboard.press("ArrowRight")
    says(page, "#sentence", "R2")
    page.go_back()
    page.get_by_role("link", name="Puzzles").click()
    page.locator("#records .cover").first.click()
    says(page, "#goal", "wins in 1")


def test_files_are_in_natural_order_and_a_search_is_remembered(viewer, new_page):
    for number in (10, 2, 1):
        viewer.save(f"day {number}.aps", f'[Event "club night {number}"] *\n[Event "night club"] *\n' * 30)
    page = new_page(viewer.start(viewer.folder))
    page.get_by_role("searchbox").fill("“ＣＬＵＢ　night”")
    press(page, "Search")
    expect(page.locator("#hits")).to_have_text("90 records found.")
    expect(page.locator("#records .cover")).to_have_text(["club night 1"] * 30 + ["club night 2"] * 20)
    page.get_by_role("link", name="Next").click()
    says(page, ".pages", "Page 2")
    page.wait_for_load_state()
    page.locator("#records .cover").last.click()
    says(page, "#tags", "club night 10")
    page.get_by_role("link", name="Records").click()
    says(page, ".pages", "Page 2")
    expect(page.get_by_role("searchbox")).to_have_value("“ＣＬＵＢ　night”")
