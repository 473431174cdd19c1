"""What all routes share: the viewer's parts, the request's language and JSON, and the way to a search."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from contextlib import ExitStack
from typing import Any

import attrs
from flask import abort, current_app, g, jsonify, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

import notation
from apsaras_core._words import why

from .._data.cache import Memory
from .._data.i18n import said
from .._html.render import render
from .._storage.library import Library
from .._storage.locator import Tracker
from .._storage.match_store import Games, state_folder
from .jobs import Busy, Search, Thinker

_MOST_JSON_BYTES = 2 << 20
_MOST_TRIED_MOVES = 500


@attrs.frozen
class Viewer:
    """`library` has the user's records, and `bundled` the examples, which are there whatever the user gave."""

    library: Library
    bundled: Library
    tracker: Tracker = attrs.Factory(Tracker)
    games: Games = attrs.Factory(lambda: Games(state_folder()))
    thinker: Thinker = attrs.Factory(Thinker)
    reviews: Memory[notation.ReviewedRecord] = attrs.Factory(lambda: Memory(32))  # by the record's text


def viewer() -> Viewer:
    own: Viewer = current_app.extensions["viewer"]
    return own


def language() -> notation.Language:
    chosen = request.cookies.get("apsaras-language", "")
    wanted = (tag[:2].lower() for tag, quality in request.accept_languages if quality)
    return next((lang for code in (chosen, *wanted) for lang in notation.LANGUAGES if lang == code), "en")


def posted() -> dict[str, Any]:
    """The request's JSON object."""
    if (request.content_length or 0) > _MOST_JSON_BYTES:
        abort(413)
    try:
        asked = request.get_json()
    except RecursionError:
        abort(400, "the request is nested too deeply")
    return asked if isinstance(asked, dict) else abort(400, "a request is a JSON object")


def text_in(asked: dict[str, Any], name: str) -> str:
    value = asked.get(name, "")
    return value if isinstance(value, str) else abort(400, f"{name} is a text")


def moves_in(asked: dict[str, Any]) -> list[str]:
    texts = asked.get("moves")
    if (
        not isinstance(texts, list)
        or len(texts) > _MOST_TRIED_MOVES
        or not all(type(each) is str for each in texts)
    ):
        abort(400, f"a line is a list of {_MOST_TRIED_MOVES} moves at most")
    return texts


def page_begins() -> None:
    g.serving = ExitStack()
    g.serving.enter_context(viewer().thinker.serving_a_page())


def page_ends(_: BaseException | None = None) -> None:
    if "serving" in g:
        g.serving.close()


def thought(question: Hashable, work: Callable[[Search], object]) -> ResponseReturnValue:
    """The answer of `work` as JSON; or, with the status 202, its progress, and the page is to ask again."""
    page_ends()
    try:
        search = viewer().thinker.ask(question, work)
    except Busy:
        abort(503, "the viewer is busy with other searches")
    return jsonify(search.answer.result()) if search.answer.done() else (jsonify(search.progress), 202)


def refused(error: ValueError) -> ResponseReturnValue:
    """The library's refusal of what a script asked for, in both languages."""
    if not request.path.startswith("/_/"):
        raise error
    return {"error": why(error).text(), "words": said(why(error))}, 400


def failed(error: HTTPException) -> ResponseReturnValue:
    if error.response is not None:
        return error
    status = error.code or 500
    if request.path.startswith("/_/"):
        return {"error": error.description}, status
    return render("error.html", language(), status=status), status
