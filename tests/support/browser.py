"""Helpers that act on a page of the viewer, and check what it shows."""

from playwright.sync_api import expect

import notation
import replay_viewer

expect.set_options(timeout=20_000)

PHONE = {"viewport": {"width": 375, "height": 667}}
LAPTOP = {"viewport": {"width": 1280, "height": 800}}


def shows(page, position):
    expect(page.locator("#position")).to_have_text(notation.format_position(position))


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


def clipboard(page):
    expect(page.locator("#copied")).to_have_text("Copied.")
    return page.evaluate("navigator.clipboard.readText()").replace("\r\n", "\n")


def exported(tmp_path, text, **options):
    path = tmp_path / "page.html"
    path.write_text(replay_viewer.export_page(notation.loads(text), **options), encoding="utf-8")
    return path.as_uri()


def choose(page, *names):
    for name in names:
        page.locator("#choices").get_by_role("button", name=name, exact=True).click()


def says(page, selector, text):
    expect(page.locator(selector)).to_contain_text(text)


def is_in_viewport(page, selector):
    """Return whether every matching element is entirely on the screen and not clipped."""
    expect(page.locator(selector).first).to_be_visible()
    if page.context.browser.browser_type.name == "firefox":
        # Firefox's driver scrolls whatever it clicks to the middle of the window.
        page.evaluate("scrollTo(0, 0)")
    return page.locator(selector).evaluate_all("""elements => Promise.all(elements.map(element => new Promise(done =>
        new IntersectionObserver(([seen]) => done(seen.intersectionRatio > 0.98)).observe(element)
    ))).then(all => all.every(Boolean))""")
