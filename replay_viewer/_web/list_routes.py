"""The first page and the puzzle course, and under /_/ the private routes that their script calls."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import islice

from flask import Blueprint, abort, redirect, request
from flask.typing import ResponseReturnValue

from .._data.record.match import round_label
from .._data.record.solution import goal_text, puzzle_keys
from .._data.schema import Version
from .._storage.file_index import FileIndex, IndexRow
from .._storage.query import matches, search_terms
from .._storage.tiles import sections, tiles
from .._storage.uploads import as_records, is_text
from .request_helpers import render_page, viewer

PAGE_SIZE = 50
TEACHING_ROUND = "first-round.aps"

routes = Blueprint("list", __name__)


def _bundled_files() -> list[FileIndex]:
    bundled = viewer().bundled
    return [file for file in bundled.files() if not bundled.is_upload(file)]


def _teaching_round() -> IndexRow | None:
    return next((file.row(1) for file in _bundled_files() if file.name.endswith(TEACHING_ROUND)), None)


def _course() -> Iterable[IndexRow]:
    return (row for file in _bundled_files() for row in file.rows_from() if row.is_puzzle)


def _page(rows: Iterable[IndexRow], size: int, **context: object) -> str:
    query, page = request.args.get("q", ""), min(max(request.args.get("page", 1, type=int), 1), 1_000_000)
    hits = None
    if terms := search_terms(query):
        rows = found = [row for row in rows if matches(row, terms)]
        hits = len(found)
    listed = list(islice(tiles(rows), (page - 1) * size, page * size + 1))
    return render_page(
        "list.html",
        sections=sections(listed[:size]),
        page=page,
        more=len(listed) > size,
        query=query,
        hits=hits,
        path=request.path,
        version=viewer().library.version(),
        goal_text=goal_text,
        puzzle_keys=puzzle_keys,
        round_label=round_label,
        **{"files": [], "shortcuts": None, "is_course": False, **context},
    )


@routes.get("/")
def _list() -> ResponseReturnValue:
    library = viewer().library
    files = [library.file(key) or abort(404) for key in dict.fromkeys(request.args.getlist("file"))]

    def rows() -> Iterable[IndexRow]:
        return (row for file in files for row in file.rows_from()) if files else library.rows()

    has_no_query = not request.args.get("q")
    if has_no_query and "page" not in request.args and len(first := list(islice(rows(), 2))) == 1:
        return redirect(first[0].url)
    shortcuts = None
    if has_no_query and not files and request.args.get("page", 1, type=int) <= 1:
        shortcuts = {
            "learn": _teaching_round(),
            "puzzle": next(iter(_course()), None),
            "own": None if library is viewer().bundled or viewer().is_site else next(iter(rows()), None),
        }
    html = _page(rows(), PAGE_SIZE, files=files, shortcuts=shortcuts)
    library.index_in_background()
    return html


@routes.get("/learn")
def _learn() -> ResponseReturnValue:
    return redirect((_teaching_round() or abort(404)).url)


@routes.get("/puzzles")
def _puzzles() -> str:
    return _page(_course(), 4 * PAGE_SIZE, is_course=True)


@routes.get("/_/version")
def _version() -> Version:
    library = viewer().library
    if key := request.args.get("file"):
        file = library.file(key) or viewer().bundled.file(key)
        return {"version": file.version if file else "gone"}
    return {"version": library.version(), "count": library.count()}


@routes.post("/_/open")
def _open() -> dict[str, str]:
    data = request.get_data()
    if not is_text(data):
        abort(415, "the upload is not text")
    file = viewer().library.add(request.args.get("name", "pasted")[:200], as_records(data))
    return {"url": f"/?file={file.key}", "key": file.key}
