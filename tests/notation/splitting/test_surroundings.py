"""What comes with a log or a position from an e-mail, a chat or a word processor."""

import re

import pytest
from hypothesis import given

import notation
import replay_viewer
from notation import dumps, loads
from tests.notation.splitting.test_typed_logs import MOVES, ROUND, read, warnings_of
from tests.support import strategies
from tests.support.cases import CASES, CLEAN, PUZZLE, PUZZLE_POSITION, ROOT, SET_UP


def quoted(text, sign="> "):
    return "".join(sign + line + "\n" for line in text.split("\n"))


def test_the_quoted_case():
    (entry,) = notation.scan(CASES / "quoted.aps")
    assert (len(entry.record.moves), entry.warnings) == (3, ())


@pytest.mark.parametrize("sign", ["> ", ">", "> > ", ">> ", "  > ", "＞\u3000"])
@pytest.mark.parametrize("name", ["games/first-round.aps", "games/match.aps", "puzzles/1-finishing.aps"])
def test_a_quoted_file_reads_like_the_file(name, sign):
    text = (ROOT / "examples" / name).read_text(encoding="utf-8")
    entries, records = read(quoted(text, sign)), loads(text)
    if sign == ">":  # the space that may follow the sign is then one of the text's own
        assert [each.record.moves for each in entries] == [each.moves for each in records]
    else:
        assert [(each.record, each.warnings) for each in entries] == [(each, ()) for each in records]
    assert [loads(each.text) for each in entries] == [[each.record] for each in entries]


@given(strategies.records().filter(lambda record: ">" not in dumps(record)))
def test_any_record_survives_being_quoted(record):
    assert loads(quoted(dumps(record))) == [record]


def test_a_quoted_log_may_have_titles_and_errors_at_their_own_columns():
    first, bad, last = read("Li wrote:\n" + quoted(f"{SET_UP}\nGame two\nR1=lute\n\n{CLEAN}"))
    assert (first.record.line.before, last.record) == (("Li wrote:",), ROUND)
    assert (bad.errors[0].line, bad.errors[0].column, bad.partial.line.before) == (8, 3, ("Game two",))


def test_a_log_that_is_not_quoted_keeps_the_signs_in_its_comments():
    text = "> Friday\nR1=pipa {he said\n> yes} {and\n> no} *\n> R1=ruan"
    first, second = read(text)
    assert (first.record.line.before, first.record.line.plies[0].comments) == (
        ("> Friday",),
        ("he said\n> yes", "and\n> no"),
    )
    assert second.ok


@pytest.mark.parametrize("title", ["> 2-1", "> {x}", "> Friday\n>", ">"])
def test_a_quotation_above_a_log_that_is_not_quoted_is_its_title(title):
    (entry,) = read(f"{title}\n{MOVES}")
    assert (entry.record.line.before, entry.record.moves) == ((title,), ROUND.moves)


def test_an_ending_on_the_last_line_is_no_title():
    assert read("周五\n红方认输")[0].record.result == "0-1"


def test_the_footer_case():
    (entry,) = notation.scan(CASES / "footer-lines.aps")
    assert (len(entry.record.moves), entry.record.line.after) == (4, ("-" * 30 + "\n本谱由周五棋会整理",))
    assert [(each.code, each.line) for each in entry.warnings] == [("title", 3)]


@pytest.mark.parametrize(
    "footer", ["-----", "————", "-- \nSent from my phone", "2026年12月29日 整理", "=== 完 ==="]
)
@pytest.mark.parametrize(("gap", "end"), [("", ""), ("\n", "\n"), ("", "\n\n \n")])
@pytest.mark.parametrize("game", [CLEAN, SET_UP, SET_UP + "red resigns\n", SET_UP + "# well\n", PUZZLE])
def test_a_footer_becomes_a_comment_of_the_last_game(game, gap, end, footer):
    for wrap in (str, quoted):
        first, last = read(wrap(f"{CLEAN}\n{game}{gap}{footer}{end}"))
        (clean,) = loads(game)
        assert (first.record, last.record.line.plies, last.record.result) == (
            ROUND,
            clean.line.plies,
            clean.result,
        )
        assert (last.record.line.after, [each.code for each in last.warnings]) == ((footer,), ["title"])
        assert read(last.text)[0].record == last.record


def test_a_rule_between_games_without_a_result_parts_them():
    first, second = read(f"{SET_UP}-----\n{MOVES}")
    assert (first.record.moves, second.record.line.before) == (ROUND.moves[:8], ("-----",))


@pytest.mark.parametrize(
    "last",
    ["红三不冻加红四", "红3 飞", "R3;rest", "E3:rest", "Rl:ne", "1;0", "1-O", "2 1", "red resign", "蓝认输"],
)
def test_a_mistyped_last_line_is_no_footer(last):
    for text in (SET_UP + last, f"{SET_UP}-----\n{last}\n", f"{SET_UP}{last}\n{CLEAN}", CLEAN + last):
        assert not all(entry.ok for entry in read(text)), text


def test_closing_comments_stay_comments():
    assert loads(f"{CLEAN}# one\n// two\n```")[0].line.after == ("# one", "two")
    assert warnings_of(f"{SET_UP}\n# one\n") == []


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ((CASES / "saved-as-rtf.aps").read_bytes(), "RTF.*plain text"),
        (b"{\\rtf1\\ansi{\\fonttbl\\f0 Menlo;}\n\\f0 " + CLEAN.encode() * 3 + b"}", "RTF.*plain text"),
        (replay_viewer.export_page([ROUND]).encode(), "web page.*apsaras export"),
        (b"\n<HTML><body>" + CLEAN.encode(), "web page"),
        (b"PK\x03\x04\x14\x00\xff\xfe\x81word/document.xml", "document.*plain text"),
        (b"%PDF-1.7\n%\xe2\xe3\xcf\xd3", "PDF.*plain text"),
    ],
    ids=["case", "rtf", "export", "html", "docx", "pdf"],
)
def test_a_file_of_another_kind_is_one_error_that_says_what_it_is(data, words):
    (entry,) = read(data)
    assert ([each.code for each in entry.errors], entry.warnings) == (["not-plain-text"], ())
    assert re.search(words, entry.errors[0].message)


@pytest.mark.parametrize(
    "form",
    [
        '"{}"',
        "'{}'",
        "“{}”",
        "「{}」",
        "> {}",
        "`{}`",
        "```{}```",
        "```\n{}\n```\n",
        '\n```text\n"{}"\n```',
        "~~~\n{}\n~~~",
    ],
)
@pytest.mark.parametrize(
    "position",
    [PUZZLE_POSITION, "R1=pipa:1; blue; - / -; ? ? ? / ? ? 笙 阮", "-; red; - / -; ? ? ? ? / ? ? ? ?"],
)
def test_a_position_in_a_fence_or_in_quotes(position, form):
    assert notation.parse_view(form.format(position)) == notation.parse_view(position)
