"""What comes with a log or a position from an e-mail, a chat or a word processor."""

import pytest
from hypothesis import given

import notation
from notation import dumps, loads
from tests.notation.splitting.test_typed_logs import ROUND, read
from tests.support import strategies
from tests.support.cases import CASES, CLEAN, ROOT, SET_UP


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
