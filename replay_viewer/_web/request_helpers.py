"""Helpers for all routes: the viewer's state, the request's language and JSON, background jobs and error responses."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import attrs
from flask import Response, abort, current_app, g, jsonify, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

import notation
from apsaras_core.messages import as_phrase

from .._data.cache import BoundedCache
from .._data.i18n import translate
from .._html.assets import STATIC_TYPES, static_files
from .._html.render import render
from .._storage.library import Library
from .._storage.match_store import MatchStore, state_folder
from .jobs import Job, JobRunner, TooManyJobs

_MAX_JSON_BYTES = 2 << 20
_MAX_TRIED_MOVES = 500


@attrs.frozen
class Viewer:
    """The state of one viewer. `library` has the user's records, and `bundled` the examples, which are always there."""

    library: Library
    bundled: Library
    matches: MatchStore = attrs.Factory(lambda: MatchStore(state_folder()))
    jobs: JobRunner = attrs.Factory(JobRunner)
    is_site: bool = False  # whether it runs in a visitor's browser
    # The key of a review is the record's text.
    reviews: BoundedCache[notation.ReviewedRecord] = attrs.Factory(lambda: BoundedCache(32))


def viewer() -> Viewer:
    instance: Viewer = current_app.extensions["viewer"]
    return instance


def language() -> notation.Language:
    chosen = request.cookies.get("apsaras-language", "")
    wanted = (tag[:2].lower() for tag, quality in request.accept_languages if quality)
    return next((lang for code in (chosen, *wanted) for lang in notation.LANGUAGES if lang == code), "en")


def render_page(template: str, **context: object) -> str:
    return render(template, language(), is_site=viewer().is_site, **context)


def static_file(name: str) -> Response:
    content = static_files().get(name) or abort(404)
    return Response(content, mimetype=STATIC_TYPES[Path(name).suffix])


def json_body() -> dict[str, Any]:
    """Return the request's JSON object. Abort with 400 or 413 if it is malformed or too large."""
    if (request.content_length or 0) > _MAX_JSON_BYTES:
        abort(413)
    try:
        body = request.get_json()
    except RecursionError:
        abort(400, "the request is nested too deeply")
    return body if isinstance(body, dict) else abort(400, "the request must be a JSON object")


def string_field(body: dict[str, Any], name: str) -> str:
    value = body.get(name, "")
    return value if isinstance(value, str) else abort(400, f"{name} must be a string")


def moves_field(body: dict[str, Any]) -> list[str]:
    texts = body.get("moves")
    if (
        not isinstance(texts, list)
        or len(texts) > _MAX_TRIED_MOVES
        or not all(type(each) is str for each in texts)
    ):
        abort(400, f"moves must be a list of at most {_MAX_TRIED_MOVES} strings")
    return texts


def pause_jobs() -> None:
    g.jobs_paused = ExitStack()
    g.jobs_paused.enter_context(viewer().jobs.serving_request())


def resume_jobs(_: BaseException | None = None) -> None:
    if "jobs_paused" in g:
        g.jobs_paused.close()


def job_response(key: Hashable, work: Callable[[Job], object]) -> ResponseReturnValue:
    """Run `work` as a background job, and respond with its result as JSON.

    If it has not finished yet, respond with status 202 and its progress. The page then repeats the request.
    """
    resume_jobs()
    try:
        job = viewer().jobs.poll(key, work)
    except TooManyJobs:
        abort(503, "the viewer is busy with other searches")
    return jsonify(job.future.result()) if job.future.done() else (jsonify(job.progress), 202)


def handle_value_error(error: ValueError) -> ResponseReturnValue:
    """Turn a ValueError in a private route into a 400 response, with its message in every language."""
    if not request.path.startswith("/_/"):
        raise error
    localized = translate(as_phrase(error))
    return {"error": localized["en"], "localized": localized}, 400


def handle_http_error(error: HTTPException) -> ResponseReturnValue:
    if error.response is not None:
        return error
    status = error.code or 500
    if request.path.startswith("/_/"):
        return {"error": error.description}, status
    return render_page("error.html", status=status), status
