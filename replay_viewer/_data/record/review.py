"""Adds a review to a replay, either from the record's annotations or from a review that has just been run."""

from __future__ import annotations

import attrs

import notation
from apsaras_core import Color

from ..i18n import localize, localized_comments, localized_tag, translate, untranslated
from ..messages import phrase
from ..schema import Judgement, Localized, Replay, ReviewResult
from .node_ids import node_id_of

TURNING_POINT = "turning-point"  # in a URL, this stands for the node that a review should open at

_MISTAKES = ("?", "??", "?!")


def mark_mistakes(replay: Replay, record: notation.Record) -> None:
    """Mark the mistakes that the record's author or an earlier review has annotated.

    For an author's mark, the move's first variation counts as the better line.
    """
    notes = {note.index: note for note in notation.review_notes(record)}
    for index, ply in enumerate(record.line.plies):
        note, node_id = notes.get(index), node_id_of([index])
        is_mistake = ply.mark in _MISTAKES or bool(note)
        if is_mistake:
            replay["mistakes"].append(node_id)
        if not (node := replay["nodes"].get(node_id)):
            continue
        others = [number for number, line in enumerate(ply.variations) if line.moves[0] != ply.move]
        if others and is_mistake:
            node["better"] = node_id_of((index, (note and note.variation) or others[0], 0))
        if note and note.refutation is not None:
            node["refutation"] = node_id_of((index, note.refutation, 1))
            if win := replay["nodes"].get(node_id_of((index, note.refutation, 0))):
                win["commentsBefore"] = [translate(phrase("review.win-line"))]
        if note:
            node["judgement"] = Judgement(reason=untranslated(note.text), proved=note.proved)
            node["comments"] = localized_comments(
                ply.comments[: note.comment] + ply.comments[note.comment + 1 :]
            )
        if note and note.variation is not None and (better := replay["nodes"].get(node["better"])):
            heading = phrase("review.safer-line" if ply.mark == "!?" else "review.better-line")
            better["commentsBefore"] = [translate(heading)]


def _summary(reviewed: notation.ReviewedRecord) -> Localized:
    """Return the review's summary, with a bot's name as the rest of the page has it."""
    record = reviewed.record
    names = {tag: name for tag in ("Red", "Blue") if (name := localized_tag(record.tags, tag))}

    def summary(lang: notation.Language) -> str:
        named = attrs.evolve(record, tags={**record.tags, **{tag: name[lang] for tag, name in names.items()}})
        return attrs.evolve(reviewed, record=named).summary(lang)

    return localize(summary)


def add_review(replay: Replay, reviewed: notation.ReviewedRecord) -> None:
    """Add the winning chances, and the reasons in every language, to the replay of `reviewed.record`."""
    point, summary = reviewed.review.turning_point, _summary(reviewed)
    replay["review"] = ReviewResult(summary=summary, turningPoint=str(point.ply) if point else None)
    for turn in reviewed.review.turns:
        if not (node := replay["nodes"].get(str(turn.ply))):
            continue
        if (chance := turn.chance_after) is not None:
            node["chance"] = round(chance if turn.mover is Color.RED else 1 - chance, 3)
        if finding := turn.finding:
            node["judgement"] = Judgement(reason=localize(finding.text), proved=finding.proved)
            node.pop("better", None)
            for number, line in enumerate(reviewed.record.line.plies[turn.ply - 1].variations):
                if line.moves[:1] == finding.line[:1]:
                    node["better"] = node_id_of((turn.ply - 1, number, 0))
        if turn.ply == replay["length"]:
            node["commentsAfter"] = [*node["commentsAfter"][:-1], summary]


def node_to_open(node_id: str, record: notation.Record, reviewed: notation.ReviewedRecord | None) -> str:
    """Return `node_id`, or for TURNING_POINT that move. Without a turning point it is the last move."""
    if node_id != TURNING_POINT:
        return node_id
    point = reviewed and reviewed.review.turning_point
    return str(point.ply if point else len(record.moves))
