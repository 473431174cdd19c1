"""Finding where one record ends, within the limits, and gathering its tokens on the way."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from lark import Token

from .._text import limits as _limits
from .._errors import Fault, Source
from .._grammar import Written, start_of
from .lexemes import APSARA, BAD, TAG_LIKE, lexeme, mistake, split_tag
from .._text.terminal import excerpt
from .._text.window import MARGIN, TooNarrow, Window

_BLANK_LINE = re.compile(r"\n *\n")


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


class Cutter:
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
        for count, found in enumerate(lexeme().finditer(folded, start)):
            kind = found.lastgroup or ""
            at, end = found.span(kind)
            if after_result and ("\n" in folded[done:at] or (kind != "COMMENT" and at < window.edge)):
                break
            if end > edge and self._is_past_edge(kind, at, end):
                break
            if kind == "END" or (kind in TAG_LIKE and self._ends_record(kind, at)):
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
            raise TooNarrow
        if (kind == "END" and window.ended) or (kind in TAG_LIKE and self._in_moves):
            return False
        self._refuse(_limits.too_long(min(at - self._base, _limits.MOST_BYTES)), at)
        return True

    def _refuse(self, fault: Fault, at: int) -> int:
        self.frame.fault, self.frame.over_limit = self.frame.fault or fault, True
        return at

    def _ends_record(self, kind: str, at: int) -> bool:
        """A tag ends a record if it follows moves, or in a bad record, a blank line."""
        if kind != "BAD_TAG" and (self._in_moves or not self.frame.fault):
            return self._in_moves
        above = self._window.folded[max(self._base, at - MARGIN) : at].rstrip(" ")
        if kind == "BAD_TAG" and not above.endswith("\n"):
            return False
        after_blank = above.endswith("\n") and above[:-1].rstrip(" ").endswith("\n")
        return self._in_moves or (self.frame.fault is not None and after_blank)

    def _note(self, kind: str, at: int, end: int) -> int | None:
        """Deal with a token that is no move or move number. Returns an offset if the record ends there."""
        frame, base = self.frame, self._base
        typed, folded = self._window.text[at:end], self._window.folded[at:end]
        fault = None
        if kind in TAG_LIKE:
            self._tag_end = end
        if kind == "TAG" and not frame.fault:
            return self._note_tag(split_tag(typed)[0], at, end)
        if kind in BAD:
            fault = frame.fault or mistake(kind, typed, folded, at - base)
            # For finding the next record, what stands on no tag's line counts as moves, readable or not.
            if kind in TAG_LIKE:
                self._in_moves = bool(self._in_moves or APSARA.search(folded.partition("\n")[2]))
            elif kind == "STRAY" and self._tag_end is not None:
                self._in_moves = self._in_moves or self._window.folded.find("\n", self._tag_end, at) >= 0
            else:
                self._in_moves = self._in_moves or kind == "STRAY" or bool(APSARA.search(folded))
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
