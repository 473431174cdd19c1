"""A site on a plain file server, under a sub-path, on a phone. Starting Python is slow, so each test does much."""

import os
import random
import re
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

import notation
from replay_viewer import write_site
from tests.replay_viewer.browser.test_editors import begin, place_cards, record_on
from tests.support.browser import PHONE, choose, press, says, shows
from tests.support.cases import CLEAN, PUZZLE, ROOT

RUNTIME = ROOT / "node_modules" / "pyodide"
SLOW = 120_000  # milliseconds for Python's start or a review, on a busy machine
(ROUND,) = notation.loads('[Title "Friday"]' + CLEAN)
CLUB = {"club.aps": [ROUND, *notation.loads('[Title "Ours"]' + PUZZLE)]}


class Host:
    def __init__(self, root):
        self.folder, self.requests = root / "our club", (requests := [])
        self.media_types = media_types = {}
        self.sends_python = sends_python = threading.Event()
        sends_python.set()

        class Handler(SimpleHTTPRequestHandler):
            extensions_map = media_types

            def do_GET(self):
                if self.path.endswith(".wasm"):
                    sends_python.wait()
                # These come late, as on a real host, so that a test fails if it acts on a page too early.
                if self.path.endswith(("/style.css", "/list.js")):
                    time.sleep(0.5)
                super().do_GET()

            def log_message(self, *_):
                requests.append(self.path)

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=root))
        self.url = f"http://127.0.0.1:{self._server.server_port}/our%20club/"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        self.sends_python.set()
        self._server.shutdown()
        self._server.server_close()


@pytest.fixture
def host(tmp_path):
    if not RUNTIME.is_dir():
        (pytest.fail if os.environ.get("APSARAS_REQUIRE_NODE") else pytest.skip)(
            "no Pyodide: run npm install"
        )
    made = Host(tmp_path)
    write_site(made.folder, RUNTIME, CLUB)
    yield made
    made.stop()


def loaded(view):
    """Wait until the frame's page has its styles and scripts. Playwright sees it before the browser shows it."""
    expect(view.locator("#messages")).to_be_attached()
    expect(view.owner).to_have_js_property("contentDocument.readyState", "complete")
    return view


def frame_of(page):
    return loaded(page.frame_locator("iframe:not(.left)"))


def started(page):
    """Wait for Python, and return the frame."""
    expect(page.locator("#progress")).to_have_attribute("value", re.compile("."))
    expect(page.locator("#starting")).to_be_hidden(timeout=SLOW)
    expect(page.locator("#failed")).to_be_hidden()
    return frame_of(page)


def follow(view, *names):
    for name in names:
        loaded(view).get_by_role("link", name=name, exact=True).click()
    loaded(view)


def wait_until_kept_offline(page):
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")


def play_to_the_end(view):
    """Tap at random until the round is over."""
    rng, choices = random.Random(1), view.locator("#choices button:not(.quiet)")
    for _ in range(2000):
        expect(view.locator("#picker:visible, #next-round").first).to_be_visible()
        if view.locator("#next-round").count():
            return
        if view.locator("#hand-0").is_visible() and not view.locator(".pick.cell").count():
            view.locator("#hand-0").click()
        choices.evaluate_all("(all, share) => all[Math.floor(share * all.length)]?.click()", rng.random())
    pytest.fail("the round did not end")


def test_a_visitor_plays_solves_reloads_and_goes_on_offline(host, new_page):
    host.sends_python.clear()
    page = new_page(host.url, **PHONE)
    workers = []
    page.on("worker", lambda worker: workers.append(worker))
    view = frame_of(page)
    says(view, "#records", "Friday")
    expect(page.locator("#starting")).to_be_visible()
    follow(view, "Play a match")
    says(view, "#start", "no referee")
    host.sends_python.set()
    started(page)
    begin(view, bot="greedy")
    play_to_the_end(view)
    played = record_on(view)
    assert played.final.is_over and page.evaluate("document.documentElement.scrollWidth") == 375
    match_url = page.url

    follow(view, "Records", "Ours")
    choose(view, "B3", "spin", "raise B4")
    says(view, "#verdict", "If R2 is konghou")
    expect(page).to_have_title("Ours · Flying Apsaras")
    assert len(workers) <= 1
    press(view, "Copy link to this move")
    says(view, "#copied", "Copied.")
    assert page.evaluate("navigator.clipboard.readText()") == page.url
    page.reload()
    says(started(page), "#verdict", "If R2 is konghou")
    press(view, "Try again")
    choose(view, "B3", "spin", "raise B1", "B3")
    view.locator("#choices button", has_text="↗").click()
    says(view, "#verdict", "Solved!")
    page.go_back()
    expect(view.locator(".solved:visible")).to_have_count(1)

    wait_until_kept_offline(page)
    host.stop()
    context = page.context
    context.set_offline(True)
    page.close()
    page = context.new_page()
    page.goto(match_url)
    view = started(page)
    expect(view.locator("#next-round")).to_be_visible()
    assert record_on(view) == played
    follow(view, "Records", "Log a real table")
    place_cards(begin(view), 2)
    assert all(path.startswith("/our%20club/") for path in host.requests)


def test_an_update_shows_at_the_next_reload_and_keeps_drafts_and_opened_files(host, new_page):
    host.media_types[".wasm"] = "application/octet-stream"
    page = new_page(host.url + "?at=/log", **PHONE)
    view = place_cards(begin(started(page)), 3)
    draft_url = page.url
    follow(view, "Records")
    data = '[Title "周五的比赛"] 1. 红1=琵琶 蓝1=笛子@红1东北 *'.encode("gbk")
    view.locator("#file-input").set_input_files(
        {"name": "mine.aps", "mimeType": "text/plain", "buffer": data}
    )
    says(view, "#title", "周五的比赛")
    expect(view.locator("#copy-link")).to_be_hidden()
    wait_until_kept_offline(page)

    write_site(host.folder, RUNTIME, {**CLUB, "new.aps": notation.loads('[Title "Saturday"] 3-0')})
    host.requests.clear()
    page.reload()
    says(started(page), "#title", "周五的比赛")
    follow(view, "Records")
    view.get_by_role("searchbox").fill("saturday")
    view.get_by_role("searchbox").press("Enter")
    says(view, "#hits", "1")
    assert [path for path in host.requests if "/python-" in path] == []
    page.goto(draft_url)
    expect(started(page).locator("#moves .move")).to_have_count(3)
    press(view, "中文")
    follow(view, "棋谱")
    says(view, "#records", "Saturday")
    expect(view.locator("html")).to_have_attribute("lang", "zh-Hans")

    # A visit that an update overtakes has lost its files, and loads the new ones.
    write_site(host.folder, RUNTIME, CLUB)
    page.evaluate("caches.keys().then(names => Promise.all(names.map(name => caches.delete(name))))")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    with page.expect_event("load"):
        follow(view, "Friday")
    says(started(page), "#title", "Friday")


@pytest.mark.smoke
def test_a_long_search_gives_way_to_the_user_and_can_be_stopped(host, new_page):
    endless = (
        f'[Title "Deep"] [Position "{notation.format_position(ROUND.states[8])}"] [Goal "red wins by 4 in 9"]'
    )
    write_site(host.folder, RUNTIME, {"club.aps": [*notation.loads(endless), ROUND]})
    page = new_page(host.url, **PHONE)
    view = started(page)
    follow(view, "Deep")
    says(view, "#turns-left", "9 turns left")
    # The solver is now checking the puzzle. Had it not given way, its time would be up before the next page came.
    page.evaluate("""() => {
        const frame = document.querySelector("iframe");
        window.search = frame.apsarasHost.fetch(`/_${frame.apsarasHost.address().pathname}/hints`, {
            method: "POST", body: '{"moves": []}', priority: "low" });
    }""")
    assert (
        page.evaluate("""async () => {
        const asked = () => document.querySelector("iframe").apsarasHost.fetch("/_/version");
        const timer = setInterval(asked, 300);
        return search.then(response => response.status).finally(() => clearInterval(timer));
    }""")
        == 202
    )
    follow(view, "Records", "Friday")
    press(view, "Review this round")
    expect(view.locator("#review-progress progress")).to_have_attribute(
        "value", re.compile("[1-9]"), timeout=SLOW
    )
    view.locator("#forward").click()
    shows(view, ROUND.states[1])
    view.locator("#reviewing").click()
    expect(view.locator("#review-progress")).to_be_hidden()
    press(view, "Review this round")
    expect(view.locator("#review-summary")).to_be_visible(timeout=SLOW)


@pytest.mark.parametrize("broken", ["pyodide.asm.wasm", "packages.zip"])
def test_a_start_that_fails_says_so(host, browser, broken):
    (file,) = host.folder.glob(f"python-*/{broken}")
    file.unlink() if broken.endswith(".zip") else file.write_text("<html>")
    with browser.new_context(locale="zh-CN") as context:
        page = context.new_page()
        page.goto(host.url)
        says(frame_of(page), "#records", "Friday")
        expect(page.locator("#failed")).to_be_visible(timeout=SLOW)
        assert page.inner_text("#failed").startswith("网站没能启动")
