"""Finding where one record ends, within the limits, whether or not it is well-formed.

After a bad record, reading goes on at the next tag line that follows moves or a blank line, or at the first card of a
new round after its result.
"""

from __future__ import annotations

import re

from .._text import limits
from .._text.fault import Fault
from .._text.quoting import MARGIN
from .._text.tag_names import split_tag
from .._text.terminal import excerpt
from .buffer import LOOKAHEAD_MARGIN, Lookahead, NeedMoreText
from .record_text import RecordText
from .titles import begins_record, end_of_title, may_be_footer
from .tokens import APSARA, MISTAKES, TAG_LIKE, Span, mistake_fault, spans

# How far to read through blank space, to see whether a record continues after it.
MAX_LOOKAHEAD = 8 * limits.MAX_BYTES

_MAY_BEGIN_A_TITLE = ("STRAY", "COMMENT", "ENDING", "BAD_TAG")
_BLANK_LINE = re.compile(r"\n[ >]*\n")
_AFTER_A_BLANK_LINE = re.compile(r"\n[ >]*\n[ >]*\Z")


class RecordSplitter:
    """Goes through the tokens of the record that `text` begins with, and collects them in `record`."""

    def __init__(self, text: Lookahead) -> None:
        self.record = RecordText()
        self._text, self._normalised = text, text.normalised
        self._tag_index: dict[str, int] = {}  # where each tag is in `record.spans`, by its name
        self._last_tag_end: int | None = None
        self._in_moves = self._has_seen_quote = False
        self._token_count = self._move_count = self._depth = 0
        self._no_title_before = 0

    def find_end(self, start: int) -> int:
        """The end offset of the record that begins at `start`. Raises NeedMoreText."""
        record_end, result_type = start, ""
        for span in spans(self._normalised, start):
            kind, at, end = span
            if end > self._text.safe_end and end <= (
                MAX_LOOKAHEAD - 1 if kind == "END" else limits.MAX_BYTES
            ):
                raise NeedMoreText
            if kind in ("SEPARATOR", "QUOTE"):
                self._has_seen_quote |= kind == "QUOTE"
                # A full stop belongs to the token before it.
                record_end = end if self._normalised[at] == "." else record_end
                continue
            if self._is_after_record(span, result_type, record_end):
                break
            if over_limit := self._count_against_limits(span):
                self.record.fault, self.record.is_over_limit = self.record.fault or over_limit, True
                return record_end if over_limit.code == "too-long" else at
            if kind in _MAY_BEGIN_A_TITLE and self._begins_prose(kind, at):
                break
            if kind == "STRAY" and (title_end := self._end_of_title_below_tags(at)):
                self.record.left_out.append(Span("TITLE", at, title_end))
                return self.find_end(title_end)
            if kind == "TAG" and (earlier_end := self._split_at_repeated_tag(span)):
                return earlier_end
            self._add_token(span)
            record_end, result_type = end, kind if kind in ("RESULT", "ENDING") else result_type
        return record_end

    def _is_after_record(self, span: Span, result_type: str, record_end: int) -> bool:
        """`result_type` is RESULT or ENDING once the record has one. `record_end` is where it ends so far."""
        kind, at, _ = span
        if result_type and not (result_type == "ENDING" and kind == "RESULT"):
            return kind != "COMMENT" or "\n" in self._normalised[record_end:at]
        if kind == "END":
            return self._text.reaches_end
        return kind in TAG_LIKE and self._tag_begins_next_record(kind, at)

    def _tag_begins_next_record(self, kind: str, at: int) -> bool:
        """A tag begins the next record if it follows moves, or if it follows a blank line in a faulty record.

        A malformed tag must also be the first thing on its line.
        """
        if kind != "BAD_TAG" and (self._in_moves or not self.record.fault):
            return self._in_moves
        above = self._normalised[max(0, at - LOOKAHEAD_MARGIN) : at].rstrip(MARGIN)
        if kind == "BAD_TAG" and not above.endswith("\n"):
            return False
        return self._in_moves or (self.record.fault is not None and bool(_AFTER_A_BLANK_LINE.search(above)))

    def _count_against_limits(self, span: Span) -> Fault | None:
        """Count a token against the limits. Returns a fault if it exceeds one."""
        kind, at, end = span
        self._token_count += 1
        self._move_count += kind == "MOVE"
        self._depth += (kind == "OPEN") - (kind == "CLOSE")
        if end > limits.MAX_BYTES:
            return limits.too_long(min(at, limits.MAX_BYTES))
        if self._token_count > limits.MAX_TOKENS:
            return limits.too_many_tokens(at)
        if self._move_count > limits.MAX_MOVES:
            return limits.too_many_moves(at)
        return limits.too_deep(at) if self._depth > limits.MAX_DEPTH else None

    def _begins_prose(self, kind: str, at: int) -> bool:
        """Whether the next game's title or the file's footer begins here, although this record has no result."""
        text, is_stray = self._normalised, kind == "STRAY"
        has_round = self._in_moves or (is_stray and "Position" in self._tag_index)
        if not has_round or self.record.fault or self._depth or (at < self._no_title_before and not is_stray):
            return False
        above = text[max(0, at - LOOKAHEAD_MARGIN) : at].rstrip(MARGIN)
        is_set_apart = text[at] == "#" or (text[at] != "/" and bool(_AFTER_A_BLANK_LINE.search(above)))
        if not above.endswith("\n") or not (is_set_apart or is_stray):
            return False
        end, has_record_below = self._title_at(at)
        self._no_title_before = end
        if has_record_below:
            return self._in_moves and (is_set_apart or may_be_footer(text[at:end]))
        is_last = self._text.reaches_end and not text[end:].strip(MARGIN + "\n")
        return is_stray and is_last and may_be_footer(text[at:end])

    def _end_of_title_below_tags(self, at: int) -> int | None:
        """The end of a title that begins here, after some tags and a blank line; None if there is no such title.

        This happens when rule tags are pasted above a game that has a title.
        """
        if self._in_moves or self.record.fault or self.record.left_out or not self._tag_index:
            return None
        if not _AFTER_A_BLANK_LINE.search(self._normalised, max(0, at - LOOKAHEAD_MARGIN), at):
            return None
        end, has_record_below = self._title_at(at)
        return end if has_record_below else None

    def _title_at(self, at: int) -> tuple[int, bool]:
        """The end of any prose that begins at `at`, and whether there is prose with a record directly below it."""
        end = end_of_title(self._text, at)
        if end > self._text.safe_end:
            raise NeedMoreText
        return end, end > at and begins_record(self._normalised, end)

    def _split_at_repeated_tag(self, tag: Span) -> int | None:
        """If `tag` repeats an earlier one, returns the offset at which this record ends.

        The next record then begins at the last blank line between the two tags. If there is no blank line between
        them, the repeat is a fault.
        """
        record = self.record
        if record.fault:
            return None
        name, _, _ = split_tag(self._text.typed[tag.start : tag.end])
        if name not in self._tag_index:
            self._tag_index[name] = len(record.spans)
            return None
        following = tag
        for index in reversed(range(self._tag_index[name], len(record.spans))):
            if blank := _BLANK_LINE.search(self._normalised, record.spans[index].end, following.start):
                del record.spans[index + 1 :]
                return len(self._normalised[: blank.start()].rstrip(" "))
            following = record.spans[index]
        record.fault = Fault("duplicate-tag", tag.start, tag.end - tag.start, tag=excerpt(name))
        return None

    def _add_token(self, span: Span) -> None:
        """Add a token to the record, or set the record's fault if the token is malformed."""
        record, (kind, at, end) = self.record, span
        normalised = self._normalised[at:end]
        record.is_quoted = self._has_seen_quote
        self._in_moves = self._in_moves or self._counts_as_moves(span, normalised)
        if kind in TAG_LIKE:
            self._last_tag_end = end
        if record.fault or kind == "FENCE":
            return
        if kind in MISTAKES:
            record.fault = mistake_fault(kind, self._text.typed[at:end], normalised, at)
        elif kind in ("NUMBER", "RESULT"):
            record.fault = limits.long_number_fault(normalised, at)
        if not record.fault:
            record.spans.append(span)

    def _counts_as_moves(self, span: Span, normalised: str) -> bool:
        """Whether a token shows that the tags are over and the moves have begun.

        Unreadable text counts too, unless it is on a tag's line. An unclosed tag or comment counts if it has
        swallowed an apsara's name.
        """
        if span.type in ("OPEN_TAG", "BAD_TAG"):
            return bool(APSARA.search(normalised.partition("\n")[2]))
        if span.type == "OPEN_COMMENT":
            return bool(APSARA.search(normalised))
        if span.type == "STRAY" and self._last_tag_end is not None:
            return self._normalised.find("\n", self._last_tag_end, span.start) >= 0
        return span.type not in ("TAG", "COMMENT", "FENCE")
