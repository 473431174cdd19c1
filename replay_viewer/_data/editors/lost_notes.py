"""Finds what a change to a log would drop, and has the page name it and ask first."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

import notation
from apsaras_core import Rules
from apsaras_core.messages import Phrase

from ..messages import phrase
from ..schema import EditorPage
from .controls import Action, button, note
from .logged_moves import LoggedLine, LoggedMove, logged_line
from .match_log import MatchLog
from .round_log import RoundLog

_MAX_COMMENT_LENGTH = 40
_MAX_NAMED_NOTES = 8


class _Note(NamedTuple):
    """A comment, a mark or one move of a variation. Its `key` stays the same if the moves around it change."""

    key: tuple[str, str]
    name: Phrase


def _comments(texts: tuple[str, ...]) -> Iterator[_Note]:
    for text in filter(str.strip, texts):
        start = text[:_MAX_COMMENT_LENGTH] + "…" * (len(text) > _MAX_COMMENT_LENGTH)
        yield _Note(("comment", text), phrase("log.note.comment", text=start))


def _notes_on(move: LoggedMove, rules: Rules, *, in_variation: bool) -> Iterator[_Note]:
    def written(lang: notation.Language) -> str:
        return notation.translate_move(move.text, lang, rules)

    if in_variation:
        yield _Note(("move", move.text.partition("@")[0]), phrase("log.note.variation", move=written))
    if move.mark:
        yield _Note(("mark", move.mark), phrase("log.note.mark", mark=move.mark, move=written))
    yield from _comments(move.comments)
    for line in move.variations:
        yield from _notes_in(line, rules, in_variation=True)


def _notes_in(line: LoggedLine, rules: Rules, *, in_variation: bool = False) -> Iterator[_Note]:
    yield from _comments(line.before)
    for move in line.moves:
        yield from _notes_on(move, rules, in_variation=in_variation)
    yield from _comments(line.after)


def _own_notes(rounds: Iterable[RoundLog]) -> Iterator[_Note]:
    """Yield the notes that people wrote. A review's are left out, since it can be run again."""
    for log in rounds:
        yield from _notes_in(logged_line(notation.without_review(log.saved)), log.record.rules)
        yield from _notes_in(LoggedLine(log.waiting, (), ()), log.record.rules)


def losses_between(before: MatchLog, after: MatchLog, action: Action) -> list[Phrase]:
    """Name each note that `before` has and `after` lacks, and any waiting moves that the action has dropped."""
    changed = [(old, new) for old, new in zip_longest(before.rounds, after.rounds) if old != new]
    dropped = before.waiting_count - after.waiting_count
    losses = [phrase("log.note.waiting", count=dropped)] if dropped > 0 and action["do"] != "move" else []
    kept = Counter(each.key for each in _own_notes(new for _, new in changed if new))
    for each in _own_notes(old for old, _ in changed if old):
        kept[each.key] -= 1
        if kept[each.key] < 0:
            losses.append(each.name)
    return losses


def ask_first(page: EditorPage, action: Action, losses: Sequence[Phrase]) -> EditorPage:
    """Turn the unchanged page into a question. One of its buttons repeats the action, with `confirmed`."""
    more = [phrase("log.note.more", count=count)] if (count := len(losses[_MAX_NAMED_NOTES:])) else []
    confirm = button("confirm")
    confirm["action"] = {**action, **page["context"], "confirmed": "yes"}
    page["notes"] = [note(phrase("log.confirm", notes=[*losses[:_MAX_NAMED_NOTES], *more]), "bad")]
    page["buttons"] = [button("show", phrase("do.cancel"), primary=True), confirm]
    page["legalMoves"], page["boardSettings"] = [], []
    return page


def review_size(book: MatchLog) -> int:
    """Count the review's comments in all rounds."""
    return sum(
        len(notation.review_notes(each))
        + len(each.line.after)
        - len(notation.without_review(each).line.after)
        for each in (log.record for log in book.rounds)
    )


def has_review_from(log: RoundLog, index: int) -> bool:
    return notation.without_review(log.record, index).line != log.record.line
