"""Requests that play a round."""

from __future__ import annotations

import notation
from apsaras_core import Move, Position, new_round
from notation import to_json

from .._json_lines import Json
from .request import Request


def deal(request: Request) -> Json:
    return {"position": to_json(new_round(seed=request.seed, starter=request.starter, rules=request.rules))}


def view(request: Request) -> Json:
    return {"position": to_json(request.position().view(request.side))}


def moves(request: Request) -> Json:
    return {"moves": notation.Picker(request.position()).to_json(request.lang)}


def move_report(move: Move, before: Position, lang: notation.Language) -> Json:
    """What both players may be shown of a move."""
    return {
        "preview": to_json(before.preview(move)),
        "public": notation.format_move(move.public(), before),
        "said": notation.describe(move.public(), before, lang),
    }


def play(request: Request) -> Json:
    position = request.position()
    move = request.move(position)
    return {"position": to_json(position.play(move)), **move_report(move, position, request.lang)}


def rules(request: Request) -> Json:
    return {"rules": to_json(request.rules)}
