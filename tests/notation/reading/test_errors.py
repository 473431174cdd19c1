import copy
import io
import pickle
import re
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import notation
from apsaras_core import new_round
from notation import ERROR_CODES, Line, NotationError, Ply, Record, dumps, loads, scan
from tests.notation.text.test_files import SAMPLES
from tests.support.cases import CLEAN, PUZZLE, PUZZLE_POSITION, SET_UP

DECK = ", ".join(f"{name} raise 1/2" for name in "abcdefghi")

# Each text with the code of its first error; § stands where the error must point.
MISTAKES = [
    (SET_UP + "5. §R3:e", "music-missing"),
    (SET_UP + "5. R3:rest+R4 (§B2:rest)", "not-your-apsara"),
    (SET_UP + "5. §R3:rest+R4B2:spin+R4", "syntax"),
    (SET_UP + "5. §R3:rest+\nR4", "syntax"),
    (SET_UP + "5. R3:rest+R4! §?", "syntax"),
    (SET_UP + "5. R3:rest+R4 §)", "syntax"),
    (SET_UP + "5. R3:rest+R4 §( {nothing} )", "empty-variation"),
    (SET_UP + "5. R3:rest+R4 §(R3:rest+R2 *", "unclosed-variation"),
    (SET_UP + "5. R3:rest+R4 §(", "unclosed-variation"),
    (SET_UP + "§2-1", "wrong-result"),
    (SET_UP + "5. §R3:e oops", "music-missing"),
    ("§(R1=pipa)", "syntax"),
    ("R1=pipa B1=dizi@R1e §R2=pipa@R1w", "not-in-hand"),
    ("R1=pipa §B1=pipa@R1e", "not-in-hand"),
    ("{好棋　ｘ}\t１、§Ｒ２＝琵琶", "wrong-name"),
    ('R1=pipa §{never closed\n[Red "next"]}', "unclosed-comment"),
    ("R1=pipa §｛the wrong partner}", "unclosed-comment"),
    ('§[Red "x]\n[Blue "y"]\n*', "unclosed-tag"),
    ('§[Red “x"]\n*', "unclosed-tag"),
    ('§[Red "a "b" c"]', "unclosed-tag"),
    ("§[Red x]\n*", "syntax"),
    ('[Red "a"]\n§[red "b"]', "duplicate-tag"),
    ("§3-2", "wrong-result"),
    ('[Result "§3-0"]\n' + CLEAN, "wrong-result"),
    ('[Result "1-0"] §0-1', "wrong-result"),
    (f'[Position "{PUZZLE_POSITION}"] §1-0', "wrong-result"),
    ('[Format "§2"]\n<new syntax>', "newer-format"),
    ('[Deal "§pipa pipa ruan dizi / ? ? ? ?"]', "invalid-deal"),
    ('[Deal "§dizi ? ? ? / dizi ? ? ?"]', "invalid-deal"),
    (PUZZLE + '[Deal "§pipa ? ? ? / ? ? ? ?"]', "invalid-deal"),
    ('[Position "\n  R1=pipa:1\n  B1=§lute:1; red; - / -"]', "unknown-card"),
    (PUZZLE.replace("blue wins", "§red wins"), "invalid-goal"),
    (PUZZLE.replace("blue wins", "§blue wins by 5"), "invalid-goal"),
    (PUZZLE.replace("in 2", "§at 2"), "syntax"),
    (f'[Deck "{DECK.replace("c raise 1", "§c raise 7")}"]', "invalid-rules"),
    (f'[Deck "§{DECK.replace("c raise", "A raise")}"]', "invalid-rules"),
    (f'[Deck "{DECK.replace("c raise", "c §lift")}"]', "syntax"),
    ('[Wheel "spin: rest, §spin: leap"]', "invalid-rules"),
    ('[Range "spin: n §nnnnnnnn"]', "invalid-rules"),
    ('[Options "push=§two"]', "invalid-rules"),
    ("§123456. R1=pipa", "number-too-long"),
    ("R§123456:n", "number-too-long"),
    ("R1=pipa B1=dizi@R§123456e", "number-too-long"),
    ("1-§123456", "number-too-long"),
    ("§", "no-record"),
    ("§{only a comment}", "no-record"),
    ("§Only a title\n", "syntax"),
    ("§R1 is my favourite\n" + CLEAN, "syntax"),
]


def first_error(text):
    with pytest.raises(NotationError) as caught:
        loads(text)
    return caught.value


@pytest.mark.parametrize(("marked", "code"), MISTAKES)
def test_each_mistake_has_its_code_and_place(marked, code):
    before = marked.partition("§")[0].split("\n")
    error = first_error(marked.replace("§", ""))
    assert (error.code, error.line, error.column) == (code, len(before), len(before[-1]) + 1)
    assert not re.search(r"\$END|\b_[A-Z]+|Token|SEMICOLON|\bRESULT\b", error.report())
    for again in (pickle.loads(pickle.dumps(error)), copy.deepcopy(error)):
        assert (type(again), again.report()) == (NotationError, error.report())


def test_a_report_has_the_line_a_caret_the_board_and_the_nearest_moves():
    error = first_error(SET_UP + "5. {好棋}\tR3:rest-R4")
    place, line, caret, *rest = error.report().split("\n")
    assert (
        place == "5:9: error[wrong-effect] in record 1: R3:rest-R4: R3's effect is raise (+), not lower (-)"
    )
    assert (line, caret) == ("   5 | 5. {好棋} R3:rest-R4", "     |           ^^^^^^^^^^")
    assert error.position == loads(SET_UP)[0].final
    assert error.suggestions[0] == "R3:rest+R4"
    assert "red to dance" in "".join(rest)


def test_a_misspelt_move_gets_suggestions_from_its_own_line():
    error = first_error(SET_UP + "5. R3:rest+R4 (R3:rest+R2 B2:spn+R4)")
    assert error.suggestions[0] == "B2:spin+R4"
    assert error.position.apsara("R2").die == 2


def test_a_report_holds_no_control_character():
    report = first_error("R1=pipa {\x1b[2J\x9b} \x07\x1b]0;x\u202e").report()
    assert not re.search("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]", report)


@pytest.mark.parametrize(
    "bad",
    [
        '[Event "a\n[Red "b"]\n\n1. R1=pipa *\n',
        '[Event "a"\n[Red "b"]\n\n1. R1=pipa *\n',
        '[Red "b"]\n[Event "never closed]\n1. R1=pipa *\n',
        '[Event "a"]\n[Event "b"]\n[Red "c"]\n\n1. R1=pipa *\n',
        '[Event "a"] oops\n[Red "b"]\n1. R1=pipa\n',
        "1. R1=pipa 2-1 2. B1=dizi@R1e *\n",
        "1. R1=pipa (((\n",
        '[Event "a"]\nthe moves were lost\n',
        "1. R1=pipa {oops\n",
        "1. R1=pipa " + "(R1=pipa " * 40 + "\n",
    ],
)
def test_one_run_reports_every_bad_record_once_and_reads_the_rest(bad):
    entries = list(scan(io.StringIO(bad + CLEAN + '[Event "x"]\n' * bad.startswith("1") + bad + CLEAN)))
    assert [each.ok for each in entries] == [False, True, False, True]
    assert entries[1].record == entries[3].record == loads(CLEAN)[0]


@pytest.mark.parametrize("bracket", "[［【〔〖")
def test_a_bad_tag_after_a_bad_record_is_reported_with_any_bracket(bracket):
    entries = scan(io.StringIO(f"R1=pipa 2-1\n\n{bracket}Red x]\n"))
    assert [each.errors[0].code for each in entries] == ["wrong-result", "syntax"]


def test_a_broken_record_is_kept_up_to_its_error():
    (entry,) = scan(io.StringIO(CLEAN.replace("R4:se", "R4:n")))
    assert (entry.record, entry.partial.moves) == (None, loads(CLEAN)[0].moves[:24])


ENDLESS = '[Wheel "rest: rest"] [Options "music=may"]\n' + SET_UP


def nested(depth):
    return "R1=pipa " + "(R1=pipa " * depth + ")" * depth


LIMITS = {
    "comment": ("{" + "x" * (1 << 20) + "} *", "too-long"),
    "bytes": ("{" + "好" * 400_000 + "} *", "too-long"),
    "open comment": ("R1=pipa {" + "x\n" * (2 << 20), "too-long"),
    "tag": ('[Red "' + "x" * (3 << 20) + '"]\n[Blue "y"]\n*', "too-long"),
    "word": ("R1=" + "x" * (3 << 20), "too-long"),
    "spaces": ("R1=pipa" + " " * (2 << 20) + "B1=dizi@R1e", "too-long"),
    "moves": (ENDLESS + "R1:rest B1:rest " * 9_997, "too-many-moves"),
    "numbers": ("R1=pipa " + "1. " * 100_001, "too-many-tokens"),
    "comments": ("R1=pipa " + "{}" * 100_001, "too-many-tokens"),
    "depth": (nested(33), "too-deep"),
    "brackets": ("R1=pipa " + "(" * 500_000, "too-deep"),
}


@pytest.mark.parametrize("name", LIMITS)
@pytest.mark.slow
def test_limits_are_refused_by_name_and_reading_goes_on(name):
    text, code = LIMITS[name]
    bad, good = scan(io.BytesIO(f"{text}\n\n{CLEAN}".encode()))
    assert code in [error.code for error in bad.errors]
    assert good.record == loads(CLEAN)[0]


@pytest.mark.parametrize(
    "text",
    [
        nested(32),
        ENDLESS + "R1:rest B1:rest " * 9_996,
        "{" + "x" * 1_000_000 + "} *",
        "R1=pipa " + "{}" * 99_000,
    ],
    ids=len,
)
@pytest.mark.slow
def test_what_is_within_the_limits_round_trips(text):
    (record,) = loads(text + "\n" * (2 << 20))
    assert loads(dumps(record)) == [record] == [pickle.loads(pickle.dumps(record))]
    assert copy.deepcopy(record.line) == record.line


def test_limits_hold_at_the_other_entry_points():
    start = new_round(seed=1)
    move = start.legal_moves()[0]

    def too_deep():
        line = Line([move])
        for _ in range(33):
            line = Line([Ply(move, variations=[line])])

    for attempt, code in [
        (lambda: notation.parse_position(". " * (1 << 20)), "too-long"),
        (lambda: notation.parse_view("./" * 60_000), "too-many-tokens"),
        (lambda: notation.parse_view("R1=pipa:1 " * 9_000 + "; red; - / -"), "invalid-position"),
        (lambda: notation.parse_move("R" + "1" * 9_000 + ":n", start), "number-too-long"),
        (lambda: Record(start, [move] * 20_001), "too-many-moves"),
        (lambda: dumps(Record(start, tags={"Note": "x" * (1 << 20)})), "too-long"),
        (too_deep, "too-deep"),
    ]:
        with pytest.raises(NotationError) as caught:
            attempt()
        assert caught.value.code == code


@pytest.mark.slow
def test_ten_times_the_records_take_the_same_memory():
    def peak(count):
        stream = io.BytesIO((CLEAN.replace("5.", "{" + "x" * 5000 + "}", 1) * count).encode())
        tracemalloc.start()
        assert sum(entry.ok for entry in scan(stream)) == count
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    peak(1)
    assert peak(600) < 1.5 * peak(60)


def read_anything(data):
    """Check that any bytes give entries whose errors have known codes and whose records round-trip."""
    entries = list(scan(io.BytesIO(data)))
    assert entries
    for entry in entries:
        assert all(error.code in ERROR_CODES and error.report() for error in entry.errors)
        assert (entry.record is None) == bool(entry.errors)
        if record := entry.record:
            assert (
                loads(dumps(record))
                == [record]
                == [Record(record.start, record.line, record.tags, record.result)]
            )


SEEDS = [
    *SAMPLES,
    '[Shown "B1=paiban\'"] [Deal "? ? ? ? / pipa ? ? ?"]\n' + CLEAN.replace("(paiban')", "(?)"),
]
PIECES = [bytes([byte]) for byte in b"(){}[]\"\\\n\r *?'@=:^.-/;,0159RB"] + [
    b"pass",
    b"(?)",
    b"\xff",
    b"\x00",
]


@settings(max_examples=8 * settings().max_examples)
@given(
    st.sampled_from(SEEDS),
    st.lists(st.tuples(st.integers(0, 2000), st.integers(0, 9), st.sampled_from([b"", *PIECES])), max_size=4),
)
def test_a_mutated_file_gives_records_or_notation_errors(text, edits):
    data = text.encode()
    for at, length, piece in edits:
        at %= len(data)
        data = data[:at] + piece + data[at + length :]
    read_anything(data)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("红1=琵琶 蓝1=笛子@红1东 1-0", "请在比分前面写上“红方认输”"),
        ("红1=琵琶 蓝1=笛子@红1东\n（红方认输）", "不能写在变化里"),
        ("红1=琵琶 蓝1=笛子@红1东 (蓝1=笙@红1西 议定 1-1)", "不能写在变化里"),
        ("红1=琵琶 蓝1=笛子@红1东\u200d北", "东\\u200d北"),
        ('[Goal "蓝方两手内获胜"]', "这里应当是数字"),
    ],
)
def test_a_chinese_report_names_the_likely_cause(text, expected):
    assert expected in next(notation.scan(io.StringIO(text))).errors[0].report("zh")
