"""The pages that make a record, and under /_/ the one private call of each: a draft and an act, for the next."""

from __future__ import annotations

from functools import partial

from flask import Blueprint, abort, jsonify
from flask.typing import ResponseReturnValue

import notation
from apsaras_core._words import phrase, verbatim

from .._data.editors import compose, log, play
from .._data.editors.controls import Action, record_of, setting
from .._data.schema import Setting
from .._html.render import render
from .._storage.editor_sources import rules_on, sources_in
from .request_helpers import language, posted, text_in, thought, viewer

routes = Blueprint("editor", __name__)

_SHOW = {"do": "show"}


def _page(kind: str, form: list[Setting]) -> str:
    files = [(tags, verbatim(name)) for tags, name in rules_on(viewer().library).items()]
    rules = setting("rules", phrase("set.rules"), None, [(None, phrase("set.standard")), *files])
    return render("editor.html", language(), kind=kind, data={"kind": kind, "form": [*form, rules]})


def _asked() -> tuple[str, Action]:
    asked = posted()
    action = asked.get("action")
    if (
        not isinstance(action, dict)
        or "do" not in action
        or not all(type(each) is str for each in action.values())
    ):
        abort(400, "an act is an object of texts, with one for what to do")
    return text_in(asked, "draft"), action


def _sources(action: Action) -> list[notation.Entry]:
    return sources_in(action.get("rules", ""), action.get("pasted", ""))


@routes.get("/play")
def _play_page() -> str:
    return _page("play", play.form())


@routes.get("/log")
def _log_page() -> str:
    return _page("log", log.form())


@routes.get("/compose")
def _compose_page() -> str:
    return _page("compose", [])


@routes.post("/_/play")
def _play() -> ResponseReturnValue:
    (token, action), games = _asked(), viewer().games
    if action["do"] == "begin":
        return jsonify(
            play.answered(play.begun(action, record_of(_sources(action)[-1])), _SHOW, keep=games.keep)
        )
    answer = partial(
        play.answered, games.find(token) or abort(404), action, keep=partial(games.keep, after=token)
    )
    if action["do"] in play.SEARCHES:
        return thought((token, action["do"]), lambda search: answer(search.cancel))
    return jsonify(answer())


@routes.post("/_/log")
def _log() -> ResponseReturnValue:
    draft, action = _asked()
    if action["do"] == "begin":
        draft, action = log.begun(action, list(map(record_of, _sources(action)))), _SHOW
    return jsonify(log.answered(draft, action))


@routes.post("/_/compose")
def _compose() -> ResponseReturnValue:
    draft, action = _asked()
    if action["do"] == "begin":
        draft, action = compose.begun(_sources(action)[0]), _SHOW
    if action["do"] in compose.SEARCHES:
        return thought(
            ("compose", draft), lambda search: compose.answered(draft, action, search.cancel, search.report)
        )
    return jsonify(compose.answered(draft, action))
