"""The pages that make a record, and under /_/ the one private call of each: a draft and an act, for the next."""

from __future__ import annotations

from functools import partial

from flask import Blueprint, abort, jsonify
from flask.typing import ResponseReturnValue

import notation
from apsaras_core._words import phrase, verbatim

from .._data.editors import compose, log, play
from .._data.editors.controls import Act, record_of, setting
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


def _asked() -> tuple[str, Act]:
    asked = posted()
    act = asked.get("act")
    if not isinstance(act, dict) or "do" not in act or not all(type(each) is str for each in act.values()):
        abort(400, "an act is an object of texts, with one for what to do")
    return text_in(asked, "draft"), act


def _sources(act: Act) -> list[notation.Entry]:
    return sources_in(act.get("rules", ""), act.get("pasted", ""))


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
    (token, act), games = _asked(), viewer().games
    if act["do"] == "begin":
        return jsonify(play.answered(play.begun(act, record_of(_sources(act)[-1])), _SHOW, keep=games.keep))
    answer = partial(
        play.answered, games.find(token) or abort(404), act, keep=partial(games.keep, after=token)
    )
    if act["do"] in play.SEARCHES:
        return thought((token, act["do"]), lambda search: answer(search.cancel))
    return jsonify(answer())


@routes.post("/_/log")
def _log() -> ResponseReturnValue:
    draft, act = _asked()
    if act["do"] == "begin":
        draft, act = log.begun(act, list(map(record_of, _sources(act)))), _SHOW
    return jsonify(log.answered(draft, act))


@routes.post("/_/compose")
def _compose() -> ResponseReturnValue:
    draft, act = _asked()
    if act["do"] == "begin":
        draft, act = compose.begun(_sources(act)[0]), _SHOW
    if act["do"] in compose.SEARCHES:
        return thought(
            ("compose", draft), lambda search: compose.answered(draft, act, search.cancel, search.report)
        )
    return jsonify(compose.answered(draft, act))
