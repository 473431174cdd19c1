"""The editors' pages, and under /_/ one private route for each, which applies an action to a draft."""

from __future__ import annotations

from functools import partial

from flask import Blueprint, abort, jsonify
from flask.typing import ResponseReturnValue

import notation
from apsaras_core.messages import as_phrase

from .._data.editors import compose, log, log_settings, play, play_game
from .._data.editors.controls import Action, record_of, setting
from .._data.i18n import translate
from .._data.messages import phrase
from .._data.record.solution import Cancel
from .._data.schema import EditorPage, Setting
from .._storage.editor_sources import match_effect_rules, parse_sources, rule_sets_in
from .request_helpers import job_response, json_body, render_page, string_field, viewer

routes = Blueprint("editor", __name__)

_SHOW = {"do": "show"}


def _page(kind: str, form: list[Setting]) -> str:
    files = {tags: as_phrase(name) for tags, name in rule_sets_in(viewer().library).items()}
    options = {"": phrase("set.standard"), match_effect_rules(): phrase("set.match-effect"), **files}
    rules = setting("rules", phrase("set.rules"), None, options.items(), size="wide")
    return render_page("editor.html", kind=kind, data={"kind": kind, "form": [*form, rules]})


def _draft_and_action() -> tuple[str, Action]:
    body = json_body()
    action = body.get("action")
    if (
        not isinstance(action, dict)
        or "do" not in action
        or not all(type(each) is str for each in action.values())
    ):
        abort(400, "action must be an object of strings, with the key 'do'")
    return string_field(body, "draft"), action


def _sources(action: Action) -> list[notation.Entry]:
    return parse_sources(action.get("rules", ""), action.get("pasted", ""))


@routes.get("/play")
def _play_page() -> str:
    return _page("play", play_game.start_form())


@routes.get("/log")
def _log_page() -> str:
    return _page("log", log_settings.start_form())


@routes.get("/compose")
def _compose_page() -> str:
    return _page("compose", [])


@routes.post("/_/play")
def _play() -> ResponseReturnValue:
    (token, action), matches = _draft_and_action(), viewer().matches
    if action["do"] == "begin":
        token, draft, action = "", play_game.new_draft(action, list(map(record_of, _sources(action)))), _SHOW
    else:
        draft = matches.load(token) or abort(404)

    def apply(cancel: Cancel = None) -> EditorPage:
        try:
            page = play.apply_action(draft, action, cancel, save=partial(matches.save, previous=token))
        except play_game.DamagedDraft:
            abort(404)
        if not matches.is_on_disk(page["draft"]):
            page["warning"] = translate(
                phrase("play.not-stored", folder=notation.printable(str(matches.folder)))
            )
        return page

    if action["do"] in play.BACKGROUND_ACTIONS:
        return job_response((token, *action.items()), lambda job: apply(job.cancel))
    return jsonify(apply())


@routes.post("/_/log")
def _log() -> ResponseReturnValue:
    draft, action = _draft_and_action()
    if action["do"] == "begin":
        draft, action = log.new_draft(action, _sources(action)), _SHOW
    return jsonify(log.apply_action(draft, action))


@routes.post("/_/compose")
def _compose() -> ResponseReturnValue:
    draft, action = _draft_and_action()
    if action["do"] == "begin":
        draft, action = compose.new_draft(_sources(action)[0]), _SHOW
    if action["do"] in compose.BACKGROUND_ACTIONS:
        return job_response(
            ("compose", draft), lambda job: compose.apply_action(draft, action, job.cancel, job.report)
        )
    return jsonify(compose.apply_action(draft, action))
