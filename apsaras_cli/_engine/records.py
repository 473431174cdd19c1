"""Requests that read and write records."""

from __future__ import annotations

import attrs

import notation
from notation import to_json

from .._json_lines import Json
from .display import error_json, goal_json
from .request import Request, blamed_on, read_entries


def _ply_json(visit: notation.Visit, lang: notation.Language) -> Json:
    return {
        "text": notation.format_move(visit.ply.move, visit.before),
        "said": notation.describe(visit.ply.move, visit.before, lang),
        "mark": visit.ply.mark,
        "comments": visit.ply.comments,
        "position": notation.format_position(visit.after),
    }


def _record_json(entry: notation.Entry, record: notation.Record, lang: notation.Language) -> Json:
    return {
        "text": notation.dumps(record),
        "tags": record.tags,
        "position": to_json(record.start),
        "moves": [_ply_json(visit, lang) for visit in record.walk() if len(visit.path) == 1],
        "goal": record.goal and goal_json(record.goal, lang),
        "score": record.score and to_json(record.score),
        "status": notation.word(record, lang),
        "standing": entry.standing and to_json(entry.standing),
    }


def read(request: Request) -> Json:
    lang = request.lang
    with blamed_on("text"):
        entries = list(read_entries(request.text("text")))
        if "as" in request:  # a warning may quote a secret
            side = request.side
            records, warnings = [(entry, record.seen_by(side)) for entry, record in entries], []
        else:
            records, warnings = entries, [each for entry, _ in entries for each in entry.warnings]
        return {
            "records": [_record_json(entry, record, lang) for entry, record in records],
            "warnings": [error_json(each, lang) for each in warnings],
        }


def write(request: Request) -> Json:
    start = request.position()
    with blamed_on("moves"):
        record = notation.Record(start, request.line(start))
    with blamed_on("tags"):
        record = attrs.evolve(record, tags=request.tags)
    with blamed_on("result"):
        record = attrs.evolve(record, result=request.text("result", ""))
    return {"text": notation.dumps(record)}
