"""Requests for words and pictures."""

from __future__ import annotations

from typing import get_args

import notation
from apsaras_core import Color, Direction, Effect, Ending, Goal, Step, search
from apsaras_core.messages import LocalizedError
from notation import explain, word

from .._json_lines import Json
from .request import Request, blamed_on, read_move

_MAX_PICTURE_SIZE = 10_000


def words(request: Request) -> Json:
    lang, stages = request.lang, get_args(notation.Stage)
    with blamed_on("moves"):
        moves = [notation.translate_move(text, lang, request.rules) for text in request.texts("moves")]
    names = (*Color.RED.apsara_names, *Color.BLUE.apsara_names)
    return {
        "terms": {term: word(term, lang) for term in (*Color, *Step, *Direction, *Effect, *Ending, *names)},
        "cards": {card.name: word(card, lang) for card in request.rules.deck},
        "themes": {theme: word(theme, lang) for theme in search.Theme},
        "prompts": {stage: explain(stage, lang) for stage in stages},
        "tips": {stage: notation.tip(stage, lang) for stage in stages},
        "steps": {step: explain(step, lang) for step in Step},
        "effects": {effect: explain(effect, lang) for effect in Effect},
        "summary": [explain(topic, lang) for topic in notation.RULE_TOPICS],
        "moves": moves,
    }


def describe(request: Request) -> Json:
    position, lang = request.position(), request.lang
    return {
        "status": word(position, lang),
        "apsaras": {each.name: word(each, lang) for each in position.apsaras},
        "diagram": notation.diagram(position, lang=lang),
    }


def picture(request: Request) -> Json:
    position, last = request.position(), None
    if "before" in request or "move" in request:
        before = request.position("before")
        last = before, request.move(before)
    with blamed_on("arrows"):
        arrows = [read_move(text, position) for text in request.texts("arrows")]
    size = request.number("size", 1, _MAX_PICTURE_SIZE)
    return {"svg": notation.svg(position, last=last, arrows=arrows, size=size, lang=request.lang)}


def goal_json(goal: Goal, lang: notation.Language) -> Json:
    return {"text": str(goal), "said": word(goal, lang), "explanation": explain(goal, lang)}


def error_json(error: LocalizedError, lang: notation.Language) -> Json:
    return notation.to_json(error) | {"message": error.text(lang)}
