"""Finding where one record ends, within the limits, whether or not it is well-formed."""

from __future__ import annotations

import re

from .._text import limits
from .._text.fault import Fault
from .._text.tag_names import split_tag
from .._text.terminal import excerpt
from .buffer import MARGIN, Lookahead, NeedMoreText
from .record_text import RecordText
from .titles import begins_record, end_of_title
from .tokens import APSARA, MISTAKES, TAG_LIKE, Span, fault_of, spans

MOST_BLANK = (
    8 * limits.MOST_BYTES
)  # how far blank space is followed, to see whether a record goes on behind it

_MAY_BEGIN_A_TITLE = ("STRAY", "COMMENT", "ENDING", "BAD_TAG")
_BLANK_LINE = re.compile(r"\n *\n")
_AFTER_A_BLANK_LINE = re.compile(r"\n *\n *\Z")


class RecordSplitter:
    """Goes through the tokens of the record that `text` begins with, and notes them in `record`."""

    def __init__(self, text: Lookahead) -> None:
        self.record = RecordText()
        self._text, self._normalised = text, text.normalised
        self._tag_index: dict[str, int] = {}  # where each tag is in `record.spans`, by its name
        self._last_tag_end: int | None = None
        self._in_moves = False
        self._tokens = self._moves = self._depth = 0
        self._no_title_before = 0

    def find_end(self, start: int) -> int:
        """The offset at which the record ends, which begins at `start`. Raises NeedMoreText."""
        done, result = start, ""
        for span in spans(self._normalised, start):
            kind, at, end = span
            if end > self._text.safe_end and end <= (MOST_BLANK - 1 if kind == "END" else limits.MOST_BYTES):
                raise NeedMoreText
            if kind == "SEPARATOR":
                done = end if self._normalised[at] == "." else done  # a full stop belongs to what it follows
                continue
            if self._is_behind_record(span, result, done):
                break
            if over_limit := self._count(span):
                self.record.fault, self.record.is_over_limit = self.record.fault or over_limit, True
                return done if over_limit.code == "too-long" else at
            if kind in _MAY_BEGIN_A_TITLE and self._begins_next_title(at):
                break
            if kind == "STRAY" and (title_end := self._title_below_tags(at)):
                self.record.left_out.append(Span("TITLE", at, title_end))
                return self.find_end(title_end)
            if kind == "TAG" and (earlier_end := self._split_at_repeated_tag(span)):
                return earlier_end
            self._note(span)
            done, result = end, kind if kind in ("RESULT", "ENDING") else result
        return done

    def _is_behind_record(self, span: Span, result: str, done: int) -> bool:
        """`result` is the type of the record's result or ending, if it has one, and `done` its last token's end."""
        kind, at, _ = span
        if result and not (result == "ENDING" and kind == "RESULT"):
            return kind != "COMMENT" or "\n" in self._normalised[done:at]
        if kind == "END":
            return self._text.is_all
        return kind in TAG_LIKE and self._tag_begins_next_record(kind, at)

    def _tag_begins_next_record(self, kind: str, at: int) -> bool:
        """It does if it follows moves, or in a bad record, a blank line."""
        if kind != "BAD_TAG" and (self._in_moves or not self.record.fault):
            return self._in_moves
        above = self._normalised[max(0, at - MARGIN) : at].rstrip(" ")
        if kind == "BAD_TAG" and not above.endswith("\n"):
            return False
        return self._in_moves or (self.record.fault is not None and bool(_AFTER_A_BLANK_LINE.search(above)))

    def _count(self, span: Span) -> Fault | None:
        """Count a token against the limits. Gives the fault if it is over one."""
        kind, at, end = span
        self._tokens += 1
        self._moves += kind == "MOVE"
        self._depth += (kind == "OPEN") - (kind == "CLOSE")
        if end > limits.MOST_BYTES:
            return limits.too_long(min(at, limits.MOST_BYTES))
        if self._tokens > limits.MOST_TOKENS:
            return limits.too_many_tokens(at)
        if self._moves > limits.MOST_MOVES:
            return limits.too_many_moves(at)
        return limits.too_deep(at) if self._depth > limits.MOST_DEPTH else None

    def _begins_next_title(self, at: int) -> bool:
        """Whether the next game's title begins here, although this one has no result."""
        text = self._normalised
        if not self._in_moves or self.record.fault or self._depth or at < self._no_title_before:
            return False
        above = text[max(0, at - MARGIN) : at].rstrip(" ")
        is_set_apart = text[at] == "#" or (text[at] != "/" and _AFTER_A_BLANK_LINE.search(above))
        if not above.endswith("\n") or not is_set_apart:
            return False
        self._no_title_before, heads_a_record = self._title_at(at)
        return heads_a_record

    def _title_below_tags(self, at: int) -> int | None:
        """The end of a title that begins here, a blank line below tags: pasted rules may stand above a game's own."""
        if self._in_moves or self.record.fault or self.record.left_out or not self._tag_index:
            return None
        if not _AFTER_A_BLANK_LINE.search(self._normalised, max(0, at - MARGIN), at):
            return None
        end, heads_a_record = self._title_at(at)
        return end if heads_a_record else None

    def _title_at(self, at: int) -> tuple[int, bool]:
        """Where the prose ends that begins here, and whether there is any, with a record right below it."""
        end = end_of_title(self._text, at)
        if end > self._text.safe_end:
            raise NeedMoreText
        return end, end > at and begins_record(self._normalised, end)

    def _split_at_repeated_tag(self, tag: Span) -> int | None:
        """A tag that comes again begins a new record, at the last blank line between the two. Gives that offset.

        With no blank line between them, it is a fault.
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

    def _note(self, span: Span) -> None:
        """Keep a token of this record, or note its fault."""
        record, (kind, at, end) = self.record, span
        normalised = self._normalised[at:end]
        self._in_moves = self._in_moves or self._counts_as_moves(span, normalised)
        if kind in TAG_LIKE:
            self._last_tag_end = end
        if record.fault or kind == "FENCE":
            return
        if kind in MISTAKES:
            record.fault = fault_of(kind, self._text.typed[at:end], normalised, at)
        elif kind in ("NUMBER", "RESULT"):
            record.fault = limits.long_number(normalised, at)
        if not record.fault:
            record.spans.append(span)

    def _counts_as_moves(self, span: Span, normalised: str) -> bool:
        """For finding the next record, what stands on no tag's line counts as moves, readable or not."""
        if span.type in ("OPEN_TAG", "BAD_TAG"):
            return bool(APSARA.search(normalised.partition("\n")[2]))
        if span.type == "OPEN_COMMENT":
            return bool(APSARA.search(normalised))
        if span.type == "STRAY" and self._last_tag_end is not None:
            return self._normalised.find("\n", self._last_tag_end, span.start) >= 0
        return span.type not in ("TAG", "COMMENT", "FENCE")
