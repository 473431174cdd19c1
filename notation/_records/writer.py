"""Writing records as canonical text."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, repeat

from apsaras_core.messages import Language, check_language

from .._errors import error_of
from .._text import limits
from .._text.escapes import comment_text, tag_text
from .._write.move_text import move_text
from .._write.sentences import word
from .line import Line
from .record import Record


def dumps(records: Iterable[Record] | Record, *, words: Language = "en") -> str:
    """The canonical text of records, with a blank line between them. `loads` gives equal records back.

    With `words="zh"`, moves and early endings are in Chinese words. Raises NotationError for a record that is
    over the reader's limits.
    """
    pieces: list[str] = []
    writer = Writer(pieces.append, words=words)
    for record in [records] if isinstance(records, Record) else records:
        writer.add(record)
    return "".join(pieces)


class Writer:
    """Passes the same text as `dumps` to `write`, one record at a time."""

    def __init__(self, write: Callable[[str], object], *, words: Language = "en") -> None:
        check_language(words)
        self._write, self._words = write, words
        self._separator = ""

    def add(self, record: Record) -> None:
        """Raises NotationError, and writes nothing, for a record that is over the reader's limits."""
        text = _record_text(record, self._words)
        # A record of only rule tags gets its final `*` only if another record follows. At the end of a file it has
        # none, so that the rules apply to a game that is pasted below them.
        end = "*\n" if record.has_only_rules and not record.line.after else ""
        self._write(self._separator + text.removesuffix(end).rstrip("\n") + "\n")
        self._separator = end + "\n"


def _move_texts(record: Record, words: Language) -> Iterator[str]:
    """The text of every move, in the order written."""
    if any(ply.variations for ply in record.line.plies):
        return (move_text(visit.ply.move, visit.before, words) for visit in record.walk())
    # Only a placement's text depends on its position.
    set_up = record._states_up_to(7)  # noqa: SLF001 (this package's own)
    return map(move_text, record.moves, chain(set_up, repeat(record.final)), repeat(words))


def _line_pieces(line: Line, first_ply: int, texts: Iterator[str], before_number: str) -> list[str]:
    """A line's text in pieces, each with its own leading space. `first_ply` is the index of its first move."""
    pieces = []
    for number, ply in enumerate(line.plies, start=first_ply):
        if number % 2 == 0:
            pieces.append(f"{before_number}{number // 2 + 1}.")
        elif number == first_ply:
            pieces.append(f" {number // 2 + 1}...")
        pieces.append(" " + next(texts))
        if ply.mark:
            pieces.append(ply.mark)
        if ply.comments:
            pieces += _comment_pieces(ply.comments)
        for variation in ply.variations:
            head, *rest = *_comment_pieces(variation.before), *_line_pieces(variation, number, texts, " ")
            pieces += [" (", head[1:], *rest, ")", *_comment_pieces(variation.after)]
    return pieces


def _comment_pieces(comments: tuple[str, ...], gap: str = " ") -> list[str]:
    return [gap + comment_text(comment) for comment in comments]


def _record_text(record: Record, language: Language) -> str:
    line = record.line
    tags = [tag_text(name, value) + "\n" for name, value in record.tags.items()]
    pieces = [
        *_comment_pieces(line.before, "\n"),
        *_line_pieces(line, 0, _move_texts(record, language), "\n"),
        *(
            ["\n" + word(record.termination, "zh" if language == "zh" else "en"), f" {record.result}"]
            if record.termination
            else ["\n" + record.result]
        ),
        *_comment_pieces(line.after),
    ]
    text = "".join(tags + pieces).removeprefix("\n")
    if len(tags) + len(pieces) > limits.MAX_TOKENS:
        raise error_of(limits.too_many_tokens())
    if limits.is_too_long(text):
        raise error_of(limits.too_long())
    return text + "\n"
