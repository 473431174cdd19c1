"""What release 1.1.0 stored on a user's machine still opens.

The samples in tests/format1/viewer were made by using that release in Chromium. `browser.json` holds the browser's
storage and `state/` the state folder. `texts.json` holds the record that the release showed for each draft when it
was opened again, after any unanswered actions. `notes-and-keys.json` pins two later forms: a log whose waiting moves
have marks and variations, and a solved puzzle's key that includes its rules. `log-rounds.json` is a log's draft that
keeps each round apart, and its saved text once the forgotten move is inserted.
"""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

import notation
import replay_viewer
from apsaras_core import Color
from replay_viewer._data.record.solution import puzzle_info
from tests.support.browser import choose, exported, press, says
from tests.support.cases import CLEAN, ROOT
from tests.support.editors import Tab

SAMPLES = ROOT / "tests" / "format1" / "viewer"
BROWSER, TEXTS = (json.loads((SAMPLES / name).read_bytes()) for name in ("browser.json", "texts.json"))
FILL_STORAGE = "([area, items]) => { Object.assign(window[area], items) }"


@pytest.fixture(autouse=True)
def stored_matches(tmp_path, monkeypatch):
    monkeypatch.setenv("APSARAS_STATE_DIR", str(shutil.copytree(SAMPLES / "state", tmp_path / "state")))


def test_every_stored_state_of_a_match_opens():
    client = replay_viewer.create_app().test_client()
    lines = [
        line for file in SAMPLES.rglob("*.states") for line in file.read_text("ascii").split("\n") if line
    ]
    assert len(lines) == 9
    for line in lines:
        token, (text, color, bot) = line[:33], json.loads(line[33:])
        page = client.post("/_/play", json={"draft": token, "action": {"do": "show"}}).json
        visible = [record.seen_by(Color(color) if bot else None) for record in notation.loads(text)]
        assert page["text"]["en"] == notation.dumps(visible)


def test_the_browsers_drafts_progress_and_preferences_are_restored(viewer, new_page, tmp_path):
    page = new_page(viewer.start() + "log")
    for area in ("localStorage", "sessionStorage"):
        page.evaluate(FILL_STORAGE, [area, BROWSER[area]])
    page.reload()
    expect(page.locator("#drafts a")).to_have_count(3)

    def open_draft(address):
        page.goto(viewer.url + address)
        expect(page.locator("#table")).to_be_visible()
        expect(page.locator("#text")).to_have_js_property("textContent", TEXTS[address])

    log, composition = "log?draft=9e4bdb28", "compose?draft=cd490e15"
    for address in sorted(TEXTS.keys() - {log, composition}):
        open_draft(address)

    # These parts of a draft are not in its text: the selected move, the waiting moves, and the undo history.
    open_draft(log)
    expect(page.locator("#moves [aria-current]")).to_have_text("B2=(pipa')@B1ne")
    press(page, "Back to the latest move")
    says(page, "#notes", "R1:spin-R3 B4:sw")
    open_draft(composition)
    expect(page.locator("[data-apsara=R1]")).to_have_attribute("aria-label", re.compile("die 3.*column 2"))
    choose(page, "R1")
    expect(page.get_by_label("Lies")).to_have_value("down-turned")
    press(page, "Cancel", *["Undo"] * 5)
    expect(page.locator("#board .card")).to_have_count(1)

    page.goto(viewer.url + "puzzles")
    expect(page.locator(".solved:visible")).to_have_count(1)
    page.context.add_cookies(
        [{"name": name, "value": value, "url": viewer.url} for name, value in BROWSER["cookies"].items()]
    )
    page.goto(viewer.url + "learn")
    expect(page.locator("#north")).to_be_visible()
    expect(page.locator("#home")).to_have_attribute("href", "/?page=2")
    expect(page.locator("html")).to_have_attribute("lang", "zh-Hans")

    page.goto(exported(tmp_path, CLEAN))
    page.evaluate(FILL_STORAGE, ["localStorage", BROWSER["localStorageOfExports"]])
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", "zh-Hans")


def test_a_draft_with_waiting_notes_and_a_solved_puzzles_keys_stay_valid():
    log, puzzle = json.loads((SAMPLES / "notes-and-keys.json").read_bytes()).values()
    tab = Tab("log", starter="red")
    tab.page = {"draft": log["draft"]}
    tab.do("select-move", index=log["correction"]["index"]).move(log["correction"]["text"])
    assert tab.page["text"]["en"] == log["text"]
    assert puzzle_info(notation.loads(puzzle["text"])[0])["keys"] == puzzle["keys"]


def test_a_draft_with_several_rounds_keeps_each_rounds_reveal_colours_and_waiting_moves():
    stored = json.loads((SAMPLES / "log-rounds.json").read_bytes())
    tab = Tab("log", starter="red")
    tab.page = {"draft": stored["draft"]}
    for action in stored["actions"]:
        tab.do(**action)
    assert tab.page["text"]["en"] == stored["text"]
