"""Files as people save them."""

import io
import json
import re
import warnings
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

import notation
from notation import NotationError, NotationWarning, loads, scan
from tests.notation.syntax.test_positions import full_width
from tests.support.cases import CASES, CLEAN, PUZZLE, ROOT

GAMES = (CASES / "games.aps").read_text(encoding="utf-8").split("\n\n[Event")
ANNOTATED = CLEAN.replace("B4:sw", "B4:sw!? {Ｋeep “this” – ＡＳ ｔｙｐｅｄ} (6... B4:sw)")
SAMPLES = [ANNOTATED, PUZZLE + "1. B3:spin+B1 *\n", "[Event" + GAMES[18] + "\n"]
PROSE = re.compile(r'(\{.*?\}|"(?:Random|红队|第一届|gu ).*")')


def outside_prose(change):
    return lambda text: "".join(part if n % 2 else change(part) for n, part in enumerate(PROSE.split(text)))


HABITS = [
    outside_prose(lambda text: re.sub(r"(?m)^(\d+)\. ", r"\1、", text)),
    outside_prose(lambda text: re.sub(r"(?m)^(\d+)\. ", r"\1) ", text)),
    outside_prose(lambda text: re.sub(r"(?m)^(\d+\..*)$", r"\1;", text).replace("...", "…")),
    outside_prose(lambda text: re.sub(r"[=@:^+~]", r" \g<0> ", text)),
    outside_prose(lambda text: text.replace("pipa", "琵琶").replace("dizi", "笛子")),
    outside_prose(str.upper),
    outside_prose(lambda text: text.replace("'", "’").replace("-", "−")),
    outside_prose(lambda text: re.sub(r'[^"]', lambda char: full_width(char[0]), text)),
    outside_prose(lambda text: text.replace("[", "【").replace("]", "】").replace(" ", "\xa0\t")),
    lambda text: re.sub(r'"(.*)"', r"“\1”", text),
    lambda text: text.replace("{", "｛").replace("}", "｝"),
    lambda text: text.replace("\n", "\n\n").rstrip(),
]


class Trickle(io.RawIOBase):
    """A pipe: it cannot seek, and gives a few bytes at a time."""

    def __init__(self, data, size):
        self.data, self.size = io.BytesIO(data), size

    def read(self, _):
        return self.data.read(self.size)


@given(
    st.sampled_from(SAMPLES),
    st.sets(st.integers(0, len(HABITS) - 1)),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "gb18030"]),
    st.sampled_from([1, 7, 10**6]),
)
def test_habits_in_any_combination_read_as_the_clean_file(clean, habits, line_end, encoding, size):
    text = clean
    for habit in sorted(habits):
        text = HABITS[habit](text)
    entries = list(scan(Trickle(text.replace("\n", line_end).encode(encoding), size)))
    assert [each.errors for each in entries] == [()]
    assert [each.record for each in entries] == loads(clean)


def test_rule_tags_as_people_type_them():
    clean = "[Event" + GAMES[18]
    for change in (str.upper, full_width, lambda value: value.replace(", ", "、\n")):
        typed = re.sub(
            r'(?m)^(\[(?!Event)\w+ ")(.*)"', lambda m, change=change: f'{m[1]}{change(m[2])}"', clean
        )
        assert loads(typed) == loads(clean)


@pytest.mark.parametrize(
    ("name", "expected"), json.loads((CASES / "files" / "expected.json").read_bytes()).items()
)
def test_cases(name, expected):
    entries = list(scan(CASES / "files" / name))
    assert [each.ok for each in entries] == [each["ok"] for each in expected]
    for entry, wanted in zip(entries, expected, strict=True):
        if "line" in wanted:
            assert entry.errors[0].line == wanted["line"]
        if "position" in wanted:
            record = entry.record
            assert (len(record.moves), record.result) == (wanted["plies"], wanted["result"])
            assert notation.format_position(record.final) == wanted["position"]
            assert wanted.get("tags", {}).items() <= dict(record.tags).items()


CHINESE = [
    "红队",
    "阮",
    "张伟",
    "陆小凤",
    "第一届“飞天”杯",
    "紅隊",
    "A组",
    "周五，第2局",
    "鑫",
    "𠮷田",
    "ｒｅｄ",
    "好棋！",
]
WESTERN = [
    "Équipe Zürich",
    "José",
    "Größe",
    "São João",
    "ação",
    "Müller’s “best”",
    "café – à 5 €",
    "Åsa",
    "Ñandú",
    "1…",
    "déjà",
    "Œuvre",
]


@pytest.mark.parametrize(
    ("name", "encoding"), [(n, "GB18030") for n in CHINESE] + [(n, "Windows-1252") for n in WESTERN]
)
def test_the_guess_fits_the_text(name, encoding):
    (entry,) = scan(io.BytesIO(f'[Red "{name}"]\n*\n'.encode(encoding)))
    assert entry.tags["Red"] == name
    assert [(each.code, encoding in each.message) for each in entry.warnings] == [("guessed-encoding", True)]


def test_a_late_byte_settles_the_encoding_of_an_earlier_name():
    # In GB18030, the first name happens to be valid UTF-8 too.
    data = ('[Red "陆"] *\n' + '[Red "filler filler filler"] *\n' * 4000 + '[Red "红队"] *\n').encode(
        "gb18030"
    )
    entries = list(scan(Trickle(data, 5000)))
    assert [entries[0].tags["Red"], entries[-1].tags["Red"]] == ["陆", "红队"]
    assert sum(len(each.warnings) for each in entries) == 1


def test_files_of_two_encodings_that_were_joined_lose_nothing():
    data = (
        '\ufeff[Red "红队"] *\n'.encode()
        + '[Red "蓝队"] *\n'.encode("gb18030")
        + '\ufeff[Red "飞天"] *\n'.encode()
    )
    entries = list(scan(io.BytesIO(data)))
    assert [(each.tags["Red"], len(each.warnings)) for each in entries] == [
        ("红队", 0),
        ("蓝队", 1),
        ("飞天", 0),
    ]


def test_a_stated_encoding_is_no_guess():
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert loads('[Red "紅隊"]'.encode("big5"), "big5")[0].tags["Red"] == "紅隊"
    with pytest.raises(LookupError):
        scan(io.BytesIO(), "rot13")


@pytest.mark.parametrize(
    ("data", "encoding"),
    [
        (b'[Red "\x81"] *', None),
        (b'[Red "\xff"]', "utf-8"),
        (CLEAN.encode("utf-16-le"), None),
        (b"abcd", "utf-16"),
    ],
)
def test_bytes_that_are_no_text(data, encoding):
    with pytest.raises(NotationError) as caught:
        loads(data, encoding)
    assert caught.value.code == "bad-encoding"


@pytest.mark.parametrize(
    "title", ["Friday", "【周五对局】", "2024-12-25", "# Games\n\n*** club ***", "1. Round one (2-1)!"]
)
@pytest.mark.parametrize("rest", [CLEAN, "1. R1=pipa *"])
def test_titles_are_kept_as_a_comment(title, rest):
    with pytest.warns(NotationWarning, match="kept as a comment"):
        (record,) = loads(f"{title}\n{rest}")
    assert (record.line.before, record.moves) == ((title,), loads(rest)[0].moves)


def test_reading_is_lazy():
    class Endless(io.RawIOBase):
        def read(self, _):
            return CLEAN.encode()

    assert [entry.number for entry in islice(scan(Endless()), 300)] == list(range(1, 301))


def test_places_are_right_far_into_a_file_and_far_along_a_line():
    one_line = CLEAN.replace("\n", " ")
    *good, bad = scan(io.StringIO(CLEAN * 200 + one_line * 200 + '[Red "x"] oops'))
    assert len(good) == 400
    assert (bad.errors[0].line, bad.errors[0].column) == (
        CLEAN.count("\n") * 200 + 1,
        len(one_line) * 200 + 11,
    )


@pytest.mark.parametrize(
    "path", sorted((ROOT / "tests" / "format1").glob("*.aps")), ids=lambda path: path.name
)
def test_files_of_format_1_open_whole(path):
    """These samples are frozen: every later release must read them as this says."""
    expected = json.loads(path.with_suffix(".json").read_bytes())
    assert [whole(entry.record) for entry in scan(path)] == expected


def test_the_early_endings_of_format_1_keep_their_kinds():
    records = loads((ROOT / "tests" / "format1" / "early-endings.aps").read_bytes())
    assert [str(each.termination) for each in records] == ["red resigns", "blue forfeits", "agreed"]


def whole(record):
    def line(each):
        return [list(each.before), list(each.after)]

    plies = [
        [
            list(v.path),
            notation.format_move(v.ply.move, v.before) + v.ply.mark,
            list(v.ply.comments),
            [line(x) for x in v.ply.variations],
        ]
        for v in record.walk()
    ]
    ends = [notation.format_position(record.start), notation.format_position(record.final), record.result]
    return {
        "tags": [list(pair) for pair in record.tags.items()],
        "comments": line(record.line),
        "plies": plies,
        "ends": ends,
    }
