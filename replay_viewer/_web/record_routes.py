"""A record's page, and under /_/ the private calls that its script makes."""

from __future__ import annotations

from flask import Blueprint, abort, jsonify, request
from flask.typing import ResponseReturnValue

import notation

from .._data.record.page import puzzle_story, record_info, solution_story
from .._data.record.puzzle import attempt, hints
from .._data.record.replay import build_replay
from .._data.record.review import add_review
from .._data.record.solution import solved, soundness, with_solution
from .._data.record.tried_line import try_line
from .._data.record.viewpoint import eyes_named, first_eyes
from .._data.schema import FileVersion, RecordPage
from .._html.render import render
from .._storage.file_index import Row, Shelf
from .._storage.library import Library
from .jobs import Search
from .request_helpers import language, moves_in, posted, text_in, thought, viewer

routes = Blueprint("record", __name__)


def _shelf(key: str) -> tuple[Library, Shelf]:
    libraries = viewer().library, viewer().bundled
    return next(((each, shelf) for each in libraries if (shelf := each.shelf(key))), None) or abort(404)


def _reviewed(text: str) -> notation.ReviewedRecord | None:
    """If it is asked for, and has been made."""
    return viewer().reviews.get(text) if "review" in request.args else None


def _found(key: str, number: int) -> tuple[Library, Row]:
    """With `id`, the record is the one that had this number when the page got that identity."""
    library, shelf = _shelf(key)
    return library, viewer().tracker.find(shelf, number, request.args.get("id", "")) or abort(404)


def _record(key: str, number: int) -> tuple[str, notation.Record]:
    _, row = _found(key, number)
    return row.text, row.record() or abort(404)


@routes.get("/record/<key>/<int:number>")
def _page(key: str, number: int) -> ResponseReturnValue:
    # A record that has moved up may still be found by the page, which knows its identity.
    _, shelf = _shelf(key)
    row, lang = shelf.row(number), language()
    html = render(
        "record.html", lang, title=row.title[lang] if row else "", data={"url": f"/record/{key}/{number}"}
    )
    return html, 200 if row else 404


@routes.get("/_/record/<key>/<int:number>")
def _story(key: str, number: int) -> ResponseReturnValue:
    (library, row), asked = _found(key, number), request.args
    record, around, wants_solution = row.record(), asked.get("ply", "0"), "solution" in asked
    file = FileVersion(
        key=key,
        name=row.shelf.name,
        version=row.shelf.stamp,
        isUpload=library.is_upload(row.shelf),
        url=row.url,
        fingerprint=viewer().tracker.fingerprint(row),
    )
    info = record_info(row, row.shelf.row, library.rows_after(row), with_solution=wants_solution)
    page = RecordPage(info=info, replay=None, file=file, sprites={})
    if not record or (row.has_goal and not record.goal and not wants_solution):
        return jsonify(page)
    viewpoint = eyes_named(asked.get("as") or first_eyes(record))

    def with_its_solution(search: Search) -> RecordPage:
        page["replay"] = solution_story(
            record, solved(record, search.cancel), viewpoint, page["sprites"], around=around
        )
        return page

    if record.goal and wants_solution:
        return thought(("solution", row.url, row.shelf.stamp, viewpoint, around), with_its_solution)
    if record.goal:
        page["replay"] = puzzle_story(record, page["sprites"])
    elif reviewed := _reviewed(row.text):
        page["replay"] = told = build_replay(reviewed.record, viewpoint, page["sprites"], around=around)
        add_review(told, reviewed)
    else:
        page["replay"] = build_replay(record, viewpoint, page["sprites"], around=around)
    return jsonify(page)


@routes.post("/_/record/<key>/<int:number>/try")
def _try(key: str, number: int) -> ResponseReturnValue:
    (text, record), asked = _record(key, number), posted()
    line = eyes_named(text_in(asked, "as")), text_in(asked, "place"), moves_in(asked)
    if not record.goal:
        reviewed = _reviewed(text)
        return jsonify(try_line(reviewed.record if reviewed else record, *line))
    return thought(
        ("try", text, repr(line)),
        lambda search: try_line(with_solution(record, solved(record, search.cancel)), *line),
    )


@routes.post("/_/record/<key>/<int:number>/attempt")
def _attempt(key: str, number: int) -> ResponseReturnValue:
    (text, record), moves = _record(key, number), moves_in(posted())
    if not moves:
        return jsonify(attempt(record, moves))
    return thought(("attempt", text, *moves), lambda search: attempt(record, moves, search.cancel))


@routes.post("/_/record/<key>/<int:number>/hints")
def _hints(key: str, number: int) -> ResponseReturnValue:
    (text, record), moves = _record(key, number), moves_in(posted())
    return thought(("hints", text, *moves), lambda search: hints(record, moves, search.cancel))


@routes.post("/_/record/<key>/<int:number>/soundness")
def _soundness(key: str, number: int) -> ResponseReturnValue:
    text, record = _record(key, number)
    return thought(("soundness", text), lambda search: soundness(solved(record, search.cancel)))


@routes.post("/_/record/<key>/<int:number>/review")
def _review(key: str, number: int) -> ResponseReturnValue:
    """Once this has answered, the story comes reviewed to whoever asks for that."""
    (text, record), reviews = _record(key, number), viewer().reviews

    def work(search: Search) -> dict[str, bool]:
        reviewed = reviews.get(text) or notation.review(record, progress=search.report, cancel=search.cancel)
        if reviewed.review.finished:
            reviews.keep(text, reviewed)
        return {"finished": reviewed.review.finished}

    return thought(("review", text), work)
