"""Playing, logging and composing by taps, without ever losing work."""

import re
import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import notation
from tests.support.browser import LAPTOP, PHONE, choose, clipboard, is_in_viewport, press, says
from tests.support.cases import CASES, CLEAN, PUZZLE

(ROUND,) = notation.loads(CLEAN)
# Red can end the round at once, with R4.
NEARLY_OVER = (
    "R1=pipa:1 R2=ruan:3 B1=(konghou):2 B2=yaogu:1 / "
    "R3=dizi:1 R4=tongbo:5 B3=paiban:4 B4=sheng:1; red; straight / -"
)
SET_UP = [
    ("pipa", "face up · lotus 2", "the middle"),
    ("an unknown card", "R1e"),
    ("ruan", "face down · lotus 5", "R1s"),
    ("yaogu", "face up · lotus 2", "R1se"),
    ("dizi", "face up · lotus 2", "R1w"),
    ("sheng", "face up · lotus 3", "B1e"),
    ("tongbo", "face up · lotus 2", "R1sw"),
    ("paiban", "face up · lotus 3", "B1se"),
]


def begin(page, pasted="", **chosen):
    for name, value in chosen.items():
        page.locator(f"#set-{name}").select_option(value)
    page.locator("#pasted").fill(pasted)
    page.locator("#begin button").click()
    expect(page.locator("#table")).to_be_visible()
    return page


def record_on(page):
    return notation.loads(page.locator("#text").text_content())[-1]


def tap(page, apsara):
    """Tap a card's position, which hits any tap target that covers the card."""
    page.locator(f"[data-apsara={apsara}]").click(force=True)


def place_cards(page, count):
    for choices in SET_UP[:count]:
        choose(page, *choices)
    expect(page.locator("#moves .move")).to_have_count(count)
    return page


@pytest.mark.smoke
def test_a_round_against_a_bot_from_a_wrong_tap_to_the_review(viewer, new_page):
    page = begin(new_page(viewer.start() + "play", **PHONE), NEARLY_OVER, bot="random")
    assert "konghou" not in page.locator("#making").inner_text().replace(
        page.locator("#unknown").inner_text(), ""
    )
    tap(page, "B2")
    says(page, "#notes", "It is red's turn, and B2 is not red.")
    tap(page, "R1")
    expect(page.locator("#notes")).not_to_contain_text("B2 is not red")
    press(page, "Cancel", "Hint")
    expect(page.locator(".arrow.good")).to_have_count(1)
    choose(page, "R1", "rest", "raise B2")
    says(page, "#title", "2 moves")
    press(page, "Take back")
    says(page, "#title", "0 moves")
    assert is_in_viewport(page, "#board, #choices button, #actions button")
    choose(page, "R4", "spin")
    says(page, "#ending", "Revealed: B1 konghou")
    says(page, "#notes", "after 1 round")
    press(page, "Review")
    says(page, "#sentence", "R4 spins")
    expect(page.locator("#chart-title")).to_contain_text("Estimated chances", timeout=60_000)
    page.go_back()
    press(page, "Next round")
    says(page, "#title", "round 2 · 1 move")
    press(page, "Resign")
    says(page, "#status", "Red resigns")


def test_two_people_have_a_curtain_and_need_only_the_keyboard(viewer, new_page):
    page = new_page(viewer.start() + "play")
    page.locator("#set-bot").select_option("")
    page.locator("#begin button").press("Enter")
    says(page, "#notes", "Hand the screen to red")
    page.locator("#telling").press("Tab")
    for focused in "#lift", *["#choices button"] * 3:
        expect(page.locator(focused).first).to_be_focused()
        page.keyboard.press("Enter")
    says(page, "#notes", "Hand the screen to blue")
    expect(page.locator("#telling")).to_be_focused()
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="I am blue: show my cards")).to_be_focused()
    expect(page.locator("#turn")).to_contain_text("holds ?, ?, ?, ?")
    expect(page.locator("#choices button")).to_have_count(0)


@pytest.mark.parametrize("name", ["Hint", "Resign"])
def test_a_button_pressed_before_the_move_is_answered_leaves_the_curtain_down(viewer, new_page, name):
    page = begin(new_page(viewer.start() + "play"), NEARLY_OVER, bot="")
    press(page, "I am red: show my cards")
    choose(page, "R1", "rest")
    viewer.stop()
    choose(page, "raise B2")
    press(page, name)
    viewer.start()
    says(page, "#notice", "so it was not done")
    says(page, "#notes", "Hand the screen to blue")
    expect(page.locator("[data-apsara=B1]")).not_to_have_attribute("aria-label", re.compile("konghou"))


@pytest.mark.parametrize("button", ["#lift", "#take-back"])
def test_a_late_tap_does_not_reach_the_curtains_buttons(viewer, new_page, button):
    page = begin(new_page(viewer.start() + "play", **PHONE), NEARLY_OVER, bot="")
    press(page, "I am red: show my cards")
    choose(page, "R1", "rest", "raise B2")
    says(page, "#notes", "Hand the screen to blue")
    is_reached_after = """(old, delay) => {
        const button = old.cloneNode(true);
        old.replaceWith(button);
        for (const each of button.getAnimations()) each.currentTime = delay;
        const { x, y } = button.getBoundingClientRect();
        return document.elementFromPoint(x + 20, y + 10) === button;
    }"""
    assert [page.locator(button).evaluate(is_reached_after, delay) for delay in (600, 1000)] == [False, True]


def test_a_replays_position_is_played_or_composed(viewer, new_page):
    url, position = viewer.show(CLEAN) + "#ply=9", ROUND.states[9]
    page = new_page(url)
    says(page, "#position", notation.format_position(position))
    page.get_by_role("link", name="Play from here").click()
    press(page, "Begin")
    says(page, "#text", "Position")
    assert record_on(page).start == position.view(position.mover)
    page.goto(url)
    says(page, "#position", notation.format_position(position))
    page.get_by_role("link", name="Make a puzzle from here").click()
    says(page, "#text", "blue wins in 2")
    assert record_on(page).start == position.view(position.mover)


def test_a_move_survives_a_stopped_viewer_and_a_lost_match_keeps_its_moves(viewer, new_page, state_folder):
    page = begin(new_page(viewer.start() + "play"), NEARLY_OVER, bot="random")
    viewer.stop()
    choose(page, "R1", "rest", "raise B2")
    says(page, "#notice", "The viewer has stopped")
    viewer.start()
    page.reload()
    says(page, "#title", "2 moves")
    viewer.stop()
    shutil.rmtree(state_folder / "matches")
    viewer.start()
    page.reload()
    says(page, "#lost", "cannot be resumed")
    expect(page.locator("#lost")).to_be_visible()
    press(page, "Copy")
    assert len(notation.loads(clipboard(page))[0].moves) == 2


def test_a_log_by_taps_with_a_corrected_move_and_an_early_ending(viewer, new_page):
    page = place_cards(begin(new_page(viewer.start() + "log", **LAPTOP)), 8)
    tap(page, "R1")
    page.locator(".pick.step", has_text="spin").click()
    tap(page, "R2")
    says(page, "#notes", "Dice from R1: 2 2 1 1")
    choose(page, "B1", "spin", "raise R2")
    expect(page.locator("#candidates .badge")).to_have_text(["konghou + 3/5"])
    press(page, "R1:spin+R2")
    says(page, "#notes", "To change red's move 5")
    choose(page, "R1", "rest", "raise B3")
    says(page, "#text", "5. R1:rest+B3 B1:spin+R2")
    page.get_by_label("Red's name").press_sequentially("<b>甲")
    page.get_by_label("Comment on blue's move 5").press_sequentially("a raiser")
    page.get_by_label("Early ending").select_option("blue resigns")
    says(page, "#status", "Blue resigns")
    page.locator("#language").click()
    says(page, "#text", "5. 红1不动加蓝3 蓝1旋转加红2 {a raiser}")
    press(page, "下一局")
    says(page, "#standing", "<b>甲")
    assert page.locator("#making b").count() == 0


def test_the_reveal_is_entered_from_the_cards_that_fit(viewer, new_page):
    page = begin(new_page(viewer.start() + "log", **PHONE))
    moves = [move.public() if index % 2 else move for index, move in enumerate(ROUND.moves)]
    acts = [{"do": "move", "text": text} for text in map(notation.format_move, moves, ROUND.states)]
    # Store the moves as if they had been made while the viewer was stopped.
    page.evaluate(
        """acts => { const name = localStorage.key(0);
        localStorage[name] = JSON.stringify({ ...JSON.parse(localStorage[name]), acts }) }""",
        acts,
    )
    page.reload()
    expect(page.locator("#at-hand")).to_be_visible(timeout=60_000)
    assert is_in_viewport(page, "#board, #at-hand select")
    for each in ROUND.final.apsaras[4:]:
        if each.face_down:
            page.get_by_label(each.name, exact=False).and_(page.locator("select")).select_option(
                label=f"{each.card.name} · lotus {each.lotus}"
            )
    expect(page.locator("#text")).not_to_contain_text("?")
    assert (record_on(page).moves, record_on(page).score) == (ROUND.moves, ROUND.score)


def test_saving_is_a_download(viewer, new_page):
    page = place_cards(begin(new_page(viewer.start() + "log")), 2)
    page.evaluate(
        "() => { const real = URL.createObjectURL; URL.createObjectURL = (blob) => real((window.saved = blob)) }"
    )
    with page.expect_download() as download:
        press(page, "Save")
    assert page.evaluate("saved.type") == "application/octet-stream"
    assert notation.loads(download.value.path().read_bytes()) == [record_on(page)]


def test_a_draft_reopens_in_another_tab_and_each_tab_keeps_its_own_copy(viewer, new_page):
    one = place_cards(begin(new_page(viewer.start() + "log")), 2)
    other = one.context.new_page()
    other.goto(viewer.url + "log")
    other.get_by_role("link", name="2 moves").click()
    press(other, "Take back")
    says(other, "#title", "1 move")
    choose(one, *SET_UP[2])
    says(one, "#title", "3 moves")
    says(one, "#notice", "goes on with a copy")
    for page, moves in (one, "3 moves"), (other, "1 move"):
        page.reload()
        says(page, "#title", moves)
    other.close()
    one.get_by_role("link", name="New").click()
    expect(one.locator("#drafts a")).to_have_count(2)
    one.go_back()
    says(one, "#title", "3 moves")


def test_cards_are_placed_moved_and_removed(viewer, new_page):
    page = begin(new_page(viewer.start() + "compose", **PHONE))
    page.locator(".pick.cell").click()
    choose(page, "Red", "pipa + 2/4", "R1e", "Blue", "an unknown card", "B1e", "Blue", "ruan + 2/5")
    says(page, "#notes", "5 more cards")
    choose(page, "B1")
    says(page, "#notes", "Tap an empty cell to move B1 there")
    page.get_by_label("Heard").select_option("swap")
    expect(page.locator("[data-apsara=B1]")).to_have_attribute("aria-label", re.compile("swap.*heard"))
    assert is_in_viewport(page, "#board, #at-hand select, #actions button")
    choose(page, "R1w")
    says(page, "#notes", "nothing joins B2")
    expect(page.locator(".pointed")).to_have_count(1)
    tap(page, "B2")
    press(page, "Remove")
    expect(page.locator(".pointed")).to_have_count(0)
    page.reload()
    press(page, "Undo")
    expect(page.locator("#board .card")).to_have_count(3)


def test_the_verdict_follows_each_change_and_the_puzzle_can_be_tried(viewer, new_page):
    page = begin(new_page(viewer.start() + "compose"), PUZZLE)
    says(page, "#notes", "Sound. The key is B3:spin+B1")
    page.get_by_label("Turns").select_option("6")
    says(page, "#busy", "Solving")
    page.get_by_label("Turns").select_option("1")
    says(page, "#notes", "No key")
    page.get_by_label("Turns").select_option("2")
    page.get_by_label("Title").fill("Mine")
    page.get_by_label("Hint").fill("Turn around.")
    says(page, "#text", "Turn around.")
    assert record_on(page).line.plies[1].variations
    press(page, "Try it as a solver", "Hint")
    says(page, "#verdict", "Turn around.")
    page.go_back()
    says(page, "#title", "Mine")


@pytest.mark.parametrize("options", [{**PHONE, "locale": "zh-CN"}, {**LAPTOP, "color_scheme": "dark"}])
def test_axe_finds_nothing_and_nothing_overflows(viewer, new_page, options):
    def audit():
        assert [
            (each["id"], each["nodes"][0]["html"]) for each in Axe().run(page).response["violations"]
        ] == []
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    page = new_page(viewer.start() + "play", **options)
    audit()
    for kind, pasted, taps, last in [
        ("play", NEARLY_OVER, 1, "#choices .quiet"),
        ("log", "", 2, "#moves .move"),
        ("compose", PUZZLE, 1, "#open"),
    ]:
        page.goto(viewer.url + kind)
        begin(page, pasted)
        for _ in range(taps):
            page.locator("#choices button").first.click()
        expect(page.locator(last)).to_be_visible()
        audit()


def test_waiting_moves_leave_the_dice_visible_and_are_dropped_only_after_confirmation(viewer, new_page):
    page = new_page(viewer.start() + "log", **PHONE)
    page.locator("#pasted").fill(CLEAN)
    press(page, "Begin", "R3:rest+R4")
    choose(page, "R3", "spin", "raise R1")
    says(page, "#notes", "17 moves wait")
    assert is_in_viewport(page, "#notes p:nth-child(2)")
    says(page, "#notes p:nth-child(2)", "Dice from R1")
    press(page, "Drop the waiting moves")
    says(page, "#notes", "This would drop 17 waiting moves")
    assert is_in_viewport(page, "#notes, #actions button")
    press(page, "Keep them", "Take back")
    says(page, "#notes", "18 moves wait")
    press(page, "Drop the waiting moves", "Drop them and go on")
    expect(page.locator("#notes")).not_to_contain_text("wait")


def test_each_comment_has_its_own_field(viewer, new_page):
    page = begin(new_page(viewer.start() + "log"), (CASES / "log-merges-comments.aps").read_text("utf-8"))
    first = page.get_by_label("Comment on blue's move 8").first
    first.clear()
    expect(page.locator("#text")).not_to_contain_text("well seen")
    first.press_sequentially("two\nlines")
    says(page, "#text", "lines} {[zh] 好棋}")
    assert record_on(page).line.plies[-1].comments == ("two\nlines", "[zh] 好棋")


def test_a_puzzle_changed_while_the_viewer_is_stopped_has_no_verdict_and_no_text(viewer, new_page):
    page = begin(new_page(viewer.start() + "compose"), PUZZLE)
    says(page, "#notes", "Sound.")
    viewer.stop()
    page.get_by_label("Turns").select_option("1")
    expect(page.locator("#notes")).to_have_text(re.compile("^Your last change is kept[^.]*.$"))
    for name in "Save", "Copy", "Try it as a solver":
        expect(page.get_by_role("button", name=name, exact=True)).to_be_hidden()
    viewer.start()
    says(page, "#notes", "No key")
    says(page, "#text", "wins in 1")
