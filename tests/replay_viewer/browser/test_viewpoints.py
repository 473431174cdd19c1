"""A side's viewpoint shows only what that side knew, and endings and match standings are correct."""

import random

from playwright.sync_api import expect

import notation
from apsaras_core import Color, Placement
from tests.support.browser import exported, press, says, shows
from tests.support.cases import CLEAN, SET_UP, random_round

REDS_LOG = CLEAN.replace("(paiban')", "(?)").replace("(pipa')", "(?)")


def indistinguishable_round(states, moves, ply, seed):
    """Return another round that looks the same to red up to `ply`, and then continues differently."""
    rng, start = random.Random(seed), states[0]
    world = states[ply].view(Color.RED).sample(rng)
    blues = [each for each in world.apsaras if each.color is Color.BLUE]
    hands = {
        Color.RED: start.hand(Color.RED),
        Color.BLUE: [*(each.card for each in blues), *world.hand(Color.BLUE)],
    }
    state = first = type(start)([], start.mover, hands=hands)
    played = []
    for move in moves[:ply]:
        if isinstance(move, Placement) and state.mover is Color.BLUE:
            apsara = blues.pop(0)
            spins = sum(
                getattr(each, "dancer", "") == apsara.name and each.step == "spin" for each in moves[:ply]
            )
            move = Placement(
                apsara.card, move.cell, turned=apsara.turned != spins % 2, face_down=move.face_down
            )
        played.append(move)
        state = state.play(move)
    while not state.is_over and len(played) < 100:
        played.append(rng.choice(state.legal_moves()))
        state = state.play(played[-1])
    return first, played


def with_notes(start, moves, secret):
    record = notation.Record(start, moves, {"Note": secret})
    for index in (2, 9):
        other = record.states[index].legal_moves()[-len(secret)]
        record = record.annotated(index, mark="?" * len(secret), comment=secret, variation=[other])
    return notation.dumps(record)


def test_two_rounds_that_red_cannot_tell_apart_give_the_same_page(viewer, new_page):
    page, url = new_page("about:blank"), viewer.show("*")
    for seed, ply in enumerate([3, 8, 11, 14]):
        states, moves = random_round(seed)
        one, other = (
            with_notes(states[0], moves, "x"),
            with_notes(*indistinguishable_round(states, moves, ply, seed), "yy"),
        )
        pages = []
        for text in (one, other.rstrip().rpartition("\n")[0] + " R9:oops"):
            viewer.save("one.aps", text)
            page.goto("about:blank")
            page.goto(f"{url}#ply={ply}&as=red")
            shows(page, states[ply].view(Color.RED))
            page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
            pages.append(page.inner_html("main"))
        assert pages[0] == pages[1]


def test_spoilers_are_shown_on_request_with_a_warning(viewer, new_page):
    page = new_page(viewer.show(CLEAN.replace("R3:rest+R4", "R3:rest+R4 {B1 is paiban}")) + "#ply=9&as=red")
    expect(page.locator("#moves .move")).to_have_count(9)
    expect(page.locator("#comment")).to_be_empty()
    press(page, "Show them anyway")
    says(page, "#comment", "B1 is paiban")
    says(page, "#veil", "can give away")
    expect(page.locator("#moves .move")).to_have_count(27)


def test_reds_log_gives_its_score_and_does_not_hold_blues_view(viewer, new_page):
    page = new_page(viewer.show(REDS_LOG) + "#ply=27")
    expect(page.locator("#outcome")).to_have_text("A draw, 1-1")
    expect(page.locator("#sentence")).not_to_contain_text("does not hold")
    press(page, "Blue's eyes")
    says(page, "#sentence", "does not hold blue's view")


def test_a_resignation_is_shown(viewer, new_page):
    page = new_page(viewer.show(SET_UP + "red resigns") + "#ply=8")
    expect(page.locator("#outcome")).to_have_text("Red resigns. Blue wins, 0-1")
    says(page, "#moves", "red resigns")


def test_the_deal_rules_cards_out(viewer, new_page):
    text = '[Deal "pipa ruan sheng yaogu / dizi konghou paiban tongbo"] R1=pipa B1=(?)@R1e'
    page = new_page(viewer.show(text) + "#ply=2")
    expect(page.locator("#candidates .badge")).to_contain_text(["konghou", "dizi", "paiban", "tongbo"])
    expect(page.locator("#candidates")).not_to_contain_text("paixiao")


def rounds(*scores):
    names = '[Red "Ann"] [Blue "Bo"]', '[Red "Bo"] [Blue "Ann"]'
    return [f'[Match "Final"] [Round "{n + 1}"] {names[n % 2]} {score}' for n, score in enumerate(scores)]


def test_a_match_shows_the_standing_so_far_and_its_links_keep_the_viewpoint(viewer, new_page):
    page = new_page(viewer.show(*rounds("3-0", SET_UP + "red resigns", "4-0")) + "#as=blue")
    page.get_by_role("link", name="Next round").click()
    says(page, "#match", "Undecided after 1 round: points 3-0, rounds won 1-0 (Ann against Bo)")
    expect(page.locator("#match a")).to_have_text(["Round 1: Ann 3-0 Bo", "Round 2", "Round 3"])
    expect(page.get_by_role("button", name="Blue's eyes")).to_have_attribute("aria-pressed", "true")
    page.keyboard.press("End")
    for place in "#match", "#telling":
        says(page, place, "Undecided after 2 rounds: points 4-0")


def test_one_exported_round_of_a_match_states_no_standing(new_page, tmp_path):
    page = new_page(exported(tmp_path, rounds("3-0", "0-1", "4-0")[2]))
    says(page, "#match", "its standing is not known")
    expect(page.locator("#match a")).to_have_text(["Round 3"])
