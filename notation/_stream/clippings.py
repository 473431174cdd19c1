"""Cutting a stream of text into records."""

from __future__ import annotations

from collections.abc import Iterator

from .._text import limits as _limits
from .record_end import Cutter, Frame
from .._errors import Fault
from .lexemes import terminal
from .._records.line import SURROGATE
from .titles import end_of_title
from .._text.window import MARGIN, TooNarrow, Window


def _next_frame(window: Window, *, titled: bool) -> Frame:
    while True:
        if gap := terminal("SEPARATORS").match(window.folded, window.at):
            window.advance(gap.end())
        try:
            title_end = end_of_title(window) if titled else window.at
            cutter = Cutter(window)
            end = cutter.cut(title_end)
            break
        except TooNarrow:
            window.widen()
    frame = cutter.frame
    if title_end > window.at and frame.is_empty:
        return _next_frame(window, titled=False)
    frame.title = window.text[window.at : title_end].strip()
    if frame.over_limit and frame.fault:
        end = max(end, window.at + frame.fault.at)
    frame.source, frame.warnings = window.take(end)
    if frame.title:
        frame.warnings.append(
            Fault("title", "this is not notation, so it is kept as a comment", 0, len(frame.title))
        )
    text = frame.source.text
    if unreadable := SURROGATE.search(text):
        message = "these bytes are no text in any encoding tried; name the file's encoding"
        frame.fault = Fault("bad-encoding", message, unreadable.start())
        frame.tokens = [
            token for token in frame.tokens if token.type == "TAG" and not SURROGATE.search(token)
        ]
        frame.title = ""
    elif not frame.fault and _limits.is_too_long(text):
        frame.fault, frame.tokens = _limits.too_long(), []
    return frame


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


def frames(window: Window) -> Iterator[Frame]:
    """Each record's frame, then an empty one, which holds any comments at the end of the file."""
    frame = _next_frame(window, titled=True)
    while not frame.is_empty:
        yield frame
        if frame.over_limit:
            _skip_record(window)
        frame = _next_frame(window, titled=False)
    yield frame
