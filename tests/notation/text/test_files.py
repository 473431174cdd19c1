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
from notation._text.decoding import SAMPLE_SIZE
from tests.notation.parsing.test_positions import full_width
from tests.support.cases import CASES, CHINESE_EVENT, CLEAN, NEEDS_ENCODING, PUZZLE, ROOT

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
def test_typing_habits_in_any_combination_read_as_the_clean_file(clean, habits, line_end, encoding, size):
    text = clean
    for habit in sorted(habits):
        text = HABITS[habit](text)
    # Punctuation alone is too little to guess from.
    stated = encoding if encoding == "gb18030" and "红队" not in text else None
    entries = list(scan(Trickle(text.replace("\n", line_end).encode(encoding), size), stated))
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
    entries = list(scan(CASES / "files" / name, NEEDS_ENCODING.get(name)))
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


@pytest.mark.parametrize("name", CHINESE)
def test_the_guessed_encoding_fits_the_text(name):
    (entry,) = scan(io.BytesIO(f'[Red "{name}"]\n{CHINESE_EVENT}\n*\n'.encode("gb18030")))
    assert entry.tags["Red"] == name
    assert [(each.code, "GB18030" in each.message) for each in entry.warnings] == [("guessed-encoding", True)]


@pytest.mark.parametrize("lang", notation.LANGUAGES)
@pytest.mark.parametrize("name", WESTERN)
def test_windows_1252_is_always_reported_and_opens_when_it_is_stated(name, lang):
    data = f'[Red "{name}"]\n*\n'.encode("cp1252")
    (entry,) = scan(io.BytesIO(data))
    assert "--encoding" in (entry.warnings + entry.errors)[0].text(lang)
    assert loads(data, "windows-1252")[0].tags["Red"] == name


def test_a_later_name_settles_the_encoding_of_an_earlier_one():
    # In GB18030, the first name happens to be valid UTF-8 too.
    text = (
        '[Red "a"] *\n[Red "陆"] *\n' + '[Red "filler filler filler"] *\n' * 40 + '[Red "北京桌游社红队"] *\n'
    )
    entries = list(scan(Trickle(text.encode("gb18030"), 5000)))
    assert [entries[1].tags["Red"], entries[-1].tags["Red"]] == ["陆", "北京桌游社红队"]
    assert [(each.line, each.column) for entry in entries for each in entry.warnings] == [(2, 7)]


@pytest.mark.parametrize("shift", range(-3, 2))
def test_utf_8_that_begins_at_the_end_of_the_sample_stays_utf_8(shift):
    comment = "x" * (SAMPLE_SIZE - 1 + shift) + "好棋"
    assert loads(f"{{{comment}}} *".encode())[0].line.before == (comment,)


def test_other_bytes_beyond_the_sample_spoil_only_their_record():
    data = b"{" + b"x" * SAMPLE_SIZE + b"} *\n" + '[Red "北京桌游社"] *\n'.encode("gbk") + b"1-0"
    entries = list(scan(io.BytesIO(data)))
    assert [[error.code for error in each.errors] for each in entries][:2] == [[], ["bad-encoding"]]


def test_a_byte_order_mark_holds_though_another_encoding_follows():
    data = (
        '\ufeff[Red "红队"] *\n'.encode()
        + '[Red "蓝队"] *\n'.encode("gb18030")
        + '\ufeff[Red "飞天"] *\n'.encode()
    )
    first, second, third = scan(io.BytesIO(data))
    assert (first.tags["Red"], first.warnings, third.tags["Red"]) == ("红队", (), "飞天")
    assert "--encoding" in second.errors[0].message


@pytest.mark.parametrize(
    ("data", "encoding", "name"),
    [(b"5\x80", "gbk", "5€"), (b"\x95\x34\xb2\x35", "gbk", "𠮷"), (b"\xf9\xd8", "big5", "裏")],
)
def test_a_code_page_is_read_as_windows_writes_it(data, encoding, name):
    assert loads(b'[Red "%s"]' % data, encoding)[0].tags["Red"] == name


def test_a_stated_encoding_gives_no_warning():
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
def test_undecodable_bytes(data, encoding):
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


def test_lines_and_columns_are_right_far_into_a_file_and_far_along_a_line():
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


def test_the_forfeits_of_format_1_keep_their_kinds():
    (pair,) = notation.stats(loads((ROOT / "tests" / "format1" / "forfeits.aps").read_bytes())).pairs
    assert pair.forfeits == ({}, {"timeout": 1, "crash": 1})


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
