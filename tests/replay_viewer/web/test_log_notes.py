"""An edit in /log keeps every note that still applies, and names what it must drop first."""

import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import notation
from apsaras_core import Color
from tests.support.cases import CASES, CLEAN, SET_UP, random_round
from tests.support.editors import Tab


def log_of(name):
    return Tab("log", pasted=(CASES / f"log-{name}.aps").read_text(encoding="utf-8"))


def confirmed(tab):
    (action,) = (each["action"] for each in tab.page["buttons"] if each["id"] == "confirm")
    return tab.do(**action)


def test_a_corrected_move_leaves_the_later_marks_and_variations():
    tab = log_of("mend-drops-notes")
    before = tab.page["text"]["en"]
    tab.do("select-move", index="12").move("R2:rest+R4")
    assert tab.page["text"]["en"] == before.replace("R2:rest+R3", "R2:rest+R4")


def test_the_page_says_that_a_replaced_moves_notes_pass_on():
    tab = log_of("mend-drops-notes")
    assert ["pass to" in tab.do("select-move", index=index).notes for index in ("13", "14")] == [False, True]


def test_notes_wait_with_their_moves_and_come_back():
    tab = log_of("mend-drops-notes")
    before = tab.page["text"]
    tab.do("select-move", index="8").move("R1:spin~R2")
    assert "wait" in tab.notes
    assert tab.do("select-move", index="8").move("R1:se~R4").page["text"] == before


def test_editing_one_comment_leaves_the_others():
    tab = Tab("log", pasted="{a} {b} " + SET_UP + "{c} {d} * {e}")
    (record,) = tab.set("comment.8.1", "D").set("comment.0", "").records
    assert (record.line.before, record.line.plies[7].comments, record.line.after) == (
        ("b",),
        ("c", "D"),
        ("e",),
    )


def test_a_reviews_notes_go_from_the_changed_move_on_and_the_page_says_so():
    tab = log_of("stale-review")
    assert "review's notes from here on are removed" in tab.do("select-move", index="18").notes
    assert "were removed" in tab.move("R1:rest~B4").notes
    assert [note.index for note in notation.review_notes(tab.records[0])] == [14]
    tab.do("select-move", index="14").move("R1:spin~B1")
    assert "Review" not in tab.page["draft"]
    assert "?" not in tab.page["text"]["en"]


def test_taking_back_a_move_with_notes_names_them_first():
    tab = log_of("mend-drops-notes")
    before = tab.page["text"]
    assert tab.do("take-back").page["text"] == before
    assert (
        tab.notes
        == "This would drop the mark ! on B3:spin+B4, the comment “[en] well seen” and the comment “[zh] 好棋”."
    )
    assert "R1:spin~B1 in a variation" in confirmed(tab).do("take-back").notes
    assert len(tab.do("show").records[0].moves) == 15


def test_the_next_round_asks_before_it_drops_waiting_moves():
    longer = CLEAN.replace("R3:rest+R4", "R3:rest+R2").replace("1-1", "B2:w+B1")
    tab = Tab("log", pasted=longer).do("select-move", index="8").move("R3:rest+R4").do("next-round")
    assert (tab.notes, len(tab.records)) == ("This would drop 1 waiting move.", 1)
    assert len(confirmed(tab).records) == 2


def test_a_move_that_a_take_back_has_overtaken_is_refused():
    tab = Tab("log", pasted=SET_UP + "R3:rest+R4 B2:spin+R4")
    late = {"do": "move", "text": "R1:spin-R3", **tab.page["context"]}
    assert "not done" in tab.do("take-back").do("take-back").post(late).json["error"]


def annotated_log(rng):
    """Red's log of a round, in which every note has a comment with a name of its own."""
    states, moves = random_round(rng.randrange(1000), most=rng.choice([6, 14, 40]))
    seen = [
        move if state.mover is Color.RED else move.public()
        for move, state in zip(moves, states, strict=False)
    ]
    record = notation.Record.of_log(states[0].mover, seen)
    for index in rng.sample(range(len(seen)), 3):
        line, position = [], record.states[index]
        while len(line) < 2 and position.legal_moves():
            line.append(notation.Ply(rng.choice(position.legal_moves()), comments=f"<{index}.{len(line)}>"))
            position = position.play(line[-1].move)
        record = record.annotated(index, mark="!?", comment=f"<{index}>", variation=line)
    return notation.dumps(record)


@settings(max_examples=settings().max_examples // 4)
@given(st.integers())
@pytest.mark.slow
def test_no_tap_drops_a_note_without_naming_it_first(seed):
    rng = Random(seed)
    tab = Tab("log", pasted=annotated_log(rng))

    def kept():
        return set(re.findall(r"<[\d.]+>", tab.page["draft"])), tab.page["draft"].count("!?")

    for _ in range(25):
        page, (comments, marks) = tab.page, kept()
        choices = [
            [each["action"] for each in page["buttons"] if each["id"] != "open"],
            [each["action"] for each in page["moves"]],
            [{"do": "move", "text": each["text"]} for each in page["legalMoves"]],
            [
                {"do": "set", "name": each["name"], "value": value}
                for each in page.get("boardSettings", [])
                for value, _ in each["options"]
            ],
        ]
        tab.do(**rng.choice(rng.choice([each for each in choices if each])))
        assert kept() == (comments, marks)
        if "confirm" in tab.buttons:
            question = tab.notes
            left, marks_left = confirmed(tab) and kept()
            named = [each in question for each in comments - left] + [
                question.count("!?") == marks - marks_left
            ]
            assert all(named) or "more" in question


def test_variations_and_earlier_rounds_with_unknown_cards_are_kept():
    dealt = '[Match "m"] [Deal "pipa ruan sheng yaogu / dizi konghou paiban tongbo"] R1=pipa B1=(?)@R1e red resigns'
    tab = Tab(
        "log",
        pasted=f'{dealt} [Match "m"] {SET_UP} '.replace(
            " B1=(paiban')@R1nw", " B1=(paiban')@R1nw (1... B1=(?)@R1e)"
        ),
    )
    assert len(tab.move("R3:rest+R4").records[1].line.plies[1].variations) == 1


def test_taking_back_a_round_asks_before_it_drops_waiting_moves():
    tab = Tab("log", pasted=f'[Match "m"] 1-0 [Match "m"] {SET_UP}').do("select-move", index="0")
    tab.move("R1=paiban").do("take-back").do("take-back")
    assert (tab.notes, len(tab.records)) == ("This would drop 8 waiting moves.", 2)


def test_a_dropped_mark_is_named_by_its_own_move_and_not_by_another_rounds():
    pasted = '[Match "m"] R1=pipa B1=dizi@R1e! [Match "m"] R1=ruan!'
    tab = Tab("log", pasted=pasted).do("open-round", index="0").do("take-back")
    assert tab.notes == "This would drop the mark ! on B1=dizi@R1e."
