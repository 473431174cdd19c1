"""Cutting a stream of text into records."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice

from .._text import limits
from .._text.fault import Fault
from .._text.normalising import SURROGATE, normalise
from .buffer import MARGIN, NeedMoreText, TextBuffer
from .splitter import RecordSplitter, RecordText
from .titles import end_of_title, title_of
from .tokens import terminal

_SEMICOLON_LINE = re.compile(r"^ *(;)[^\n]*[^ \n;]", re.MULTILINE)
_MOST_WARNINGS = 20


def _cut(window: TextBuffer, *, is_top: bool, may_have_title: bool) -> tuple[RecordText, int, int]:
    """The next record's tokens, and the offsets at which its title ends and it does."""
    while True:
        if gap := terminal("SEPARATORS").match(window.normalised, window.at):
            window.advance(gap.end())
        try:
            is_titled = may_have_title and (is_top or window.is_at_line_start)
            title_end = end_of_title(window, window.at, is_top=is_top) if is_titled else window.at
            cutter = RecordSplitter(window)
            end = cutter.cut(title_end)
        except NeedMoreText:
            window.widen()
            continue
        if title_end == window.at or not cutter.record_text.is_empty:
            return cutter.record_text, title_end, end
        may_have_title = False  # since there is nothing that it could be the title of


def _semicolon_lines(record_text: RecordText) -> Iterator[Fault]:
    """In other notations a ; begins a comment. Here it only parts moves, so what follows is played."""
    source = record_text.source
    typed = source.before + source.text
    if ";" not in typed and "；" not in typed:
        return
    normalised = normalise(typed)
    quoted = [
        (each.at, each.at + len(each.text)) for each in record_text.tokens if each.type in ("TAG", "COMMENT")
    ]
    for found in islice(_SEMICOLON_LINE.finditer(normalised), _MOST_WARNINGS):
        at = found.start(1) - len(source.before)
        is_first = at < 0 and not normalised[: len(source.before)].strip(" ;")
        if (at >= len(record_text.title) or is_first) and not any(begin <= at < end for begin, end in quoted):
            yield Fault("semicolon-line", max(0, at))


def _next_clipping(window: TextBuffer, *, is_top: bool) -> RecordText:
    record_text, title_end, end = _cut(window, is_top=is_top, may_have_title=True)
    typed_title = window.text[window.at : title_end]
    if record_text.over_limit and record_text.fault:
        end = max(end, window.at + record_text.fault.at)
    record_text.source = window.take(end)
    if typed_title:
        record_text.title, is_doubtful = title_of(typed_title)
        record_text.warnings += [Fault("title", 0, len(record_text.title))] * is_doubtful
    record_text.warnings += _semicolon_lines(record_text)
    if record_text.inner_title and record_text.inner_title[1] <= len(record_text.source.text):
        at, inner_end = record_text.inner_title
        title, _ = title_of(record_text.source.text[at:inner_end])
        record_text.title = f"{record_text.title}\n{title}".lstrip("\n")
        record_text.warnings.append(Fault("title", at, len(title)))
    text = record_text.source.text
    if unreadable := SURROGATE.search(text):
        record_text.fault = Fault("bad-encoding", unreadable.start())
        record_text.tokens = [
            token for token in record_text.tokens if token.type == "TAG" and not SURROGATE.search(token.text)
        ]
        record_text.title = ""
    elif not record_text.fault and limits.is_too_long(text):
        record_text.fault, record_text.tokens = limits.too_long(), []
    return record_text


def _is_on_tag_line(window: TextBuffer, at: int, if_unseen: bool) -> bool:
    """Whether the line that holds an offset begins with a bracket. Its start may have left the window."""
    start = window.normalised.rfind("\n", 0, at) + 1
    if start == 0 and window.column > window.at + 1:
        return if_unseen
    return window.normalised[start : start + MARGIN].lstrip(" ").startswith("[")


def _skip_record(window: TextBuffer) -> None:
    """Pass over any amount of text, up to the next tag line that follows moves or a blank line."""
    on_tag_line = False
    while True:
        for found in terminal("TAG_START", r"\n *").finditer(window.normalised, window.at):
            if not _is_on_tag_line(window, found.start(), on_tag_line):
                window.advance(found.end())
                return
        edge = max(window.at, window.edge)
        on_tag_line = _is_on_tag_line(window, edge, on_tag_line)
        window.advance(edge)
        if window.ended:
            return
        window.widen()


def split_records(window: TextBuffer) -> Iterator[RecordText]:
    """Each record's text, then an empty one, which holds any comments at the end of the file."""
    record_text = _next_clipping(window, is_top=True)
    while not record_text.is_empty:
        yield record_text
        if record_text.over_limit:
            _skip_record(window)
        record_text = _next_clipping(window, is_top=False)
    yield record_text
