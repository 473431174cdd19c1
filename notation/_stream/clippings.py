"""Cutting a stream of text into records."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice

from .._text import limits
from .._text.fault import Fault
from .._text.folding import SURROGATE, fold
from .._text.window import MARGIN, TooNarrow, Window
from .lexemes import terminal
from .record_end import Clipping, Cutter
from .titles import end_of_title, title_of

_SEMICOLON_LINE = re.compile(r"^ *(;)[^\n]*[^ \n;]", re.MULTILINE)
_MOST_WARNINGS = 20


def _cut(window: Window, *, is_top: bool, may_have_title: bool) -> tuple[Clipping, int, int]:
    """The next record's tokens, and the offsets at which its title ends and it does."""
    while True:
        if gap := terminal("SEPARATORS").match(window.folded, window.at):
            window.advance(gap.end())
        try:
            is_titled = may_have_title and (is_top or window.is_at_line_start)
            title_end = end_of_title(window, window.at, is_top=is_top) if is_titled else window.at
            cutter = Cutter(window)
            end = cutter.cut(title_end)
        except TooNarrow:
            window.widen()
            continue
        if title_end == window.at or not cutter.clipping.is_empty:
            return cutter.clipping, title_end, end
        may_have_title = False  # since there is nothing that it could be the title of


def _semicolon_lines(clipping: Clipping) -> Iterator[Fault]:
    """In other notations a ; begins a comment. Here it only parts moves, so what follows is played."""
    source = clipping.source
    typed = source.before + source.text
    if ";" not in typed and "；" not in typed:
        return
    folded = fold(typed)
    quoted = [
        (each.at, each.at + len(each.text)) for each in clipping.tokens if each.type in ("TAG", "COMMENT")
    ]
    for found in islice(_SEMICOLON_LINE.finditer(folded), _MOST_WARNINGS):
        at = found.start(1) - len(source.before)
        is_first = at < 0 and not folded[: len(source.before)].strip(" ;")
        if (at >= len(clipping.title) or is_first) and not any(begin <= at < end for begin, end in quoted):
            yield Fault("semicolon-line", max(0, at))


def _next_clipping(window: Window, *, is_top: bool) -> Clipping:
    clipping, title_end, end = _cut(window, is_top=is_top, may_have_title=True)
    typed_title = window.text[window.at : title_end]
    if clipping.over_limit and clipping.fault:
        end = max(end, window.at + clipping.fault.at)
    clipping.source = window.take(end)
    if typed_title:
        clipping.title, is_doubtful = title_of(typed_title)
        clipping.warnings += [Fault("title", 0, len(clipping.title))] * is_doubtful
    clipping.warnings += _semicolon_lines(clipping)
    if clipping.inner_title and clipping.inner_title[1] <= len(clipping.source.text):
        at, inner_end = clipping.inner_title
        title, _ = title_of(clipping.source.text[at:inner_end])
        clipping.title = f"{clipping.title}\n{title}".lstrip("\n")
        clipping.warnings.append(Fault("title", at, len(title)))
    text = clipping.source.text
    if unreadable := SURROGATE.search(text):
        clipping.fault = Fault("bad-encoding", unreadable.start())
        clipping.tokens = [
            token for token in clipping.tokens if token.type == "TAG" and not SURROGATE.search(token.text)
        ]
        clipping.title = ""
    elif not clipping.fault and limits.is_too_long(text):
        clipping.fault, clipping.tokens = limits.too_long(), []
    return clipping


def _is_on_tag_line(window: Window, at: int, if_unseen: bool) -> bool:
    """Whether the line that holds an offset begins with a bracket. Its start may have left the window."""
    start = window.folded.rfind("\n", 0, at) + 1
    if start == 0 and window.column > window.at + 1:
        return if_unseen
    return window.folded[start : start + MARGIN].lstrip(" ").startswith("[")


def _skip_record(window: Window) -> None:
    """Pass over any amount of text, up to the next tag line that follows moves or a blank line."""
    on_tag_line = False
    while True:
        for found in terminal("TAG_START", r"\n *").finditer(window.folded, window.at):
            if not _is_on_tag_line(window, found.start(), on_tag_line):
                window.advance(found.end())
                return
        edge = max(window.at, window.edge)
        on_tag_line = _is_on_tag_line(window, edge, on_tag_line)
        window.advance(edge)
        if window.ended:
            return
        window.widen()


def clippings(window: Window) -> Iterator[Clipping]:
    """Each record's clipping, then an empty one, which holds any comments at the end of the file."""
    clipping = _next_clipping(window, is_top=True)
    while not clipping.is_empty:
        yield clipping
        if clipping.over_limit:
            _skip_record(window)
        clipping = _next_clipping(window, is_top=False)
    yield clipping
