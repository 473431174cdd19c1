"""Writing a review into a record as marks, comments and variations, which can later be recognised and removed."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

import attrs

from apsaras_core import search
from apsaras_core.messages import LANGUAGES, Language, check_language

from .._messages import phrase
from .._records.line import MARKS, Line, Ply
from .._records.record import Record
from .._write.move_text import format_move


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


@attrs.frozen
class ReviewedRecord:
    """The `record` with the review written into it, and that `review` as data."""

    record: Record
    review: search.Review

    def summary(self, lang: Language = "en") -> str:
        """The sentence on the turning point."""
        return _summary(self.record, self.review, lang)

    def turns_json(self) -> list[dict[str, Any]]:
        """Each turn as plain data, with moves in their canonical text."""
        return [self._as_json(turn) for turn in self.review.turns]

    def _as_json(self, turn: search.TurnReview) -> dict[str, Any]:
        before = self.record.states[turn.ply - 1]
        return {
            "ply": turn.ply,
            "move": format_move(turn.move, before),
            "wins_in": turn.wins_in,
            "keeps_win": turn.keeps_win,
            "safe": turn.safe,
            "could_be_safe": turn.could_be_safe,
            "worlds": turn.worlds and list(turn.worlds),
            "chance": turn.chance,
            "best": turn.best and format_move(turn.best, before),
        }


def review(
    record: Record,
    turns: int = 3,
    *,
    lang: Language = "en",
    progress: Callable[[int, int | None], object] | None = None,
    cancel: Callable[[], object] | None = None,
) -> ReviewedRecord:
    """Review the main line as `search.review` does, and add the findings, replacing any earlier review's.

    The author's notes stay. If it is cancelled, the record is left as it was. Raises as `search.review` does.
    """
    check_language(lang)
    winner = record.score.winner if record.score else None
    found = search.review(record.states, record.moves, turns, winner=winner, progress=progress, cancel=cancel)
    if not found.finished:
        return ReviewedRecord(record, found)
    plies = list(record.line.plies)
    for note in review_notes(record):
        plies[note.index] = _without_note(plies[note.index], note)
    for turn in found.turns:
        if turn.finding:
            plies[turn.ply - 1] = _with_finding(plies[turn.ply - 1], turn.finding, lang)
    after = [
        comment
        for comment in record.line.after
        if not comment.startswith(_in_every_language("review.closing"))
    ]
    if found.turns:
        after.append(phrase("review.closing").text(lang) + _summary(record, found, lang))
    return ReviewedRecord(
        Record(record.start, Line(plies, record.line.before, after), record.tags, record.result), found
    )


def review_notes(record: Record) -> tuple[ReviewNote, ...]:
    """The review notes on a record's main line, in either language. This also works on a record read from a file."""
    return tuple(note for index, ply in enumerate(record.line.plies) for note in _note_on(ply, index))


def _note_on(ply: Ply, index: int) -> Iterator[ReviewNote]:
    lines = [number for number, line in enumerate(ply.variations) if _is_unedited_review_line(line)]
    for number, comment in enumerate(ply.comments):
        for heading, (mark, proved) in _headings().items():
            if comment.startswith(heading):
                text, own_mark = comment.removeprefix(heading), mark if mark == ply.mark else ""
                yield ReviewNote(index, own_mark, proved, text, number, lines[0] if lines else None)
                return


def _is_unedited_review_line(line: Line) -> bool:
    """Whether a variation is exactly as a review wrote it. Once the author edits it, it counts as the author's."""
    return any(
        line == Line(line.moves, heading)
        for key in ("review.better", "review.safer")
        for heading in _in_every_language(key)
    )


def _heading(mark: str, proved: bool, lang: Language) -> str:
    return phrase("review.proved" if proved else "review.estimated", mark=mark and f" {mark}").text(lang)


@cache
def _headings() -> dict[str, tuple[str, bool]]:
    return {
        _heading(mark, proved, lang): (mark, proved)
        for mark in MARKS
        for proved in (True, False)
        for lang in LANGUAGES
    }


def _in_every_language(key: str) -> tuple[str, ...]:
    return tuple(phrase(key).text(lang) for lang in LANGUAGES)


def _without_note(ply: Ply, note: ReviewNote) -> Ply:
    comments = [comment for number, comment in enumerate(ply.comments) if number != note.comment]
    variations = [line for number, line in enumerate(ply.variations) if number != note.variation]
    return Ply(ply.move, "" if note.mark else ply.mark, comments, variations)


def _with_finding(ply: Ply, finding: search.Finding, lang: Language) -> Ply:
    mark = "" if ply.mark else finding.mark
    comment = _heading(mark, finding.proved, lang) + finding.text(lang)
    is_new = finding.line and all(line.moves[0] != finding.line[0] for line in ply.variations)
    heading = phrase("review.safer" if finding.mark == "!?" else "review.better").text(lang)
    better = [Line(finding.line, heading)] if is_new else []
    return Ply(ply.move, ply.mark or mark, (*ply.comments, comment), (*ply.variations, *better))


def _summary(record: Record, found: search.Review, lang: Language) -> str:
    if not found.finished:
        return phrase("review.stopped").text(lang)
    turn = found.turning_point
    if turn is None or turn.finding is None:
        return phrase("review.even" if any(each.best for each in found.turns) else "review.unknown").text(
            lang
        )
    before = record.states[turn.ply - 1]
    move, better = (format_move(each, before, words=lang) for each in (turn.move, turn.finding.line[0]))
    number = (turn.ply + 1) // 2
    return phrase("review.turning-point", color=turn.mover, number=number, move=move, better=better).text(
        lang
    )
