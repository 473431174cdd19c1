"""Splitting a stream of text into records."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, takewhile

from .._text import limits
from .._text.fault import Fault, Source
from .._text.normalising import SURROGATE, normalise
from .._text.quoting import MARGIN, without_masks
from .buffer import LOOKAHEAD_MARGIN, Lookahead, NeedMoreText, TextBuffer
from .plain import plain_record
from .record_text import RecordText
from .splitter import MAX_LOOKAHEAD, RecordSplitter
from .titles import end_of_title, may_be_footer, read_title
from .tokens import Span, spans, tag_starts

# The lookaheads that are tried in turn. The short one is enough for most records, and the long one for any record
# within the limits. After those comes MAX_LOOKAHEAD, for a record that is followed by a lot of blank space.
_SHORT_LOOKAHEAD, _LONG_LOOKAHEAD = 4 * LOOKAHEAD_MARGIN, limits.MAX_BYTES + 2 * LOOKAHEAD_MARGIN
_SEMICOLON_LINE = re.compile(r"^[ >]*(;)[^\n]*[^ \n;]", re.MULTILINE)
_MAX_WARNINGS = 20
_MAX_TOKENS_FOR_TAGS = 100
# How files of other kinds begin, once normalised.
_OTHER_KINDS = {
    "{\\rtf": "rtf",
    "<!doctype html": "web-page",
    "<html": "web-page",
    "pk\x03\x04": "document",
    "%pdf-": "pdf",
}
_MAX_SIGNATURE_LENGTH = max(map(len, _OTHER_KINDS))


def split_records(chunks: Iterator[str]) -> Iterator[RecordText]:
    """Each record's text, then an empty one, which holds any comments and prose at the end of the file."""
    buffer = TextBuffer(chunks)
    buffer.skip_blank()
    if refused := _file_of_another_kind(buffer):
        yield from (refused, RecordText())
        return
    record = _next_record(buffer, is_first=True)
    while not record.is_empty:
        yield record
        if record.is_over_limit:
            _skip_rest_of_record(buffer, record.source)
        record = _next_record(buffer, is_first=False)
    yield record


def _file_of_another_kind(buffer: TextBuffer) -> RecordText | None:
    """One bad record in place of the whole file, if it begins as a web page or a word processor's document does."""
    beginning = buffer.peek(_MAX_SIGNATURE_LENGTH).normalised
    for signature, kind in _OTHER_KINDS.items():
        if beginning.startswith(signature):
            fault = Fault(f"not-plain-text.{kind}", 0, len(signature))
            return RecordText(Source(buffer.take(len(signature)).text), fault=fault)
    return None


def _next_record(buffer: TextBuffer, *, is_first: bool) -> RecordText:
    record, end = _find_record(buffer, is_first=is_first)
    if record.is_over_limit and record.fault:
        end = max(end, record.fault.at)
    record.source = buffer.take(end)
    _add_titles(record)
    record.warnings += _semicolon_warnings(record)
    _keep_only_tags_if_refused(record)
    return record


def _find_record(buffer: TextBuffer, *, is_first: bool) -> tuple[RecordText, int]:
    """Moves the buffer to the next record's start. Returns that record, without its source, and its length."""
    _skip_separators(buffer)
    if record := plain_record(buffer.peek(LOOKAHEAD_MARGIN)):
        return record, record.spans[-1].end
    may_have_title = is_first or buffer.is_at_line_start
    for size in (_SHORT_LOOKAHEAD, _LONG_LOOKAHEAD):
        with suppress(NeedMoreText):
            return _split(buffer.peek(size), is_first=is_first, may_have_title=may_have_title)
    return _split(buffer.peek(MAX_LOOKAHEAD), is_first=is_first, may_have_title=may_have_title)


def _skip_separators(buffer: TextBuffer) -> None:
    buffer.skip_blank()
    while buffer.peek(1).normalised not in ("", "["):  # most records begin with a tag
        ahead = spans(buffer.peek(LOOKAHEAD_MARGIN).normalised)
        separators = list(takewhile(lambda span: span.type == "SEPARATOR", ahead))
        if not separators:
            return
        buffer.skip(separators[-1].end)
        buffer.skip_blank()


def _split(text: Lookahead, *, is_first: bool, may_have_title: bool) -> tuple[RecordText, int]:
    """The record that `text` begins with, and the offset of its end. Raises NeedMoreText."""
    title_end = end_of_title(text, 0, is_file_start=is_first) if may_have_title else 0
    splitter = RecordSplitter(text)
    end = splitter.find_end(title_end)
    if title_end and splitter.record.is_empty:  # no record follows, so this is a footer, or else notation
        record, record_end = _split(text, is_first=is_first, may_have_title=False)
        if is_first or not record.fault or not may_be_footer(text.normalised[:title_end]):
            return record, record_end
        splitter.record.is_quoted = record.is_quoted
    if title_end:
        splitter.record.left_out.insert(0, Span("TITLE", 0, title_end))
    return splitter.record, end


def _add_titles(record: RecordText) -> None:
    for span in record.left_out:
        if span.end <= len(record.source.text):  # otherwise a repeated tag moved it to the next record
            title, needs_warning = read_title(without_masks(record.typed(span)))
            record.title = f"{record.title}\n{title}".lstrip("\n")
            record.warnings += [Fault("title", span.start, len(title))] * needs_warning


def _semicolon_warnings(record: RecordText) -> Iterator[Fault]:
    """Warn of lines that begin with `;`. In PGN that starts a comment, but here the rest of the line is played."""
    source = record.source
    typed = source.before + source.text
    if ";" not in typed and "；" not in typed:
        return
    normalised = normalise(typed)
    prose = [*record.left_out, *(span for span in record.spans if span.type in ("TAG", "COMMENT"))]
    for found in islice(_SEMICOLON_LINE.finditer(normalised), _MAX_WARNINGS):
        at = found.start(1) - len(source.before)
        is_in_this_record = at >= 0 or not normalised[: len(source.before)].strip(MARGIN + ";")
        if is_in_this_record and not any(span.start <= at < span.end for span in prose):
            yield Fault("semicolon-line", max(0, at))


def _keep_only_tags_if_refused(record: RecordText) -> None:
    """If a record has unreadable bytes or exceeds a limit, keep only its first tags, which serve to identify it."""
    if unreadable := SURROGATE.search(record.source.text):
        record.fault, record.title = Fault("bad-encoding", unreadable.start()), ""
    elif not record.fault and limits.is_too_long(record.source.text):
        record.fault, record.spans = limits.too_long(), []
    if unreadable or record.is_over_limit:
        found, record.spans = record.spans[:_MAX_TOKENS_FOR_TAGS], []
        for span in found:
            is_kept = span.type == "TAG" and not SURROGATE.search(record.typed(span))
            (record.spans if is_kept else record.left_out).append(span)


def _skip_rest_of_record(buffer: TextBuffer, beginning: Source) -> None:
    """Skip any amount of text, up to the next line that begins with a tag and does not follow another such line."""
    skipped = normalise(beginning.before + beginning.text)
    while True:
        ahead, line_start = buffer.peek(_SHORT_LOOKAHEAD), _first_char_of_last_line(skipped)
        text = line_start + ahead.normalised
        for at in tag_starts(text):
            above = text[:at].rstrip(MARGIN)
            if above.endswith("\n") and _first_char_of_last_line(above[:-1]) != "[":
                buffer.skip(at - len(line_start))
                return
        buffer.skip(ahead.safe_end)
        if ahead.reaches_end:
            return
        skipped = text[: len(line_start) + ahead.safe_end]


def _first_char_of_last_line(text: str) -> str:
    """The last line's first character other than a space or a `>`."""
    return text.rpartition("\n")[2].lstrip(MARGIN)[:1]
