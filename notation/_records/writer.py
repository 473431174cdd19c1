"""Writing records as canonical text."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain, repeat

from apsaras_core import Rules

from .._text import limits as _limits
from .._errors import NotationError, Source
from .._text.escapes import comment_text, tag_text
from .line import Line
from .._syntax.move_reader import move_text
from .record import Record
from .._syntax.rule_tags import rule_tags


def dumps(records: Iterable[Record] | Record) -> str:
    """The canonical text of records, with a blank line between them. `loads` gives equal records back.

    Raises NotationError for a record that is over the reader's limits.
    """
    return "\n".join(map(_record_text, [records] if isinstance(records, Record) else records))


def format_rules(rules: Rules) -> str:
    """The tags that give these rules, one a line; empty for the standard rules."""
    return "".join(tag_text(name, value) + "\n" for name, value in rule_tags(rules).items())


def _move_texts(record: Record) -> Iterator[str]:
    """The text of every move, in the order written."""
    if any(ply.variations for ply in record.line.plies):
        return (move_text(visit.ply.move, visit.before) for visit in record.walk())
    # Only a placement's text depends on its position.
    return map(move_text, record.moves, chain(record._first_states(7), repeat(record.final)))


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


def _record_text(record: Record) -> str:
    line = record.line
    tags = [tag_text(name, value) + "\n" for name, value in record.tags.items()]
    words = [
        *_comment_words(line.before, "\n"),
        *_words(line, 0, _move_texts(record), "\n"),
        "\n" + record.result,
        *_comment_words(line.after),
    ]
    text = "".join(tags + words).removeprefix("\n")
    if len(tags) + len(words) > _limits.MOST_TOKENS:
        raise Source("").place(NotationError, _limits.too_many_tokens())
    if _limits.is_too_long(text):
        raise Source("").place(NotationError, _limits.too_long())
    return text + "\n"
