"""The fast path for plain records gives the same result as the splitter."""

import io
from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import notation
from notation._splitting import split
from tests.support.cases import CLEAN

TWO_ROUNDS = f"{CLEAN}\n{CLEAN}"
PIECES = [
    *"(){}[]\"\n *?!'.-;,019。，（",
    *("", "\n\n", "1.", "1-0", "123456", "```", "// so", "# Title\n", "agreed", "pass", "\udcff"),
    *('[Red "a"]', '[red "b"]\n', '\n\n[Site "c"]', " (R1:n)"),
]


def entries(text):
    return [
        (each.line, each.text, each.tags, each.partial, list(map(str, each.errors + each.warnings)))
        for each in notation.scan(io.StringIO(text))
    ]


def check(text):
    with mock.patch.object(split, "plain_record", return_value=None):
        by_the_splitter = entries(text)
    assert entries(text) == by_the_splitter


def test_records_as_they_are_written_are_parsed_once_and_never_split():
    with mock.patch.object(split, "_split", wraps=split._split) as splitter:
        assert len(notation.loads(TWO_ROUNDS)) == 2
    assert splitter.call_count == 1  # for the end of the file


@pytest.mark.parametrize(
    "text",
    [
        '[Red\n"a"]\n\n*\n',
        '[Red "a"]\n[RED "b"]\n\n1. R1=pipa\n*\n',
        '[Red "a"]\n1. [Blue "b"]\nR1=pipa\n*\n',
        '[Red "a"]\n\n123456. R1=pipa\n*\n',
        '[Red "a"]\n\nR1=pipa\n; B1=dizi@R1e\n*\n',
        '[Red "a"]\n\nR1=pipa\n\n# Another\nR1=dizi\n*\n',
        '[Red "a"]\n\nR1=pipa\n\n// Another\nR1=dizi\n*\n',
        '[Red "\udcff"]\n\n*\n',
        '[Red "a"]\n\nR1=pipa' + " (R1=dizi" * 33 + ")" * 33 + "\n*\n",
    ],
)
def test_well_formed_text_that_still_needs_the_splitter(text):
    check(text)


@settings(max_examples=4 * settings().max_examples)
@given(
    st.lists(
        st.tuples(st.integers(0, len(TWO_ROUNDS)), st.integers(0, 3), st.sampled_from(PIECES)), max_size=3
    )
)
def test_edited_records(edits):
    text = TWO_ROUNDS
    for at, length, piece in edits:
        text = text[:at] + piece + text[at + length :]
    check(text)
