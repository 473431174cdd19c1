"""The Flask app: two pages, and under /_/ the private calls that their scripts make."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import asdict
from itertools import islice
from pathlib import Path
from typing import IO

from flask import Blueprint, Flask, Response, abort, current_app, redirect, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

import notation

from .. import _pages
from .. import _play
from .guard import guard
from .._shelf.library import Library, Row, examples, match_of
from .._scenes import Json, Painter
from .._story import EVERYTHING, EYES, match_summary, story, with_solution

PAGE_SIZE = 50
_MOST_TRIED_MOVES = 500

_routes = Blueprint("viewer", __name__)


def create_app(
    sources: Iterable[str | os.PathLike[str] | IO[bytes]] = (), *, encoding: str | None = None
) -> Flask:
    """A viewer for files, folders and open binary streams; with none, for the bundled examples."""
    given = list(sources)
    paths = [Path(source) for source in given if isinstance(source, (str, os.PathLike))]
    library = Library(paths if given else examples(), encoding)
    for source in given:
        if not isinstance(source, (str, os.PathLike)):
            library.add("-", source.read(), keep=True)
    app = Flask(__name__, static_folder=None)
    app.extensions["library"] = library
    app.register_blueprint(_routes)
    guard(app)
    return app


def _library() -> Library:
    library: Library = current_app.extensions["library"]
    return library


def _language() -> str:
    chosen = request.cookies.get("apsaras-language", "")
    wanted = (tag[:2].lower() for tag, quality in request.accept_languages if quality)
    return next((code for code in (chosen, *wanted) if code in _pages.LANGUAGES), "en")


def _row(key: str, number: int) -> Row:
    shelf = _library().shelf(key)
    return (shelf and shelf.row(number)) or abort(404)


@_routes.app_errorhandler(HTTPException)
def _failed(error: HTTPException) -> ResponseReturnValue:
    if error.response is not None:
        return error
    status = error.code or 500
    if request.path.startswith("/_/"):
        return {"error": error.description}, status
    return _pages.render("missing.html", _language(), status=status), status


@_routes.get("/")
def _list() -> ResponseReturnValue:
    library, query = _library(), request.args.get("q", "")
    page = min(max(request.args.get("page", 1, type=int), 1), 1_000_000)
    shelf = library.shelf(request.args["file"]) or abort(404) if "file" in request.args else None
    words = query.casefold().split()
    found = (
        row for row in (shelf.rows_from() if shelf else library.rows()) if not words or row.matches(words)
    )
    rows = list(islice(found, (page - 1) * PAGE_SIZE, page * PAGE_SIZE + 1))
    if len(rows) == 1 and not query and "page" not in request.args:
        return redirect(rows[0].url)
    html = _pages.render(
        "list.html",
        _language(),
        rows=rows[:PAGE_SIZE],
        page=page,
        more=len(rows) > PAGE_SIZE,
        query=query,
        shelf=shelf,
        version=library.version(),
    )
    library.read_on()
    return html


@_routes.get("/record/<key>/<int:number>")
def _record_page(key: str, number: int) -> str:
    row = _row(key, number)
    return _pages.render(
        "record.html", _language(), title=_pages.title(row.tags, number), data={"url": row.url}
    )


@_routes.get("/static/<name>")
def _static(name: str) -> Response:
    content = _pages.static_files().get(name) or abort(404)
    return Response(content, mimetype=_pages.STATIC_TYPES[Path(name).suffix])


@_routes.get("/_/version")
def _version() -> Json:
    if "file" in request.args:
        shelf = _library().shelf(request.args["file"])
        return {"version": shelf.stamp if shelf else "gone"}
    return {"version": _library().version(), "count": _library().count()}


@_routes.post("/_/open")
def _open() -> Json:
    shelf = _library().add(request.args.get("name", "pasted")[:200], request.get_data())
    return {"url": f"/?file={shelf.key}"}


def _match(row: Row) -> Json | None:
    rounds = match_of(row)
    if not rounds or not rounds[-1].standing:
        return None
    links = [(each.url, each.result) for each in rounds]
    return match_summary(row.tags["Match"], rounds[-1].standing, links, row.number - rounds[0].number)


def _eyes(asked: object) -> str:
    return next((eyes for eyes in EYES if eyes == asked), EVERYTHING)


@_routes.get("/_/record/<key>/<int:number>")
def _story(key: str, number: int) -> Json:
    row, painter = _row(key, number), Painter()
    record = row.record()
    goal = record and record.goal
    eyes = _eyes(request.args.get("as") or (goal and goal.color))
    solution = "solution" in request.args
    if record and solution:
        record = with_solution(record)
    later = islice(_library().rows_after(row), 2000 if goal else 0)
    return {
        "title": _pages.title(row.tags, number),
        "players": {"red": row.tags.get("Red"), "blue": row.tags.get("Blue")},
        "file": row.shelf.name,
        "version": {"file": key, "version": row.shelf.stamp},
        "errors": [asdict(problem) for problem in row.errors],
        "warnings": [asdict(problem) for problem in row.warnings],
        "match": _match(row),
        "nextPuzzle": next((each.url for each in later if "Goal" in each.tags and not each.errors), None),
        "allEyes": EYES,
        "story": record and story(record, eyes, painter, solution=solution),
        "sprites": painter.sprites,
    }


@_routes.post("/_/record/<key>/<int:number>/<any(try, attempt, hint):action>")
def _act(key: str, number: int, action: str) -> Json:
    record: notation.Record = _row(key, number).record() or abort(404)
    asked = request.get_json()
    texts = asked.get("moves", []) if isinstance(asked, dict) else None
    if not isinstance(texts, list) or len(texts) > _MOST_TRIED_MOVES:
        abort(400, f"a line is a list of {_MOST_TRIED_MOVES} moves at most")
    texts = [str(text) for text in texts]
    try:
        if action == "try":
            return _play.try_line(record, _eyes(asked.get("as")), str(asked.get("place")), texts)
        if action == "attempt":
            return _play.attempt(record, texts, str(asked.get("move")))
        return _play.hint(record, texts)
    except ValueError as error:
        abort(400, getattr(error, "message", str(error)))
