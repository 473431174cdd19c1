"""The page copes with files that change, a server that stops, and whatever users drop or paste."""

import os

from playwright.sync_api import expect

import notation
from benchmarks.viewer import endless_round
from tests.support.browser import press, says, shows
from tests.support.cases import CLEAN, PUZZLE_POSITION, SET_UP, random_round

(ROUND,) = notation.loads(CLEAN)
OTHER = notation.dumps(notation.Record(random_round(1)[0][0], random_round(1)[1], ROUND.tags))

DROP = """files => {
    const dataTransfer = new DataTransfer();
    for (const [name, text, type] of files) {
        const file = new File([text], name, {type});
        dataTransfer.items.add(file);
    }
    const drop = Object.assign(new Event("drop", {bubbles: true}), {dataTransfer});
    document.body.dispatchEvent(drop);
}"""


def test_the_page_follows_its_record_or_says_that_it_is_gone(viewer, new_page):
    page = new_page(viewer.show(CLEAN, OTHER) + "#ply=9")
    shows(page, ROUND.states[9])
    viewer.save("one.aps", OTHER + CLEAN.replace("R3:rest+R4", "R3:rest+R4 {edited}"))
    says(page, "#comment", "edited")
    assert page.url.endswith("/2#ply=9")
    viewer.save("one.aps", OTHER + OTHER)
    says(page, "#notice", "no longer in its file")
    shows(page, ROUND.states[9])
    viewer.save("one.aps", CLEAN)
    expect(page.locator("#notice")).to_be_hidden()


def test_the_current_move_is_restored_after_a_saved_typo_is_fixed(viewer, new_page):
    page = new_page(viewer.show(CLEAN) + "#ply=20")
    shows(page, ROUND.states[20])
    viewer.save("one.aps", CLEAN.replace("R3:rest+R4", "R3:rset+R4"))
    shows(page, ROUND.states[8])
    says(page, "#problems", "R3:rest+R4")
    viewer.save("one.aps", CLEAN)
    shows(page, ROUND.states[20])


def test_a_stopped_viewer_is_reported_and_bookmarks_work_after_a_restart(viewer, new_page):
    page, pasted = new_page(viewer.show(CLEAN) + "#ply=9"), new_page(viewer.url + "?page=1")
    pasted.get_by_label("Open your own record").fill(SET_UP)
    press(pasted, "Open this text")
    says(pasted, "#status", "places a card")
    viewer.stop()
    says(page, "#notice", "has stopped")
    viewer.start(os.path.join(viewer.folder, "..", viewer.folder.name, "one.aps"))  # noqa: PTH118
    expect(page.locator("#notice")).to_be_hidden()
    page.reload()
    shows(page, ROUND.states[9])
    says(pasted, "#notice", "was lost when the viewer stopped")
    pasted.reload()
    says(pasted, "main", "open it again")


def test_dropped_and_pasted_input_is_opened_or_rejected_with_a_reason(viewer, new_page):
    page = new_page(viewer.show("*"))
    says(page, "#status", "places a card")
    page.evaluate(DROP, [["photo.jpg", "x", "image/jpeg"]])
    says(page, "#notice", "photo.jpg is a picture")
    page.evaluate("DataTransferItem.prototype.webkitGetAsEntry = () => ({isDirectory: true, name: 'games'})")
    page.evaluate(DROP, [["games", "", ""]])
    says(page, "#notice", "games is a folder")
    page.reload()
    says(page, "#status", "places a card")
    page.evaluate(DROP, [["a.aps", CLEAN, ""], ["scan", "%PDF-1.7", ""], ["b.aps", '[Event "B"] *', ""]])
    expect(page.locator("#records .cover")).to_have_text(["Random round 20", "B"])
    says(page, "#notice", "scan is a picture or another file")
    page.get_by_label("Open your own record").fill(PUZZLE_POSITION)
    press(page, "Open this text")
    shows(page, notation.parse_view(PUZZLE_POSITION))


def test_a_long_record_is_read_in_parts(viewer, new_page):
    record = endless_round(700)
    page = new_page(viewer.show(notation.dumps(record)) + "#ply=300")
    shows(page, record.states[300])
    page.keyboard.press("ArrowRight")
    shows(page, record.states[301])
    page.keyboard.press("End")
    shows(page, record.final)
    expect(page.locator("#moves .move")).to_have_count(100)
    press(page, "Earlier moves…")
    shows(page, record.states[600])
