import io
import pickle
import random

import pytest

import notation
from apsaras_core import Dance
from notation import Slip, dumps, scan
from notation._reading import slips
from tests.support.cases import CASES, CLEAN, SET_UP, random_round

LOG = "[Shown \"B1=paiban' B2=pipa'\"]\n" + CLEAN.replace("(paiban')", "(?)").replace("(pipa')", "(?)")


def entry_of(text):
    (entry,) = scan(io.StringIO(text))
    return entry


def corrected(text, slip):
    lines = text.split("\n")
    line = lines[slip.line - 1]
    lines[slip.line - 1] = line[: slip.column - 1] + line[slip.column - 1 :].replace(
        slip.written, slip.instead, 1
    )
    return "\n".join(lines)


@pytest.mark.parametrize("log", [CLEAN, LOG, LOG.partition("\n")[2]])
@pytest.mark.parametrize(
    ("right", "wrong", "ply"),
    [
        ("R3:rest+R4", "R3:rest+R2", 9),
        ("B4:sw", "B4:nw", 12),
        ("@B2ne", "@B2e", 7),
        ("R3:e+R1", "R3:e+B3", 15),
    ],
)
def test_the_slip_is_named_and_every_suggestion_fits(log, right, wrong, ply):
    text = log.replace(right, wrong, 1)
    (error,) = entry_of(text).errors
    assert any(each.ply == ply and each.instead.endswith(right) for each in error.slips)
    assert all(entry_of(corrected(text, each)).ok for each in error.slips)
    assert pickle.loads(pickle.dumps(error)).report("zh") == error.report("zh")


def test_a_report_names_the_slip_in_the_words_of_the_log():
    text = dumps(notation.loads(CLEAN), words="zh").replace("红3不动加红4", "红3不动加红2")
    (error,) = entry_of(text).errors
    assert Slip(9, 4, 9, "红3不动加红2", "红3不动加红4") in error.slips
    assert "A slip on line 9? With 红3不动加红4 for 红3不动加红2, the whole log fits." in error.report()
    assert "slip" not in error.report(slips=False)


@pytest.mark.parametrize(
    ("log", "right", "wrong"), [(CLEAN, "R3=konghou'", "R3=konghou"), (LOG, "B2=pipa'", "B2=pipa")]
)
def test_a_card_logged_the_wrong_way_up_is_found(log, right, wrong):
    (error,) = entry_of(log.replace(right, wrong)).errors
    assert any(each.instead.startswith(right) for each in error.slips)


def test_random_slips_are_found():
    chance, found = random.Random(1), []
    for seed in range(40):
        states, moves = random_round(seed)
        ply = chance.randrange(8, len(moves))
        right = moves[ply]
        wrong = [
            m for m in states[ply].legal_moves() if isinstance(m, Dance) and slips._differences(m, right) == 1
        ]
        if wrong:
            record = notation.Record(states[0], moves)
            text = dumps(record.annotated(ply, comment="§"))
            typed = notation.format_move(chance.choice(wrong), states[ply])
            entry = entry_of(text.replace(notation.format_move(right, states[ply]) + " {§}", typed))
            found += [ply + 1 in [each.ply for each in error.slips] for error in entry.errors]
    assert len(found) > 20
    assert sum(found) >= len(found) - 1


def test_the_search_is_bounded(monkeypatch):
    plays, play = [], slips.Replay.play
    monkeypatch.setattr(slips.Replay, "play", lambda *arguments: plays.append(1) or play(*arguments))
    endless = '[Wheel "rest: rest"] [Options "music=may"]\n' + SET_UP + "R1:rest B1:rest " * 1000 + "4-0"
    assert entry_of(endless).errors[0].slips == ()
    assert len(plays) < 25_000


@pytest.mark.parametrize(("wrong", "right"), [("paixiao", "pipa"), ("排箫", "琵琶")])
def test_a_wrong_card_in_the_shown_tag_is_suspected_when_its_music_is_refused(wrong, right):
    (error,) = entry_of(LOG.replace("B2=pipa'", f"B2={wrong}'")).errors
    assert (None, f"B2={wrong}'", f"B2={right}'") in [
        (each.ply, each.written, each.instead) for each in error.slips
    ]


def test_a_forgotten_move_is_named_and_the_next_is_not_blamed():
    (error,) = next(scan(CASES / "forgotten-move.aps")).errors
    assert error.message.startswith("a blue move is missing before R2:ne+B2")
    assert (error.code, error.suggestions) == ("not-your-apsara", ())
    assert Slip(9, 18, 12, "R2:ne+B2", "B4:sw R2:ne+B2", "B4:sw") in error.slips
    assert "With B4:sw there, the whole log fits." in error.advice()
    assert "漏记" in error.text("zh")


@pytest.mark.parametrize(
    "log", [CLEAN, LOG, dumps(notation.loads(CLEAN), words="zh")], ids=["clean", "shown", "zh"]
)
@pytest.mark.parametrize("index", range(27))
def test_whichever_move_is_left_out_it_is_among_those_named(log, index):
    head, _, moves = log.partition("1. ")
    texts = [each for each in moves.split() if not each.endswith(".")]
    forgotten = texts.pop(index)
    text = head + " ".join(texts)
    (error,) = entry_of(text).errors
    assert (index + 1, forgotten) in [(each.ply, each.missing) for each in error.slips]
    assert all(entry_of(corrected(text, each)).ok for each in error.slips)
    assert "missing" in error.report()


def test_the_last_move_may_be_missing_above_a_result_tag():
    text = '[Result "1-1"]' + CLEAN.replace("R2:e+R4", "").replace("1-1", "")
    (error,) = entry_of(text).errors
    assert "B3:ne~R1 R2:e+R4" in [each.instead for each in error.slips]


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("B4:sw", "R4:sw"),
        ("R1:spin-R3 B4:sw", "R1:spin-R3 R1:spin-R3 B4:sw"),
        ("R1:spin-R3 B4:sw", "B4:sw R1:spin-R3"),
    ],
    ids=["colour", "twice", "order"],
)
def test_other_slips_that_put_a_move_out_of_turn_are_not_called_a_missing_move(right, wrong):
    (error,) = entry_of(CLEAN.replace(right, wrong, 1)).errors
    assert (error.code, "missing" in error.report()) == ("not-your-apsara", False)
