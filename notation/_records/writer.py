"""Writing records as canonical text."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, repeat

from apsaras_core._messages import Language, check_language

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
    """Gives `write` the text of `dumps`, a record at a time."""

    def __init__(self, write: Callable[[str], object], *, words: Language = "en") -> None:
        check_language(words)
        self._write, self._words = write, words
        self._gap = ""

    def add(self, record: Record) -> None:
        """Raises NotationError, and writes nothing, for a record that is over the reader's limits."""
        text = _record_text(record, self._words)
        # A file of rules stays open at its end, so that it applies to a game that is pasted below it.
        end = "*\n" if record._is_rules_alone() and not record.line.after else ""
        self._write(self._gap + text.removesuffix(end).rstrip("\n") + "\n")
        self._gap = end + "\n"


def _move_texts(record: Record, words: Language) -> Iterator[str]:
    """The text of every move, in the order written."""
    if any(ply.variations for ply in record.line.plies):
        return (move_text(visit.ply.move, visit.before, words) for visit in record.walk())
    # Only a placement's text depends on its position.
    return map(move_text, record.moves, chain(record._first_states(7), repeat(record.final)), repeat(words))


def _words(line: Line, first: int, texts: Iterator[str], pair_break: str) -> list[str]:
    """A line from its `first` ply on, as words that bring their own leading space."""
    words = []
    for number, ply in enumerate(line.plies, start=first):
        if number % 2 == 0:
            words.append(f"{pair_break}{number // 2 + 1}.")
        elif number == first:
            words.append(f" {number // 2 + 1}...")
        words.append(" " + next(texts))
        if ply.mark:
            words.append(ply.mark)
        if ply.comments:
            words += _comment_words(ply.comments)
        for variation in ply.variations:
            head, *rest = *_comment_words(variation.before), *_words(variation, number, texts, " ")
            words += [" (", head[1:], *rest, ")", *_comment_words(variation.after)]
    return words


def _comment_words(comments: tuple[str, ...], gap: str = " ") -> list[str]:
    return [gap + comment_text(comment) for comment in comments]


def _record_text(record: Record, language: Language) -> str:
    line = record.line
    tags = [tag_text(name, value) + "\n" for name, value in record.tags.items()]
    words = [
        *_comment_words(line.before, "\n"),
        *_words(line, 0, _move_texts(record, language), "\n"),
        *(
            ["\n" + word(record.termination, language), f" {record.result}"]
            if record.termination
            else ["\n" + record.result]
        ),
        *_comment_words(line.after),
    ]
    text = "".join(tags + words).removeprefix("\n")
    if len(tags) + len(words) > limits.MOST_TOKENS:
        raise error_of(limits.too_many_tokens())
    if limits.is_too_long(text):
        raise error_of(limits.too_long())
    return text + "\n"
