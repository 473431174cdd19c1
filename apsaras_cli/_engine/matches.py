"""Requests that play a match. Each carries the match so far as the text of its records, and gets the next."""

from __future__ import annotations

import notation
from apsaras_core import Color
from notation import MatchRecord, to_json

from .._json_lines import Json
from .._messages import phrase
from .request import FieldError, Request, blamed_on, read_entries
from .rounds import move_report


def _read(request: Request, seed: int | str | None = None) -> MatchRecord:
    with blamed_on("match"):
        return MatchRecord((record for _, record in read_entries(request.text("match"))), seed=seed)


def _answer(match: MatchRecord, request: Request) -> Json:
    return {
        "match": notation.dumps(match.records),
        "position": to_json(match.state),
        "score": match.score and to_json(match.score),
        "status": notation.word(match.records[-1], request.lang),
        "standing": to_json(match.standing),
        "match_status": notation.word(match, request.lang),
    }


def new(request: Request) -> Json:
    with blamed_on("tags"):
        match = MatchRecord.new(
            seed=request.seed, starter=request.starter, rules=request.rules, tags=request.tags
        )
        return _answer(match, request)


def resume(request: Request) -> Json:
    return _answer(_read(request), request)


def play(request: Request) -> Json:
    match = _read(request)
    if match.score:  # after a resignation, the position would still take moves
        raise FieldError("move", phrase("round-over", status=match.records[-1].phrase))
    move = request.move(match.state)
    with blamed_on("move"):
        return _answer(match.play(move), request) | move_report(move, match.state, request.lang)


def undo(request: Request) -> Json:
    with blamed_on("match"):
        return _answer(_read(request).undo(), request)


def resign(request: Request) -> Json:
    with blamed_on("match"):
        return _answer(_read(request).resign(request.one_of("color", list(Color))), request)


def next_round(request: Request) -> Json:
    with blamed_on("match"):
        return _answer(_read(request, request.seed).next_round(), request)
