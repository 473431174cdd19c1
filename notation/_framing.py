"""Cutting a stream of text into records, and each record into the grammar's tokens."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache

from lark import Token

from . import _limits
from ._errors import Fault, Source
from ._folding import SPACES
from ._grammar import MOVE_FORM, Written, pattern, start_of
from ._line import SURROGATE
from ._tags import KNOWN_TAGS, TAG_NAME, tag_name
from ._terminal import excerpt
from ._window import MARGIN, Window

_GOOD = ("MOVE", "RESULT", "NUMBER", "TAG", "COMMENT", "MARK", "OPEN", "CLOSE")
_BAD = ("OPEN_COMMENT", "OPEN_TAG", "BAD_TAG", "STRAY")
_TAG_LIKE = ("TAG", "OPEN_TAG", "BAD_TAG")

_MOST_TITLE_LINES = 1000

_BLANK_LINE = re.compile(r"\n *\n")
_APSARA = re.compile(r"(?<![a-z0-9])[rb][1-4](?:[ns]?[ew]?)(?![a-z0-9])")
_QUOTE = re.compile('["＂“”„]')


@cache
def _lexeme() -> re.Pattern[str]:
    kinds = "|".join(f"(?P<{name}>{pattern(name)})" for name in (*_GOOD, *_BAD))
    return re.compile(rf"(?:{pattern('SEPARATORS')})?(?:{kinds}|(?P<END>\Z))")


@cache
def _terminal(name: str, before: str = "") -> re.Pattern[str]:
    return re.compile(f"{before}(?={pattern(name)})" if before else pattern(name))


@dataclass
class Frame:
    """One record's text. Offsets, in tokens and faults, count from the start of `source.text`."""

    source: Source = field(default_factory=lambda: Source(""))
    tokens: list[Token] = field(default_factory=list)  # up to the fault; without move numbers
    fault: Fault | None = None
    over_limit: bool = False
    warnings: list[Fault] = field(default_factory=list)
    title: str = ""
    numbered: bool = False  # whether it has a move number

    @property
    def is_empty(self) -> bool:
        """Whether it holds comments at most, which happens only at the end of a file."""
        return not self.fault and not self.numbered and all(token.type == "COMMENT" for token in self.tokens)


def _name(head: str) -> str:
    return tag_name(head[1:].strip(SPACES))


_usual_name = lru_cache(maxsize=256)(_name)


def split_tag(typed: str) -> tuple[str, int, int]:
    """Of a tag that the grammar has matched: its name, and where its value begins and ends."""
    opener = _QUOTE.search(typed)
    assert opener is not None
    head = typed[: opener.start()]
    return (_usual_name if len(head) < 40 else _name)(head), opener.end(), len(typed[:-1].rstrip(SPACES)) - 1


class _TooNarrow(Exception):
    """The window ends before the record does."""


class _Cutter:
    """Finds the end of the record that begins where the window stands."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self._base = window.at
        self.frame = Frame()
        self._names: dict[str, int] = {}  # of the tags so far, with each one's index among the tokens
        self._in_moves = False
        self._tag_end: int | None = None
        self._depth = 0

    def cut(self, start: int) -> int:
        """Fills the frame from offset `start` of the window on, and returns the offset of its end."""
        window, base, frame = self._window, self._base, self.frame
        folded, edge = window.folded, min(window.edge, base + _limits.MOST_BYTES)
        run: list[Written] = []
        done, moves, after_result = start, 0, False
        for count, found in enumerate(_lexeme().finditer(folded, start)):
            kind = found.lastgroup or ""
            at, end = found.span(kind)
            if after_result and ("\n" in folded[done:at] or (kind != "COMMENT" and at < window.edge)):
                break
            if end > edge and self._is_past_edge(kind, at, end):
                break
            if kind == "END" or (kind in _TAG_LIKE and self._ends_record(kind, at)):
                break
            if count == _limits.MOST_TOKENS:
                return self._refuse(_limits.too_many_tokens(at - base), at)

            if kind == "MOVE":
                moves += 1
                if moves > _limits.MOST_MOVES:
                    return self._refuse(_limits.too_many_moves(at - base), at)
                if not run:
                    self._in_moves = True
                    self._keep(kind, at, end, run)
                run.append((folded[at:end], at - base))
            elif kind == "NUMBER" and end - at <= 6:
                self._in_moves = frame.numbered = True
            elif (split := self._note(kind, at, end)) is not None:
                return split
            else:
                run, after_result = [], after_result or kind == "RESULT"
                self._keep(kind, at, end)
            done = end
        return done

    def _keep(self, kind: str, at: int, end: int, run: list[Written] | None = None) -> None:
        if not self.frame.fault and kind != "NUMBER":
            token = Token(kind, self._window.folded[at:end], at - self._base)
            token.value = token.value if run is None else run
            self.frame.tokens.append(token)

    def _is_past_edge(self, kind: str, at: int, end: int) -> bool:
        window = self._window
        # Blank space after a record is no part of it, but only its end shows that the record does not go on.
        most = _limits.MOST_BYTES * (8 if kind == "END" and not window.ended else 1)
        if end - self._base <= most:
            raise _TooNarrow
        if (kind == "END" and window.ended) or (kind in _TAG_LIKE and self._in_moves):
            return False
        self._refuse(_limits.too_long(min(at - self._base, _limits.MOST_BYTES)), at)
        return True

    def _refuse(self, fault: Fault, at: int) -> int:
        self.frame.fault, self.frame.over_limit = self.frame.fault or fault, True
        return at

    def _ends_record(self, kind: str, at: int) -> bool:
        """A tag ends a record if it follows moves, or in a bad record, a blank line."""
        folded = self._window.folded
        above = folded[max(self._base, at - MARGIN) : at].rstrip(" ")
        if kind == "BAD_TAG" and not above.endswith("\n"):
            return False
        after_blank = above.endswith("\n") and above[:-1].rstrip(" ").endswith("\n")
        return self._in_moves or (self.frame.fault is not None and after_blank)

    def _note(self, kind: str, at: int, end: int) -> int | None:
        """Deal with a token that is no move or move number. Returns an offset if the record ends there."""
        frame, base = self.frame, self._base
        typed, folded = self._window.text[at:end], self._window.folded[at:end]
        fault = None
        if kind in _TAG_LIKE:
            self._tag_end = end
        if kind == "TAG" and not frame.fault:
            return self._note_tag(split_tag(typed)[0], at, end)
        if kind in _BAD:
            fault = frame.fault or _mistake(kind, typed, folded, at - base)
            # For finding the next record, what stands on no tag's line counts as moves, readable or not.
            if kind in _TAG_LIKE:
                self._in_moves = bool(self._in_moves or _APSARA.search(folded.partition("\n")[2]))
            elif kind == "STRAY" and self._tag_end is not None:
                self._in_moves = self._in_moves or self._window.folded.find("\n", self._tag_end, at) >= 0
            else:
                self._in_moves = self._in_moves or kind == "STRAY" or bool(_APSARA.search(folded))
        elif kind not in ("TAG", "COMMENT"):
            self._in_moves = True
            self._depth += (kind == "OPEN") - (kind == "CLOSE")
            if self._depth > _limits.MOST_DEPTH:
                return self._refuse(_limits.too_deep(at - base), at)
            fault = _limits.long_number(folded, at - base)
        frame.fault = frame.fault or fault
        return None

    def _note_tag(self, name: str, at: int, end: int) -> int | None:
        frame, base = self.frame, self._base
        tokens = frame.tokens
        if name not in self._names:
            self._names[name] = len(tokens)
            return None
        following = at
        for index in range(len(tokens) - 1, self._names[name] - 1, -1):
            token_end = base + start_of(tokens[index]) + len(tokens[index])
            if _BLANK_LINE.search(self._window.folded, token_end, following):
                del tokens[index + 1 :]
                return token_end
            following = base + start_of(tokens[index])
        message = f"the tag {excerpt(name)} comes twice; if a new record begins, put a blank line before it"
        frame.fault = Fault("duplicate-tag", message, at - base, end - at)
        return None


def _mistake(kind: str, typed: str, folded: str, at: int) -> Fault:
    if kind == "OPEN_COMMENT":
        closer = "}" if typed[0] == "{" else "｝"
        return Fault("unclosed-comment", f"this comment is never closed with {closer}", at)
    if kind == "OPEN_TAG":
        hint = "it ends with its opening quote's partner and ], and a quote inside is written \\\""
        return Fault("unclosed-tag", f"this tag is never closed: {hint}", at, len(typed))
    if "\0" in typed:
        return Fault("bad-encoding", "this is no text in UTF-8; if it is UTF-16, name the encoding", at)
    form = (
        'a tag is like [Event "Friday table"]'
        if kind == "BAD_TAG"
        else f"{MOVE_FORM}; a comment goes in {{ }}"
    )
    fault = Fault("syntax", f'cannot read "{excerpt(typed)}": {form}', at, len(typed))
    return _limits.long_number(folded, at) or fault


def _is_title(line: str) -> bool:
    """Whether a folded line at the top of a file is prose, and neither notation nor an attempt at it."""
    if (
        _APSARA.search(line)
        or _terminal("TAG_START").search(line)
        or line.startswith(("{", "｛"))
        or "\0" in line
    ):
        return False
    if line.startswith("["):
        word = TAG_NAME.search(line)
        return not (word and tag_name(word[0]) in KNOWN_TAGS) and not _QUOTE.search(line)
    kinds = [found.lastgroup for found in _lexeme().finditer(line)]
    if "OPEN_COMMENT" in kinds and "STRAY" not in kinds:
        return False
    return any(kind in _BAD for kind in kinds) or kinds.count("RESULT") > 1 or "MARK" in kinds


def _title_end(window: Window) -> int:
    end = at = window.at
    for _ in range(_MOST_TITLE_LINES):
        line_end = window.folded.find("\n", at, window.at + _limits.MOST_BYTES)
        if line_end < 0:
            if not window.ended and len(window.text) - window.at <= _limits.MOST_BYTES:
                raise _TooNarrow
            break
        line = window.folded[at:line_end].strip()
        if line and not _is_title(line[:MARGIN]):
            break
        end, at = line_end if line else end, line_end + 1
    return end


def _next_frame(window: Window, *, titled: bool) -> Frame:
    while True:
        if gap := _terminal("SEPARATORS").match(window.folded, window.at):
            window.advance(gap.end())
        try:
            title_end = _title_end(window) if titled else window.at
            cutter = _Cutter(window)
            end = cutter.cut(title_end)
            break
        except _TooNarrow:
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


def _skip_record(window: Window) -> None:
    """Pass over any amount of text, up to the next tag line that follows moves or a blank line."""
    on_tag_line = False
    while True:
        folded = window.folded

        def begins_with_tag(before: int) -> bool:
            start = window.folded.rfind("\n", 0, before) + 1
            if start == 0 and window.column > window.at + 1:
                return on_tag_line  # noqa: B023 (called only within this pass)
            return window.folded[start : start + MARGIN].lstrip(" ").startswith("[")

        for found in _terminal("TAG_START", r"\n *").finditer(folded, window.at):
            if not begins_with_tag(found.start()):
                window.advance(found.end())
                return
        on_tag_line = begins_with_tag(max(window.at, window.edge))
        window.advance(max(window.at, window.edge))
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
