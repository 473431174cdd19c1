"""Writing a review into a record as marks, comments and variations."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import attrs

from apsaras_core import Color, search
from apsaras_core.messages import Language, check_language

from .._messages import phrase
from .._records.line import Line, Ply
from .._records.record import Record
from .._text.terminal import excerpt
from .._write.move_text import format_move
from .review_notes import heading_of, without_review


@attrs.frozen
class ReviewedRecord:
    """The `record` with the review written into it, and that `review` as data."""

    record: Record
    review: search.Review
    color: Color | None = None
    """The only player whose turns were judged; None for both."""

    def summary(self, lang: Language = "en") -> str:
        """The sentence on the turning point, with the player's name if the record has it."""
        return _summary(self.record, self.review, self.color, lang)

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
    color: Color | None = None,
    progress: Callable[[int, int | None], object] | None = None,
    cancel: Callable[[], object] | None = None,
) -> ReviewedRecord:
    """Review the main line as `search.review` does, and add the findings, replacing any earlier review's.

    With `color`, only that player's moves are judged. The author's notes stay. If it is cancelled, the record is left
    as it was. Raises as `search.review` does.
    """
    check_language(lang)
    winner = record.score.winner if record.score else None
    found = search.review(
        record.states, record.moves, turns, winner=winner, color=color, progress=progress, cancel=cancel
    )
    if not found.finished:
        return ReviewedRecord(record, found, color)
    line = without_review(record).line
    plies, after = list(line.plies), list(line.after)
    for turn in found.turns:
        if turn.finding:
            plies[turn.ply - 1] = _with_finding(plies[turn.ply - 1], turn.finding, lang)
    if found.turns:
        after.append(phrase("review.closing").text(lang) + _summary(record, found, color, lang))
    return ReviewedRecord(
        Record(record.start, Line(plies, line.before, after), record.tags, record.result), found, color
    )


def _with_finding(ply: Ply, finding: search.Finding, lang: Language) -> Ply:
    mark = "" if ply.mark else finding.mark
    comment = heading_of(mark, finding.proved, lang) + finding.text(lang)
    is_new = finding.line and all(line.moves[0] != finding.line[0] for line in ply.variations)
    heading = phrase("review.safer" if finding.mark == "!?" else "review.better").text(lang)
    better = [Line(finding.line, heading)] if is_new else []
    win = [Line(finding.refutation, phrase("review.win").text(lang))] if finding.refutation else []
    return Ply(ply.move, ply.mark or mark, (*ply.comments, comment), (*ply.variations, *better, *win))


def _player(record: Record, color: Color) -> object:
    name = record.tags.get(color.title(), "").strip()
    return phrase("review.player", name=excerpt(name), color=color) if name else color


def _summary(record: Record, found: search.Review, only: Color | None, lang: Language) -> str:
    if not found.finished:
        return phrase("review.stopped").text(lang)
    scope = ".one-player" if only else ".one-side" if _is_one_sided(found) else ""
    turn = found.turning_point
    color = turn.mover if turn else next((each.mover for each in found.turns if each.best), None)
    if not color:
        return phrase("review.unknown" if found.turns else "review.no-turns").text(lang)
    sides = {"color": _player(record, color), "opponent": color.opponent}
    if turn is None or turn.finding is None:
        return phrase(f"review.even{scope}", **sides).text(lang)
    before = record.states[turn.ply - 1]
    move, better = (format_move(each, before, words=lang) for each in (turn.move, turn.finding.line[0]))
    number = (turn.ply + 1) // 2
    return phrase(f"review.turning-point{scope}", number=number, move=move, better=better, **sides).text(lang)


def _is_one_sided(found: search.Review) -> bool:
    return len({turn.mover for turn in found.turns if turn.best}) < len({turn.mover for turn in found.turns})
