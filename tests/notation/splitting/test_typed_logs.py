"""Logs as people type them: ordinary habits are accepted, and anything doubtful gets a warning."""

import io
import json
import random
import re

import pytest

import notation
from notation import NotationError, dumps, loads, scan
from tests.support.cases import CASES, CHINESE_EVENT, CLEAN, NEEDS_ENCODING, ROOT, SET_UP

(ROUND,) = loads(CLEAN)
MOVES = CLEAN[CLEAN.index("1. R1") :]


def read(text):
    return list(scan(io.StringIO(text) if isinstance(text, str) else io.BytesIO(text)))


def warnings_of(text):
    return [(each.code, each.line) for entry in read(text) for each in entry.warnings]


@pytest.mark.parametrize(
    ("name", "expected"), json.loads((CASES / "typed" / "expected.json").read_bytes()).items()
)
def test_cases(name, expected):
    entries = list(scan(CASES / "typed" / name, NEEDS_ENCODING.get(name)))
    for entry, wanted in zip(entries, expected, strict=True):
        record = entry.record
        found = {
            "ok": entry.ok,
            "line": entry.errors and entry.errors[0].line,
            "warns": bool(entry.warnings),
            "tags": {name: entry.tags[name] for name in wanted.get("tags", ())},
            "plies": record and len(record.moves),
            "position": record and notation.format_position(record.final),
            "result": record and record.result,
        }
        assert {key: found[key] for key in wanted} == wanted


@pytest.mark.parametrize(
    "first",
    [
        "1. Rl=pipa Bl=dizi@Rle",
        "RI=琵琶",
        "红一＝琵琶＠",
        "1. 红1=笙 蓝1=笛子@红1左",
        "1. P1=pipa",
        "5. Rl:ne Bl:spin",
        "5. 红3不动加红4",
    ],
)
def test_text_that_looks_like_moves_is_not_a_title(first):
    for text in (f"{first}\n*", f"{first}\n{CLEAN}", f"{CLEAN}\n{first}\n*"):
        assert not all(entry.ok for entry in read(text))


@pytest.mark.parametrize(
    "title",
    [
        "Agreed at the club",
        "agreed",
        "跳过",
        "议定书",
        "红方认输的一局",
        "红1队 vs 蓝2队",
        "a=b@c.example",
        "2024.12.25",
    ],
)
def test_a_title_may_use_words_of_the_notation(title):
    (entry,) = read(f"{title}\n{MOVES}")
    assert (entry.record.line.before, entry.record.moves) == ((title,), ROUND.moves)


@pytest.mark.parametrize(
    "heading", ["第二局", "# Round two: R1 hides", "【第二局】", "Agreed at noon\n=====", "// next"]
)
@pytest.mark.parametrize("second", [CLEAN, MOVES])
@pytest.mark.parametrize("first", [CLEAN, SET_UP + "red resigns\n", SET_UP])
def test_a_heading_between_games_is_kept(first, heading, second):
    if heading.startswith("//") and first is SET_UP:
        first += "*\n"
    one, two = read(f"{first}\n{heading}\n{second}")
    assert (one.record, two.record.moves, two.record.line.before) == (
        loads(first)[0],
        ROUND.moves,
        (heading,),
    )
    assert [each.code for each in two.warnings] == ([] if heading[0] in "#/" else ["title"])


@pytest.mark.parametrize(
    "text", [SET_UP + "\noops\n5. R3:rest+R4", SET_UP + "oops\n*", CLEAN.rstrip() + " The end", "The end"]
)
def test_other_prose_is_still_an_error(text):
    assert "syntax" in [error.code for entry in read(text) for error in entry.errors]


def test_line_comments_lose_no_word():
    text = '[Red "a"] // one\n' + SET_UP + "5. R3:rest+R4// two } R1:n\n# three\n* ／／ four\n// five"
    (entry,) = read(text)
    assert re.findall(r"\{(.*?)(?<!\\)\}", dumps(entry.record)) == [
        "one",
        "two \\} R1:n",
        "# three",
        "four",
        "five",
    ]
    assert (entry.warnings, len(entry.record.moves)) == ((), 9)


@pytest.mark.parametrize(
    "form", ["```\n{}```\n", "```aps\n{}```", "~~~\n{}~~~\n", "```{}```", "```\n{0}```\n\n```text\n{0}```\n"]
)
def test_a_code_fence(form):
    for log in (CLEAN, MOVES):
        entries = read(form.format(log.rstrip("\n") if form == "```{}```" else log))
        assert {(each.record, each.warnings) for each in entries} == {(loads(log)[0], ())}


def test_a_full_stop_after_anything():
    assert loads(CLEAN.replace("+R4 ", "+R4。").replace("B4:sw", "B4:sw.").replace("1-1", "1-1。")) == [ROUND]
    assert loads(SET_UP + "红3不动加红4！。红方认输。")[0].result == "0-1"
    assert len(loads(SET_UP + "R3:rest+R4!.5... B2:spin+R4.6. R1:spin-R3")[0].moves) == 11
    with pytest.raises(NotationError):
        loads(SET_UP + "R3:rest+R4 . B2:spin+R4")


def test_a_line_after_a_semicolon_is_played_with_a_warning():
    assert warnings_of("; 1. R1=pipa\nB1=dizi@R1e;\n　；R2=ruan@R1w\n;\n*") == [
        ("semicolon-line", 1),
        ("semicolon-line", 3),
    ]
    assert warnings_of('[Position "R1=pipa:1\n; blue; - / -; ? ? ? / ? ? ? ?"] {a\n; b} *; * ; *') == []


@pytest.mark.parametrize(
    ("tag", "meant"),
    [
        ('Option "music=may"', "Options"),
        ('optoins "push=chain"', "Options"),
        ('Rules "push=chain"', "Options"),
        ('选项 "music=may"', "Options"),
        ('Music "may"', "Options"),
        ('Ranges "whatever"', "Range"),
        ('Weel "spin: leap"', "Wheel"),
        ('Dek "a raise 1/2"', "Deck"),
        ('Show "B1=pipa"', "Shown"),
        ('Desk "3"', None),
        ('Rank "1 dan"', None),
        ('Note "spin: what a move"', None),
        ('Music "Dunhuang suite"', None),
    ],
)
def test_a_near_miss_of_a_tag_warns(tag, meant):
    (entry,) = read(f"[{tag}]\n{CLEAN}")
    assert [each.details["meant"] for each in entry.warnings] == [meant] * bool(meant)
    assert entry.record.rules == ROUND.rules


def test_rules_in_a_separate_record_warn_and_fmt_omits_their_final_star():
    assert warnings_of('[Options "push=chain"] *\n' + CLEAN) == [("rules-closed-off", 2)]
    assert warnings_of('[Options "push=chain"] *\n[Options "music=may"]\n' + SET_UP) == []
    template = (
        (ROOT / "examples" / "rules" / "printed-game.aps")
        .read_text("utf-8")
        .replace("push=one", "push=chain")
    )
    rules = loads(template)
    assert [each.rules.push for each in loads(dumps(rules) + CLEAN)] == ["chain"]
    assert loads(dumps([*rules, *rules])) == rules * 2


SIMPLIFIED = ["王芳", "李明", "陈静", "刘洋", "黄老师", "北京桌游社", "周五晚上", "小红", "欧阳"]
TRADITIONAL = [
    "陳大文",
    "林志豪",
    "週五桌遊會",
    "黃雅婷",
    "紅隊",
    "許家豪",
    "阿明",
    "王小美",
    "臺北",
    "好棋！",
]


@pytest.mark.parametrize(
    ("name", "codec", "guess"),
    [(name, "gbk", "GB18030") for name in SIMPLIFIED + TRADITIONAL if name not in ("紅隊", "臺北")]
    + [(name, "cp950", "Big5") for name in TRADITIONAL],
)
def test_chinese_code_pages_are_told_apart(name, codec, guess):
    (entry,) = read(f'[Red "{name}"] *'.encode(codec))
    assert (entry.tags["Red"], entry.warnings[0].details["encoding"]) == (name, guess)


def test_utf_8_that_is_also_valid_gbk_is_read_as_utf_8():
    both = [char for char in map(chr, range(0x4E00, 0xA000)) if min(char.encode()) > 0xA0]
    chance = random.Random(1)
    for name in ["赵", "赵海", *("".join(chance.choices(both, k=chance.randint(1, 4))) for _ in range(200))]:
        for rounds in (1, 2):
            entries = read(f'[Red "{name}"] *\n'.encode() * rounds)
            assert [(entry.tags["Red"], entry.warnings) for entry in entries] == [(name, ())] * rounds


@pytest.mark.parametrize(
    "name",
    [
        "Zoë",
        "é",
        "à Liège",
        "Ян",
        "Юра",
        "Оля и Ян",
        "Їжак",
        "ТимТим",
        "м²",
        "µΩ",
        "μΩ",
        "лΰ",
        "±δ",
        "ɲ",
        "Әли",
        "Νίκη",
        "π",
        "üç",
        "Đức",
        "½",
        "5°",
        "«да»",
        "שי",
        "علي",
        "Ștefan",
        "µs",
        "e\u0301",
    ],
)
def test_real_utf_8_stays_as_it_is(name):
    (entry,) = read(f'[Red "{name}"] *'.encode())
    assert (entry.tags["Red"], entry.warnings) == (name, ())


@pytest.mark.parametrize("name", ["第①局", "Ⅱ组", "α测试", "王玥", "Иван 对 王芳", "傅讲"])
def test_gbk_is_not_taken_for_big5_or_an_alphabet(name):
    assert read(f'{CHINESE_EVENT} [Red "{name}"] *'.encode("gbk"))[0].tags["Red"] == name


@pytest.mark.parametrize(
    "name", ["紅隊", "臺北", "付珺", "黃華", "José", "吕布 Lǚ Bù", "さくら", "阮", "王玥"]
)
def test_a_name_too_short_to_guess_from_is_always_reported(name):
    data = f'[Red "{name}"] *'.encode("gbk")
    (entry,) = read(data)
    assert "--encoding" in (entry.warnings + entry.errors)[0].message
    assert loads(data, "gbk")[0].tags["Red"] == name


@pytest.mark.parametrize("heading", ["周五第一局", "Game one\nat the club"])
@pytest.mark.parametrize("tags", ["", '[Red "甲"]\n'])
def test_a_heading_may_stand_below_pasted_rules(heading, tags):
    text = f'[Options "music=may"]\n\n{heading}\n{tags}1. R1=pipa *'
    (entry,) = read(text)
    assert (entry.record.rules.music, entry.record.line.before) == ("may", (heading,))
    assert (len(entry.record.moves), len(entry.tags), warnings_of(text)) == (
        1,
        1 + bool(tags),
        [("title", 3)],
    )
    assert not read(text.replace(heading, "1. Rl=pipa"))[0].ok


def test_a_heading_between_two_records_of_tags_belongs_to_the_second():
    first, second = read('[Event "a"]\n\nGame two\n[Event "b"]\nR1=pipa *')
    assert (first.record.line.before, second.record.line.before) == ((), ("Game two",))


def test_an_ending_below_a_result_gets_a_warning():
    assert warnings_of("R1=pipa *\nRed resigns\nR1=pipa *") == [("lone-ending", 2)]
    assert warnings_of('R1=pipa *\n[Red "甲"] red resigns') == []


def test_damaged_utf_8_is_not_taken_for_a_euro_sign_or_for_big5():
    data = '[Event "第一届“飞天”杯"] *'.encode()
    damaged = [data[:at] + data[at + 1 :] for at, byte in enumerate(data) if byte > 0x7F]
    readings = [
        entry.tags["Event"] + entry.warnings[0].message
        for each in damaged
        for entry in read(each)
        if entry.ok
    ]
    assert [each for each in readings if "€" in each and "GB18030" in each or "Big5" in each] == []  # noqa: RUF021


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("红1=琵琶 {好棋｝\n蓝1=笛子@红1东 {妙}", ["runs-on"]),
        ("R1=pipa {good\nB1=dizi@R1e {better}", ["runs-on"]),
        ("R1=pipa {not R1=ruan \\} here} {a {brace}", []),
        ('[Red “甲"] [Blue "乙”]\n*', ["runs-on"]),
        ('[Macth "m"] [Bule "乙"] [红方 "甲"] *', ["near-miss-tag"] * 3),
        ('[Red "a"] [红方 "甲"] *', []),
        ('[Match "m"] 1-0 [Match "m "] 1-0 [Match "n"] 1-0', ["match-differs"]),
        (
            '[Match "m"] [Red "张伟"] [Blue "刘娜"] 0-2 [Match "m"] [Red "劉娜"] [Blue "张伟"] 0-4',
            ["match-differs"],
        ),
        (
            '[Match "m"] [Options "push=chain"] R1=pipa agreed 0-0 [Match "m"] 1-0 [Match "m"] R1=pipa',
            ["match-differs"],
        ),
    ],
)
def test_valid_text_that_is_probably_a_mistake_gets_a_warning(text, keys):
    assert [code for code, _ in warnings_of(text)] == keys


def test_the_error_for_a_shown_tag_below_its_round_says_where_it_goes():
    assert "goes above the moves" in read(CLEAN + '[Shown "B1=pipa"]')[1].errors[0].message


@pytest.mark.parametrize("ending", ["txt", "rtf"])
def test_a_log_that_an_editor_gave_its_own_ending_is_mentioned(tmp_path, ending):
    (tmp_path / f"周六.aps.{ending}").touch()
    skipped = []
    assert (notation.find_files(tmp_path, skipped.append), [each.code for each in skipped]) == (
        [],
        ["text-file"],
    )


@pytest.mark.parametrize("length", [*range(12_000, 17_000, 97), 30_000])
def test_a_record_of_any_length_ends_where_a_short_one_does(length):
    padding = "{" + "x" * length + "}\n"
    for text in (padding + SET_UP + "\nGame two\n" + CLEAN, SET_UP + "* " + padding + "Game two\n" + CLEAN):
        first, second = read(text)
        assert (first.record.moves, second.record.moves) == (ROUND.moves[:8], ROUND.moves)
        assert second.record.line.before == ("Game two",)
