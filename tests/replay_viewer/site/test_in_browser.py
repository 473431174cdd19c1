"""The site's Python, run here without a browser."""

import json
import re
import threading

import pytest

from replay_viewer import create_app
from replay_viewer._site.in_browser import Site
from tests.support.cases import CLEAN, PUZZLE, ROOT

RECORDS = json.dumps({"own": {"club.aps": CLEAN}, "bundled": {"course.aps": PUZZLE}})


class Caller:
    def __init__(self):
        self.interrupts, self.reports = False, []

    def is_interrupted(self):
        return self.interrupts

    def report(self, done, total):
        self.reports.append((done, total))


@pytest.fixture(autouse=True)
def no_threads(monkeypatch):
    monkeypatch.setattr(threading.Thread, "start", None)


def post(site, url, value):
    status, text, _ = site.respond("POST", url, json.dumps(value).encode(), "en")
    return status, json.loads(text)


def links(site, url):
    return re.findall(r'href="(/record/[^"]+)"', site.respond("GET", url, b"", "en")[1])


def test_the_owners_records_are_listed_and_the_course_is_always_there():
    site = Site(RECORDS, Caller())
    (own,), (puzzle,) = links(site, "/?page=1"), links(site, "/puzzles")
    assert site.respond("GET", "/", b"", "en")[::2] == (302, own) and own != puzzle


def test_only_a_site_says_that_it_is_no_referee():
    notice = 'data-t="site.no-referee"'
    assert notice in Site(RECORDS, Caller()).respond("GET", "/play", b"", "en")[1]
    assert notice not in create_app().test_client().get("/play").text


def test_a_match_goes_on_after_python_starts_anew_and_needs_no_file(state_folder):
    stored = list(state_folder.rglob("*"))
    begin = {"do": "begin", "bot": "random", "color": "red", "starter": "red"}
    _, page = post(Site(RECORDS, Caller()), "/_/play", {"draft": "", "action": begin})
    status, again = post(
        Site(RECORDS, Caller()), "/_/play", {"draft": page["draft"], "action": {"do": "show"}}
    )
    assert (status, again["hand"], "warning" in again) == (200, page["hand"], False)
    assert list(state_folder.rglob("*")) == stored
    assert post(Site(RECORDS, Caller()), "/_/play", {"draft": "0-0", "action": {"do": "show"}})[0] == 404


@pytest.mark.slow
def test_an_interrupted_search_is_asked_for_again_and_reports_its_progress():
    caller = Caller()
    site = Site(RECORDS, caller)
    review = f"/_{links(site, '/?page=1')[0]}/review"
    caller.interrupts = True
    assert post(site, review, {})[0] == 202
    caller.interrupts = False
    assert post(site, review, {}) == (200, {"finished": True})
    assert caller.reports[-1][0] == caller.reports[-1][1] > 1


def test_a_stored_match_and_a_shared_link_still_open():
    stored = json.loads((ROOT / "tests" / "format1" / "viewer" / "site.json").read_bytes())
    site = Site(RECORDS, Caller())
    assert links(site, "/?page=1") == [stored["link to club.aps"]]
    _, page = post(site, "/_/play", {"draft": stored["draft"], "action": {"do": "show"}})
    assert page["text"]["en"] == stored["text"]
