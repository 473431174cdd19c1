"""Finding where one record ends, within the limits, and gathering its tokens on the way."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from .._text import limits
from .._text.fault import Fault, Source
from .._text.terminal import excerpt
from .buffer import MARGIN, NeedMoreText, TextBuffer
from .titles import end_of_title
from .tokens import APSARA, BAD, TAG_LIKE, lexeme, mistake, split_tag

# A move as it is written, not yet played: its normalised text and its offset.
Written = tuple[str, int]

_MAY_BEGIN_A_TITLE = ("STRAY", "COMMENT", "ENDING", "BAD_TAG")
_NEW_RECORD = re.compile(
    r"[ \n]*(?:\[|(?:1 *[.、)] *)?[rb红紅蓝藍]1 *=[^ \n@]*(?:[ \n]|\Z))"
)  # a tag, or a first card
_SAFE_COUNT = min(limits.MOST_MOVES, limits.MOST_TOKENS)
_BLANK_LINE = re.compile(r"\n *\n")
_AFTER_A_BLANK_LINE = re.compile(r"\n *\n *\Z")


@dataclass(slots=True)
class Token:
    """A terminal of the grammar, normalised, at an offset. One of the type MOVES stands for a run of `moves`."""

    type: str
    text: str
    at: int
    moves: list[Written] = field(default_factory=list)

    def typed(self, source: str) -> str:
        return source[self.at : self.at + len(self.text)]


@dataclass
class RecordText:
    """One record's text. Offsets, in tokens and faults, count from the start of `source.text`."""

    source: Source = field(default_factory=lambda: Source(""))
    tokens: list[Token] = field(default_factory=list)  # up to the fault; without move numbers
    fault: Fault | None = None
    over_limit: bool = False
    warnings: list[Fault] = field(default_factory=list)
    title: str = ""
    inner_title: tuple[int, int] | None = None  # where one stands below its first tags
    numbered: bool = False  # whether it has a move number

    @property
    def is_empty(self) -> bool:
        """Whether it holds comments at most, which happens only at the end of a file."""
        return not self.fault and not self.numbered and all(token.type == "COMMENT" for token in self.tokens)


class RecordSplitter:
    """Finds the end of the record that begins where the window stands."""

    def __init__(self, window: TextBuffer) -> None:
        self._window = window
        self._base = window.at
        self.record_text = RecordText()
        self._names: dict[str, int] = {}  # of the tags so far, with each one's index among the tokens
        self._in_moves = False
        self._tag_end: int | None = None
        self._depth = 0
        self._no_title_before = 0

    def cut(self, start: int) -> int:
        """Fills the record's text from offset `start` of the window on, and returns the offset of its end."""
        window, base, record_text = self._window, self._base, self.record_text
        normalised, edge = window.normalised, min(window.edge, base + limits.MOST_BYTES)
        run: list[Written] = []
        done, moves, count, result = start, 0, 0, ""
        for found in lexeme().finditer(normalised, start):
            kind = found.lastgroup or ""
            at, end = found.span(kind)
            count += 2 if found["NUMBERED"] else 1
            # Most tokens are one more move of a run, far from every edge and limit.
            if run and kind == "MOVE" and end <= edge and count < _SAFE_COUNT:
                run.append((normalised[at:end], at - base))
                done, moves = end, moves + 1
                continue
            is_score_of_ending = result == "ENDING" and (kind == "RESULT" or at >= window.edge)
            if (
                result
                and not is_score_of_ending
                and ("\n" in normalised[done:at] or (kind != "COMMENT" and at < window.edge))
            ):
                break
            if end > edge and self._is_past_edge(kind, at, end):
                break
            if kind == "END" or (kind in TAG_LIKE and self._ends_record(kind, at)):
                break
            if count > limits.MOST_TOKENS:
                return self._refuse(limits.too_many_tokens(at - base), at)

            if kind == "MOVE":
                moves += 1
                if moves > limits.MOST_MOVES:
                    return self._refuse(limits.too_many_moves(at - base), at)
                if not run:
                    self._in_moves = True
                    run = self._keep("MOVES", at, end).moves
                run.append((normalised[at:end], at - base))
            elif kind == "NUMBER" and end - at <= 6:
                self._in_moves = record_text.numbered = True
            elif kind == "FENCE":
                pass
            elif kind in _MAY_BEGIN_A_TITLE and self._begins_next_title(at):
                break
            elif kind == "STRAY" and (title_end := self._title_below_tags(at)):
                record_text.inner_title = at - base, title_end - base
                return self.cut(title_end)
            elif (split := self._note(kind, at, end)) is not None:
                return split
            else:
                run, result = [], kind if kind in ("RESULT", "ENDING") else result
                self._keep(kind, at, end)
            done = end
        return done

    def _keep(self, kind: str, at: int, end: int) -> Token:
        token = Token(kind, self._window.normalised[at:end], at - self._base)
        if not self.record_text.fault and kind != "NUMBER":
            self.record_text.tokens.append(token)
        return token

    def _is_past_edge(self, kind: str, at: int, end: int) -> bool:
        window = self._window
        # Blank space after a record is no part of it, but only its end shows that the record does not go on.
        most = limits.MOST_BYTES * (8 if kind == "END" and not window.ended else 1)
        if end - self._base <= most:
            raise NeedMoreText
        if (kind == "END" and window.ended) or (kind in TAG_LIKE and self._in_moves):
            return False
        self._refuse(limits.too_long(min(at - self._base, limits.MOST_BYTES)), at)
        return True

    def _refuse(self, fault: Fault, at: int) -> int:
        self.record_text.fault, self.record_text.over_limit = self.record_text.fault or fault, True
        return at

    def _begins_next_title(self, at: int) -> bool:
        """Whether the next game's title begins here, although this one has no result."""
        normalised = self._window.normalised
        if not self._in_moves or self.record_text.fault or self._depth or at < self._no_title_before:
            return False
        above = normalised[max(0, at - MARGIN) : at].rstrip(" ")
        is_set_apart = normalised[at] == "#" or (
            normalised[at] != "/" and above[:-1].rstrip(" ").endswith("\n")
        )
        if not above.endswith("\n") or not is_set_apart:
            return False
        self._no_title_before, heads_a_record = self._title_at(at)
        return heads_a_record

    def _title_below_tags(self, at: int) -> int | None:
        """The end of a title that begins here, a blank line below tags: pasted rules may stand above a game's own."""
        normalised, record_text = self._window.normalised, self.record_text
        if self._in_moves or record_text.fault or record_text.inner_title or not self._names:
            return None
        if not _AFTER_A_BLANK_LINE.search(normalised, max(0, at - MARGIN), at):
            return None
        end, heads_a_record = self._title_at(at)
        return end if heads_a_record else None

    def _title_at(self, at: int) -> tuple[int, bool]:
        """Where the prose ends that begins here, and whether there is any, with a record right below it."""
        end = end_of_title(self._window, at)
        if end > self._window.edge:
            raise NeedMoreText
        return end, end > at and bool(_NEW_RECORD.match(self._window.normalised, end))

    def _ends_record(self, kind: str, at: int) -> bool:
        """A tag ends a record if it follows moves, or in a bad record, a blank line."""
        if kind != "BAD_TAG" and (self._in_moves or not self.record_text.fault):
            return self._in_moves
        above = self._window.normalised[max(self._base, at - MARGIN) : at].rstrip(" ")
        if kind == "BAD_TAG" and not above.endswith("\n"):
            return False
        after_blank = above.endswith("\n") and above[:-1].rstrip(" ").endswith("\n")
        return self._in_moves or (self.record_text.fault is not None and after_blank)

    def _note(self, kind: str, at: int, end: int) -> int | None:
        """Deal with a token that is no move or move number. Returns an offset if the record ends there."""
        record_text, base = self.record_text, self._base
        typed, normalised = self._window.text[at:end], self._window.normalised[at:end]
        fault = None
        if kind in TAG_LIKE:
            self._tag_end = end
        if kind == "TAG" and not record_text.fault:
            return self._note_tag(split_tag(typed)[0], at, end)
        if kind in BAD:
            fault = record_text.fault or mistake(kind, typed, normalised, at - base)
            # For finding the next record, what stands on no tag's line counts as moves, readable or not.
            if kind in TAG_LIKE:
                self._in_moves = bool(self._in_moves or APSARA.search(normalised.partition("\n")[2]))
            elif kind == "STRAY" and self._tag_end is not None:
                self._in_moves = self._in_moves or self._window.normalised.find("\n", self._tag_end, at) >= 0
            else:
                self._in_moves = self._in_moves or kind == "STRAY" or bool(APSARA.search(normalised))
        elif kind not in ("TAG", "COMMENT"):
            self._in_moves = True
            self._depth += (kind == "OPEN") - (kind == "CLOSE")
            if self._depth > limits.MOST_DEPTH:
                return self._refuse(limits.too_deep(at - base), at)
            fault = limits.long_number(normalised, at - base)
        record_text.fault = record_text.fault or fault
        return None

    def _note_tag(self, name: str, at: int, end: int) -> int | None:
        record_text, base = self.record_text, self._base
        tokens = record_text.tokens
        if name not in self._names:
            self._names[name] = len(tokens)
            return None
        following = at
        for index in range(len(tokens) - 1, self._names[name] - 1, -1):
            token_end = base + tokens[index].at + len(tokens[index].text)
            if _BLANK_LINE.search(self._window.normalised, token_end, following):
                del tokens[index + 1 :]
                return token_end
            following = base + tokens[index].at
        record_text.fault = Fault("duplicate-tag", at - base, end - at, tag=excerpt(name))
        return None
