"""Values as JSON: plain dicts and lists, which schema.json describes."""

from __future__ import annotations

import json
from importlib import resources
from typing import Any

from apsaras_core import (
    Apsara,
    Card,
    Color,
    Dance,
    Match,
    Move,
    Outcome,
    Pass,
    Placement,
    Position,
    Preview,
    Rules,
    Score,
    View,
)
from apsaras_core.messages import LANGUAGES, LocalizedError, as_phrase

from .move_text import check_fits, move_text
from .position_text import format_position
from .rules_text import format_rules

Json = dict[str, Any]


def json_schema() -> Json:
    """The JSON Schema of all that `to_json` gives, and of the engine protocol: this package's `schema.json`."""
    schema: Json = json.loads(resources.files("notation").joinpath("schema.json").read_bytes())
    return schema


def to_json(
    value: Position | Move | Preview | Score | Match | Rules | LocalizedError,
    position: Position | None = None,
) -> Json:
    """A value as plain dicts and lists, with its kind in `type`. A move needs the `position` before it.

    The `text` of a position or a move can be parsed back. A View's JSON holds no hidden card; a State's holds all.
    It takes an error or a warning of the library too. Raises TypeError for anything else, or a move without a position.

    >>> to_json(Score(2, 1))
    {'type': 'score', 'text': '2-1', 'red': 2, 'blue': 1, 'winner': 'red'}
    """
    match value:
        case Position():
            return _position(value)
        case Placement() | Dance() | Pass():
            if position is None:
                raise TypeError("a move's JSON needs its position: to_json(move, position)")
            if isinstance(value, Placement):
                check_fits(value, position)
            return move_json(value, position)
        case Preview():
            return _preview(value)
        case Score():
            return _score(value)
        case Match():
            return _match(value)
        case Rules():
            return _rules(value)
        case LocalizedError():
            return _error(value)
    raise TypeError(f"there is no JSON for {type(value).__name__}")


def _str_or_none(term: object) -> str | None:
    return None if term is None else str(term)


def _apsara(apsara: Apsara, position: Position) -> Json:
    candidates = position.candidates(apsara.name) if isinstance(position, View) else [apsara.card]
    return {
        "name": apsara.name,
        "color": str(apsara.color),
        "card": _str_or_none(apsara.card),
        "candidates": list(map(str, candidates)),
        "cell": list(apsara.cell),
        "die": apsara.die,
        "turned": apsara.turned,
        "face_down": apsara.face_down,
        "heard": apsara.heard,
        "effect": _str_or_none(apsara.effect),
        "lotus": apsara.lotus,
        "counts_as": apsara.counts_as,
    }


def _position(position: Position) -> Json:
    outcome = position.outcome
    return {
        "type": "position",
        "text": format_position(position),
        "rules": format_rules(position.rules),
        "mover": str(position.mover),
        "in_set_up": position.in_set_up,
        "is_over": position.is_over,
        "apsaras": [_apsara(each, position) for each in position.apsaras],
        "markers": {str(color): _str_or_none(position.marker(color)) for color in Color},
        "hands": {str(color): list(map(_str_or_none, position.hand(color))) for color in Color},
        "outcome": _score(outcome) if outcome else None,
    }


def move_json(move: Move, position: Position) -> Json:
    """A placement must be known to fit."""
    head = {"type": type(move).__name__.lower(), "text": move_text(move, position)}
    if isinstance(move, Placement):
        orientation = {"turned": move.turned, "face_down": move.face_down}
        return {
            **head,
            "apsara": position.next_name,
            "card": _str_or_none(move.card),
            "cell": list(move.cell),
            **orientation,
        }
    if isinstance(move, Dance):
        return head | {
            name: _str_or_none(getattr(move, name))
            for name in ("dancer", "step", "direction", "target", "effect")
        }
    return head


def _preview(preview: Preview) -> Json:
    return {
        "type": "preview",
        "apsara": preview.apsara,
        "cell": list(preview.cell) if preview.cell else None,
        "slides": [
            {"name": each.name, "start": list(each.start), "end": list(each.end)} for each in preview.slides
        ],
        "range": list(map(list, preview.range)),
        "targets": list(preview.targets),
        "dice": [
            {"name": each.name, "before": each.before, "after": each.after, "by_music": each.by_music}
            for each in preview.dice
        ],
        "shift": list(preview.shift),
        "complete": preview.complete,
    }


def _score(score: Score) -> Json:
    points = {"text": str(score), "red": score.red, "blue": score.blue, "winner": _str_or_none(score.winner)}
    if not isinstance(score, Outcome):
        return {"type": "score", **points}
    return {
        "type": "outcome",
        **points,
        "reason": str(score.reason),
        "red_dice": list(score.red_dice),
        "blue_dice": list(score.blue_dice),
        "columns": list(map(_str_or_none, score.columns)),
    }


def _match(match: Match) -> Json:
    return {
        "type": "match",
        "rounds": match.rounds,
        "points": {str(color): match.points(color) for color in Color},
        "rounds_won": {str(color): match.rounds_won(color) for color in Color},
        "winner": _str_or_none(match.winner),
    }


def _card(card: Card) -> Json:
    counts = {"upright": card.upright, "turned": card.turned}
    return {"name": card.name, "chinese": card.chinese, "effect": str(card.effect), **counts}


def _rules(rules: Rules) -> Json:
    return {
        "type": "rules",
        "text": format_rules(rules),
        "deck": list(map(_card, rules.deck)),
        "wheel": {str(step): list(map(str, arrows)) for step, arrows in rules.wheel.items()},
        "ranges": {str(step): sorted(map(list, cells)) for step, cells in rules.ranges.items()},
        "options": rules.options,
    }


def _error(error: LocalizedError) -> Json:
    """A NotationError's position is left out, because it may be a State that would reveal hidden cards."""
    found: Json = {
        "type": "warning" if isinstance(error, Warning) else "error",
        "code": str(getattr(error, "code", as_phrase(error).code)),
        "message": error.text(),
        "texts": {lang: error.text(lang) for lang in LANGUAGES},
        "details": error.details,
    }
    if hasattr(error, "suggestions"):
        found |= {name: getattr(error, name) for name in ("file", "record", "line", "column")}
        found["suggestions"] = list(error.suggestions)
    return found
