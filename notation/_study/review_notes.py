"""Recognising what a review wrote into a record, and removing it.

A comment is the review's only if every word is one that a review writes. Whatever a person has changed is theirs.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from itertools import product

import attrs

from apsaras_core import Color, search
from apsaras_core.messages import LANGUAGES, Language

from .._messages import phrase
from .._records.line import MARKS, Line, Ply
from .._records.record import Record

_BETTER_HEADINGS = ("review.better", "review.safer")
_WIN_HEADINGS = ("review.win",)
_SUMMARIES = (
    "review.turning-point",
    "review.turning-point.one-side",
    "review.turning-point.one-player",
    "review.even",
    "review.even.one-side",
    "review.even.one-player",
    "review.unknown",
)
_MOST_ESTIMATED_PLIES = 3  # a review's better line is longer only if it is a missed win


@attrs.frozen
class ReviewNote:
    """What a review wrote on one ply of a record's main line."""

    index: int
    """The ply's index in `record.moves`."""
    mark: str
    """The review's mark; empty if the ply's mark is the author's."""
    proved: bool
    """Whether the finding is proved, not estimated."""
    text: str
    """The reason, without the heading that identifies the comment as the review's."""
    comment: int
    """The index of that comment among the ply's comments."""
    variation: int | None
    """The index of the better line among the ply's variations; None if the review added none."""
    refutation: int | None = None
    """The index of the variation that shows the opponent's win after this move; None if the review added none."""


def review_notes(record: Record) -> tuple[ReviewNote, ...]:
    """The review notes on a record's main line, in either language. This also works on a record read from a file."""
    return tuple(note for index, ply in enumerate(record.line.plies) for note in _note_on(ply, index))


def without_review(record: Record, start: int = 0) -> Record:
    """The record without a review's marks, comments and variations, from the move at index `start` on.

    The review's closing comment goes too. The author's notes stay, and so does a review's note that they have changed.
    """
    line = record.line
    plies = [*line.plies[:start], *map(_without_note, line.plies[start:])]
    after = [comment for comment in line.after if not _summary_pattern().fullmatch(_without_spaces(comment))]
    cleaned = Line(plies, line.before, after)
    return record if cleaned == line else Record(record.start, cleaned, record.tags, record.result)


def heading_of(mark: str, proved: bool, lang: Language) -> str:
    return phrase("review.proved" if proved else "review.estimated", mark=mark and f" {mark}").text(lang)


def _without_note(ply: Ply) -> Ply:
    note = next(_note_on(ply, 0), None)
    lines = {note.variation, note.refutation} if note else {_better_line(ply), _refutation(ply)}
    return Ply(
        ply.move,
        "" if note and note.mark else ply.mark,
        [comment for number, comment in enumerate(ply.comments) if not note or number != note.comment],
        [line for number, line in enumerate(ply.variations) if number not in lines],
    )


def _note_on(ply: Ply, index: int) -> Iterator[ReviewNote]:
    for number, comment in enumerate(map(_with_plain_spaces, ply.comments)):
        for heading, (mark, proved) in _headings().items():
            text = comment.removeprefix(heading)
            if text != comment and (code := search.Finding.code_of(text)):
                better = _better_line(ply, is_missed_win=code == "missed-win")
                yield ReviewNote(
                    index, mark * (mark == ply.mark), proved, text, number, better, _refutation(ply)
                )
                return


def _better_line(ply: Ply, *, is_missed_win: bool = False) -> int | None:
    lines = _unedited_lines(ply, _BETTER_HEADINGS)
    return next(
        (at for at in lines if is_missed_win or len(ply.variations[at].plies) <= _MOST_ESTIMATED_PLIES), None
    )


def _refutation(ply: Ply) -> int | None:
    return next(_unedited_lines(ply, _WIN_HEADINGS), None)


def _unedited_lines(ply: Ply, keys: tuple[str, ...]) -> Iterator[int]:
    """The indexes of the variations that have one of these headings, and no other note."""
    for number, line in enumerate(ply.variations):
        is_bare = line == Line(line.moves, line.before)
        if is_bare and tuple(map(_with_plain_spaces, line.before)) in _line_headings(keys):
            yield number


@cache
def _line_headings(keys: tuple[str, ...]) -> set[tuple[str, ...]]:
    return {(phrase(key).text(lang),) for key in keys for lang in LANGUAGES}


@cache
def _headings() -> dict[str, tuple[str, bool]]:
    return {
        heading_of(mark, proved, lang): (mark, proved)
        for mark, proved, lang in product(MARKS, (True, False), LANGUAGES)
    }


def _with_plain_spaces(text: str) -> str:
    return " ".join(text.split())


def _without_spaces(text: str) -> str:
    return "".join(text.split())


@cache
def _summary_pattern() -> re.Pattern[str]:
    """Matches every closing comment, once its spaces are taken out."""
    facts = {"number": "NUMBER", "move": "MOVE", "better": "MOVE"}
    comments = (
        phrase("review.closing").text(lang)
        + phrase(key, color=player, opponent=color.opponent, **facts).text(lang)
        for key, color, lang in product(_SUMMARIES, Color, LANGUAGES)
        for player in (color, phrase("review.player", name="NAME", color=color))
    )
    pattern = "|".join(re.escape(_without_spaces(comment)) for comment in comments)
    pattern = pattern.replace("NUMBER", r"\d+").replace("MOVE", r"[\w:^+~=-]{1,20}")
    return re.compile(pattern.replace("NAME", ".{0,240}"))  # 40 characters, each of which may be escaped
