"""The viewer's main features, tested in a real browser."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import notation
from apsaras_core import Color, Goal, search
from tests.support.browser import PHONE, clipboard, exported, press, shows
from tests.support.cases import CASES, CLEAN, PUZZLE, SET_UP

(ROUND,) = notation.loads(CLEAN)
GAMES = notation.loads((CASES / "games.aps").read_bytes())
ANNOTATED = CLEAN.replace("R3:rest+R4", "R3:rest+R4!? {a quiet start} (5. R3:rest+R2 {or so} B2:spin+R4)")
MATCH = CLEAN.replace("[Red", '[Match "Final"]\n[Red') + '[Match "Final"] 4-0 [Match "Final"] 1-0'
MARKUP = "<img src=x onerror=alert(1)></script><b>"


def test_the_examples_open_and_step(serve, new_page):
    page = new_page(serve())
    page.locator("#records a").first.click()
    expect(page.locator("#position")).to_contain_text("-; ")
    page.keyboard.press("End")
    expect(page.locator("#board .card")).to_have_count(8)
    expect(page.locator("#outcome")).to_be_visible()


@pytest.mark.smoke
def test_keys_buttons_slider_and_url(viewer, new_page):
    page = new_page(viewer.show(CLEAN))
    shows(page, ROUND.start)
    for _ in range(9):
        page.keyboard.press("ArrowRight")
    shows(page, ROUND.states[9])
    expect(page.locator("[aria-live=polite]")).to_have_text("R3 rests, then raises R4 to 2.")
    page.locator("#back").click()
    shows(page, ROUND.states[8])
    page.get_by_role("slider").fill("20")
    shows(page, ROUND.states[20])
    page.reload()
    shows(page, ROUND.states[20])
    page.keyboard.press("End")
    expect(page.locator("#ending")).to_contain_text("A draw, 1-1")
    expect(page.locator("#ending .pips")).to_have_text(["6", "6", "4", "4", "6", "6", "5", "2"])
    page.keyboard.press("Home")
    press(page, "Autoplay")
    shows(page, ROUND.states[2])


def test_cards_that_did_not_move_stay_where_they_are(viewer, new_page):
    page = new_page(viewer.show(CLEAN))
    where = """() => Object.fromEntries([...document.querySelectorAll('.card')].map(
        card => [card.dataset.apsara, [card.getScreenCTM().e, card.getScreenCTM().f].map(Math.round)]))"""
    shows(page, ROUND.start)
    for before, move, after in zip(ROUND.states, ROUND.moves, ROUND.states[1:], strict=False):
        old = page.evaluate(where)
        page.keyboard.press("ArrowRight")
        shows(page, after)
        new = page.evaluate(where)
        assert {name for name in old if old[name] != new[name]} == {
            each.name for each in before.preview(move).slides
        }


def test_a_move_is_animated_in_order(viewer, new_page):
    page = new_page(viewer.show(CLEAN), reduced_motion="no-preference")
    page.goto(page.url + "#ply=12")
    shows(page, ROUND.states[12])
    order = page.evaluate("""() => new Promise(done => {
        const seen = [], board = document.getElementById('board');
        board.addEventListener('transitionrun', () => seen.push('dance'));
        board.addEventListener('animationstart', ({target}) => {
            seen.push(target.classList[0]);
            if (target.classList.contains('note')) done([...new Set(seen)]);
        });
        document.getElementById('forward').click();
    })""")
    assert [each for each in order if each in ("dance", "range", "melody")] == ["dance", "range", "melody"]


def test_the_move_list(viewer, new_page):
    page = new_page(viewer.show(ANNOTATED))
    press(page, "R3:rest+R4!?")
    expect(page.locator("#comment")).to_have_text("a quiet start")
    page.keyboard.press("ArrowDown")
    expect(page.locator("#comment")).to_have_text("or so")
    page.keyboard.press("ArrowRight")
    shows(page, list(notation.loads(ANNOTATED)[0].walk())[10].after)
    for _ in range(2):
        page.keyboard.press("ArrowLeft")
    shows(page, ROUND.states[8])


def test_columns_when_blue_starts_and_copying_under_other_rules(viewer, new_page):
    record = GAMES[10]
    page = new_page(viewer.show(notation.dumps(record.annotated(0, comment="splits the row"))))
    page.keyboard.press("End")
    for color in ("red", "blue"):
        left = page.locator(f"#moves b.{color}").bounding_box()["x"]
        assert {move.bounding_box()["x"] for move in page.locator(f"#moves .move.{color}").all()} == {left}
    press(page, "Copy position")
    assert notation.loads(clipboard(page))[0].start == record.final


def test_switching_the_viewpoint(viewer, new_page):
    page = new_page(viewer.show(CLEAN))
    page.get_by_role("slider").fill("10")
    press(page, "Red's eyes")
    shows(page, ROUND.states[10].view(Color.RED))
    expect(page.locator("#candidates dd")).to_have_text(["paixiao - 3/4 paiban ~ 3/5", "pipa + 2/4"])
    expect(page.locator("#moves")).not_to_contain_text("paiban")
    press(page, "Onlooker")
    shows(page, ROUND.states[10].view(None))


@pytest.mark.smoke
def test_trying_a_line_by_clicks_on_the_board_and_copying_it(viewer, new_page):
    page = new_page(viewer.show(CLEAN))
    page.get_by_role("slider").fill("7")
    press(page, "Try a move from here", "dizi", "face up · lotus 2", "B3e")
    shows(page, ROUND.states[8])
    page.locator("[data-apsara=R2]").click(force=True)
    page.locator(".pick.step", has_text="↗").click()
    page.locator(".pick.target").click()
    expect(page.locator("#tried")).to_have_text("B4=dizi@B3e R2:ne+B2")
    page.reload()
    press(page, "Copy line")
    (line,) = notation.loads(clipboard(page))
    assert (line.start, len(line.moves)) == (ROUND.states[7], 2)
    press(page, "Back to the record")
    shows(page, ROUND.states[7])


def test_solving_a_puzzle_by_keyboard(viewer, new_page):
    def choose(*names):
        for name in names:
            page.locator("#choices").get_by_role("button", name=name, exact=True).press("Enter")

    page = new_page(viewer.list({"two.aps": f"{PUZZLE}*\n{PUZZLE}*"}))
    page.locator("#records a").first.click()
    expect(page.locator("#goal")).to_have_text("Blue wins in 2")
    choose("B3", "spin", "raise B4")
    expect(page.locator("#verdict")).to_contain_text("If R2 is konghou")
    press(page, "Take back", "Hint")
    expect(page.locator("#verdict")).to_have_text("Look at B3.")
    press(page, "Hint")
    expect(page.locator("#verdict")).to_have_text("Play this: B3 spins (die to 5), then raises B1 to 2.")
    choose("B3", "spin", "raise B1")
    expect(page.locator("#verdict")).to_contain_text("Right.")
    expect(page.locator("#choices button").first).to_be_focused()

    last = search.solve(notation.parse_view(page.inner_text("#position")), Goal(Color.BLUE, 1)).keys[-1]
    choose(last.dancer)
    page.locator("#choices button", has_text=last.step.value).nth(0).press("Enter")
    if last.target:
        choose(f"{last.effect} {last.target}")
    expect(page.locator("#verdict")).to_contain_text("Solved!")
    press(page, "Show solution")
    expect(page.locator("#moves .move").first).to_have_text("B3:spin+B1")
    page.get_by_role("link", name="Next puzzle").click()
    expect(page.locator("#title")).to_have_text("#2")


def test_a_match_links_its_rounds(viewer, new_page):
    page = new_page(viewer.list({"match.aps": MATCH}))
    page.locator("#records a").first.click()
    page.get_by_role("link", name="Round 2").click()
    expect(page.locator("#moves")).to_contain_text("4-0")


def test_saving_a_file_refreshes_the_page_and_keeps_the_current_move(viewer, new_page):
    page = new_page(viewer.show(CLEAN))
    page.get_by_role("slider").fill("9")
    shows(page, ROUND.states[9])
    viewer.save("one.aps", ANNOTATED.replace("R4:se", "R4:n"))
    expect(page.locator("#comment")).to_have_text("a quiet start")
    expect(page.locator("#problems")).to_contain_text("Error on line 17, column 5")
    page.keyboard.press("End")
    shows(page, ROUND.states[24])
    page.get_by_role("link", name="Records").click()
    expect(page.locator(".broken")).to_contain_text("R4:n")
    viewer.save("two.aps", '[Red "newcomer"] *')
    expect(page.locator("#records")).to_contain_text("newcomer")


def test_pasting_and_dropping(viewer, new_page):
    url = viewer.list({"two.aps": "* *"})
    page = new_page(url)
    page.get_by_label("Open your own record").fill(CLEAN)
    press(page, "Open this text")
    shows(page, ROUND.start)
    drop = """text => { const dataTransfer = new DataTransfer(); dataTransfer.items.add(new File([text], '掉落.aps'));
        document.body.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true})); }"""
    page.evaluate(drop, '[Deck "broken"]')
    expect(page.locator("#players")).to_contain_text("掉落.aps")
    expect(page.locator("#problems")).to_contain_text("Deck tag")


def test_chinese_by_the_browsers_language_and_the_switch(viewer, new_page, tmp_path):
    for url in (viewer.list({"one.aps": CLEAN}), exported(tmp_path, CLEAN)):
        page = new_page(url, locale="zh-CN")
        page.get_by_role("slider").fill("9")
        expect(page.locator("#sentence")).to_have_text("红3原地不动，然后奏乐，把红4加到 2 点。")
        press(page, "English")
        expect(page.locator("#sentence")).to_contain_text("R3 rests")
        page.reload()
        expect(page.locator("#wheel-title")).to_have_text("The wheel")


def test_markup_in_a_record_is_shown_as_text(viewer, new_page, tmp_path):
    tags = "".join(f'[{name} "{MARKUP}"]' for name in ("Event", "Red", "Match", "Note"))
    text = f"{tags} {{{MARKUP}}} R1=pipa {{{MARKUP}}} *"
    page = new_page(viewer.list({"a&lt;b' {{7}}.aps": f'{text}\n[Red "x"] {MARKUP}'}))
    expect(page.locator("#records")).to_contain_text("a&lt;b' {{7}}.aps")
    expect(page.locator("main img, main b")).to_have_count(0)
    page.locator("#records a").first.click()
    for each in (page, new_page(exported(tmp_path, text))):
        for place in ("#title", "#players", "#match", "#tags", "#moves", "#comment"):
            expect(each.locator(place)).to_contain_text(MARKUP)
        expect(each.locator("img")).to_have_count(0)


@pytest.mark.smoke
def test_an_export_replays_offline(new_page, tmp_path):
    page = new_page(exported(tmp_path, MATCH + PUZZLE + "B3:spin+B1 *"), offline=True)
    shows(page, ROUND.start)
    page.keyboard.press("End")
    shows(page, ROUND.final)
    page.get_by_role("link", name="Round 2").click()
    expect(page.locator("#moves")).to_contain_text("4-0")
    page.get_by_role("combobox").select_option("4")
    expect(page.locator("#goal")).to_be_visible()
    expect(page.locator("#moves .move")).to_have_count(0)
    press(page, "Show solution")
    expect(page.locator("#moves .move")).to_have_text(["B3:spin+B1"])


def test_an_export_for_one_side(new_page, tmp_path):
    page = new_page(exported(tmp_path, SET_UP, side="blue"))
    page.get_by_role("slider").fill("8")
    shows(page, ROUND.states[8].view(Color.BLUE))


@pytest.mark.parametrize(
    "options",
    [{"color_scheme": "light"}, {"color_scheme": "dark", "locale": "zh-CN", **PHONE}],
    ids=["desktop", "phone"],
)
def test_axe_finds_nothing_and_nothing_overflows(viewer, new_page, options):
    def audit():
        assert [
            (each["id"], each["nodes"][0]["html"]) for each in Axe().run(page).response["violations"]
        ] == []
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    url = viewer.list(
        {"all.aps": ANNOTATED.replace("[Red", '[Match "Final"] [Red') + PUZZLE + "*\n" + SET_UP + "R1:n"}
    )
    page = new_page(url, **options)
    audit()
    links = [link.get_attribute("href") for link in page.locator("#records a").all()]
    for link, place in [
        (links[0], "ply=10&as=red&try=R1:spin-R3"),
        (links[0], "ply=27"),
        (links[1], ""),
        (links[2], "ply=8"),
    ]:
        page.goto("about:blank")
        page.goto(f"{url}{link[1:]}#{place}")
        expect(page.locator("#board .card")).to_have_count(8)
        audit()
