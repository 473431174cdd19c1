"""A fast path for finding a record's end. Most records are plain: tags, moves, and a score that ends its line."""

from __future__ import annotations

import re
from itertools import pairwise
from typing import Any

from lark import UnexpectedInput

from .._grammar import parser, start_of
from .._text import limits
from .._text.tag_names import split_tag
from .buffer import Lookahead
from .record_text import RecordText
from .tokens import Span

_FIRST_TAG = re.compile(r'\[.*"')
_LIKELY_END = re.compile(r"[-*][0-9]?(?=\n)")
# A record needs the splitter if it has a comment (which may be a title), a semicolon, an unreadable byte or a number
# of six digits. Three searches are faster than one with alternatives, and `[0-9][0-9]{5}` is faster than `[0-9]{6}`.
_NOT_PLAIN = [re.compile(each) for each in ("[{｛#;\ud800-\udfff]", "//", "[0-9][0-9]{5}")]


def plain_record(text: Lookahead) -> RecordText | None:
    """The record that `text` begins with, if it is plain and well-formed; otherwise None.

    Finding that out takes a parse, so the tree is kept for the reader. `text` must be too short to exceed the
    limits on length, moves and tokens. A test checks that the result is the same as RecordSplitter's.
    """
    if not _FIRST_TAG.match(text.normalised) or not (end := _LIKELY_END.search(text.normalised)):
        return None
    record = text.normalised[: end.end()]
    if any(each.search(record) for each in _NOT_PLAIN) or record.count("(") > limits.MAX_DEPTH:
        return None
    try:
        tree = parser().parse(record, start="record")
    except UnexpectedInput:
        return None
    head: Any = tree.children[0]
    tags = head.children
    names = {split_tag(text.typed[start_of(tag) : tag.end_pos])[0] for tag in tags}
    if len(names) < len(tags) or any(record[a.end_pos : b.start_pos].strip() for a, b in pairwise(tags)):
        return None  # they may be the tags of two records
    return RecordText(spans=[Span("RECORD", 0, len(record))], tree=tree)
