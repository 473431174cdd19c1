"""A review in a story: one that was written into the file, or one that was just made."""

from __future__ import annotations

import notation
from apsaras_core import Color
from apsaras_core._words import phrase

from ..i18n import as_is, comment_words, in_both, said
from ..schema import Judgement, Replay
from .node_ids import place_of

_MISTAKES = ("?", "??", "?!")
_HEADINGS = [said(phrase("review.better")), said(phrase("review.safer"))]


def mark_mistakes(told: Replay, record: notation.Record) -> None:
    """Those that an author has marked, with the first variation as the better line, and those of a review."""
    notes = {note.index: note for note in notation.review_notes(record)}
    for index, ply in enumerate(record.line.plies):
        note, place = notes.get(index), place_of([index])
        is_mistake = ply.mark in _MISTAKES or bool(note)
        if is_mistake:
            told["mistakes"].append(place)
        if not (node := told["nodes"].get(place)):
            continue
        if ply.variations and is_mistake:
            node["better"] = place_of((index, (note and note.variation) or 0, 0))
        if note:
            node["judgement"] = Judgement(reason=as_is(note.text), proved=note.proved)
            node["comments"] = comment_words(ply.comments[: note.comment] + ply.comments[note.comment + 1 :])
        if better := told["nodes"].get(node.get("better", "")):
            better["commentsBefore"] = [
                next((both for both in _HEADINGS if words["en"] in both.values()), words)
                for words in better.get("commentsBefore", [])
            ]


def add_review(told: Replay, reviewed: notation.ReviewedRecord) -> None:
    """To the story of `reviewed.record`: the chances, and the reasons in both languages."""
    told["isReviewed"] = True
    for turn in reviewed.review.turns:
        if not (node := told["nodes"].get(str(turn.ply))):
            continue
        if (chance := turn.chance_after) is not None:
            node["chance"] = round(chance if turn.mover is Color.RED else 1 - chance, 3)
        if finding := turn.finding:
            node["judgement"] = Judgement(reason=in_both(finding.text), proved=finding.proved)
            node.pop("better", None)
            for number, line in enumerate(reviewed.record.line.plies[turn.ply - 1].variations):
                if line.moves[:1] == finding.line[:1]:
                    node["better"] = place_of((turn.ply - 1, number, 0))
        if turn.ply == told["length"]:
            node["commentsAfter"] = [*node["commentsAfter"][:-1], in_both(reviewed.summary)]
