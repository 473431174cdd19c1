"""The splitter's result for one record."""

from __future__ import annotations

from functools import cached_property

import attrs
from lark import ParseTree

from .._text.fault import Fault, Source
from .._text.normalising import normalise
from .._text.quoting import mask_quotes
from .tokens import Span


@attrs.define
class RecordText:
    """One record's text, with what the splitter found in it. All offsets count from the start of `source.text`."""

    source: Source = attrs.Factory(lambda: Source(""))
    spans: list[Span] = attrs.Factory(list)
    """The tokens that are to be parsed: those before the fault, without separators and code fences."""
    left_out: list[Span] = attrs.Factory(list)
    """Parts of the text that are hidden from the parser, such as a title."""
    fault: Fault | None = None
    """The first malformed token, or the limit that the text exceeds."""
    tree: ParseTree | None = None
    """Lark's tree, if the text had to be parsed to find its end."""
    is_over_limit: bool = False
    is_quoted: bool = False
    """Whether its lines begin with `>`."""
    title: str = ""
    """The prose above it. If the record is empty, this is the prose at the end of the file."""
    warnings: list[Fault] = attrs.Factory(list)

    @property
    def is_empty(self) -> bool:
        """Whether it holds nothing but comments, if anything. That happens only at the end of a file."""
        return not self.fault and all(span.type == "COMMENT" for span in self.spans)

    @cached_property
    def content(self) -> str:
        """The text to take comments and values from. It has the same offsets as the source."""
        return mask_quotes(self.source.text) if self.is_quoted else self.source.text

    def typed(self, span: Span) -> str:
        return self.content[span.start : span.end]

    def normalised(self) -> str:
        """The text for the parser, up to the last span. `left_out` is replaced by spaces, which keeps the offsets."""
        text, pieces, end = normalise(self.source.text), [], 0
        for span in sorted(self.left_out, key=lambda span: span.start):
            pieces += [text[end : span.start], " " * (span.end - span.start)]
            end = span.end
        return "".join([*pieces, text[end:]])[: self.spans[-1].end if self.spans else 0]
