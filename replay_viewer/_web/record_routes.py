"""A record's page, and under /_/ the private routes that its script calls."""

from __future__ import annotations

from collections.abc import Callable

from flask import Blueprint, abort, jsonify, request
from flask.typing import ResponseReturnValue

import notation

from .._data.record.page import puzzle_replay, record_info, solution_replay
from .._data.record.puzzle import attempt, hints
from .._data.record.replay import build_replay
from .._data.record.review import add_review, node_to_open
from .._data.record.solution import solve_puzzle, soundness, with_solution
from .._data.record.tried_line import try_line
from .._data.record.viewpoint import default_viewpoint, parse_viewpoint
from .._data.schema import FileVersion, RecordPage
from .._storage.file_index import FileIndex, IndexRow
from .._storage.library import Library
from .._storage.locator import find_row, fingerprint_of
from .jobs import Job
from .request_helpers import job_response, json_body, language, moves_field, render_page, string_field, viewer

routes = Blueprint("record", __name__)


def _find_file(key: str) -> tuple[Library, FileIndex]:
    libraries = viewer().library, viewer().bundled
    return next(((each, file) for each in libraries if (file := each.file(key))), None) or abort(404)


def _reviewer(text: str, record: notation.Record) -> Callable[[Job], notation.ReviewedRecord]:
    """Return the work for a job that reviews the record with this text, unless its review is still cached."""
    reviews = viewer().reviews

    def work(job: Job) -> notation.ReviewedRecord:
        reviewed = reviews.get(text) or notation.review(record, progress=job.report, cancel=job.cancel)
        if reviewed.review.finished:
            reviews.put(text, reviewed)
        return reviewed

    return work


def _find_row(key: str, number: int) -> tuple[Library, IndexRow]:
    """Find a record. If the request has a fingerprint in `id`, the record is found even if it has moved in its file."""
    library, file = _find_file(key)
    return library, find_row(file, number, request.args.get("id", "")) or abort(404)


def _find_record(key: str, number: int) -> tuple[str, notation.Record]:
    _, row = _find_row(key, number)
    return row.text, row.record() or abort(404)


@routes.get("/record/<key>/<int:number>")
def _page(key: str, number: int) -> ResponseReturnValue:
    # The page is sent even with a 404, because its script may still find a moved record by its fingerprint.
    _, file = _find_file(key)
    row, lang = file.row(number), language()
    html = render_page(
        "record.html",
        title=row.title[lang] if row else "",
        is_puzzle=row and row.has_goal,
        data={"url": f"/record/{key}/{number}"},
    )
    return html, 200 if row else 404


@routes.get("/_/record/<key>/<int:number>")
def _replay(key: str, number: int) -> ResponseReturnValue:
    (library, row), args = _find_row(key, number), request.args
    record, around, wants_solution = row.record(), args.get("ply", "0"), "solution" in args
    file = FileVersion(
        name=row.file.name,
        version=row.file.version,
        isUpload=library.is_upload(row.file),
        url=row.url,
        fingerprint=fingerprint_of(row),
    )
    info = record_info(row, row.file.row, library.rows_after(row), show_solution=wants_solution)
    page = RecordPage(info=info, replay=None, file=file, sprites={})
    if not record or (row.has_goal and not record.goal and not wants_solution):
        return jsonify(page)
    viewpoint = parse_viewpoint(args.get("as") or default_viewpoint(record))

    def with_its_solution(job: Job) -> RecordPage:
        page["replay"] = solution_replay(
            record, solve_puzzle(record, job.cancel), viewpoint, page["sprites"], around=around
        )
        return page

    if record.goal and wants_solution:
        return job_response(("solution", row.url, row.file.version, viewpoint, around), with_its_solution)
    if record.goal:
        page["replay"] = puzzle_replay(record, page["sprites"])
        return jsonify(page)
    reviewed = viewer().reviews.get(row.text) if "review" in args else None
    shown, around = reviewed.record if reviewed else record, node_to_open(around, record, reviewed)
    page["replay"] = replay = build_replay(shown, viewpoint, page["sprites"], around=around)
    if reviewed:
        add_review(replay, reviewed)
    return jsonify(page)


@routes.post("/_/record/<key>/<int:number>/try")
def _try(key: str, number: int) -> ResponseReturnValue:
    (text, record), body = _find_record(key, number), json_body()
    line = parse_viewpoint(string_field(body, "as")), string_field(body, "node"), moves_field(body)
    if "review" in request.args:  # after a restart, the review that the page shows must be run again
        review = _reviewer(text, record)
        return job_response(
            ("try-reviewed", text, repr(line)), lambda job: try_line(review(job).record, *line)
        )
    if not record.goal:
        return jsonify(try_line(record, *line))
    return job_response(
        ("try", text, repr(line)),
        lambda job: try_line(with_solution(record, solve_puzzle(record, job.cancel)), *line),
    )


@routes.post("/_/record/<key>/<int:number>/attempt")
def _attempt(key: str, number: int) -> ResponseReturnValue:
    (text, record), moves = _find_record(key, number), moves_field(json_body())
    if not moves:
        return jsonify(attempt(record, moves))
    return job_response(("attempt", text, *moves), lambda job: attempt(record, moves, job.cancel))


@routes.post("/_/record/<key>/<int:number>/hints")
def _hints(key: str, number: int) -> ResponseReturnValue:
    (text, record), moves = _find_record(key, number), moves_field(json_body())
    return job_response(("hints", text, *moves), lambda job: hints(record, moves, job.cancel))


@routes.post("/_/record/<key>/<int:number>/soundness")
def _soundness(key: str, number: int) -> ResponseReturnValue:
    text, record = _find_record(key, number)
    return job_response(("soundness", text), lambda job: soundness(solve_puzzle(record, job.cancel)))


@routes.post("/_/record/<key>/<int:number>/review")
def _review(key: str, number: int) -> ResponseReturnValue:
    """Run the review. When it has finished, a request for the replay with the `review` parameter includes it."""
    text, record = _find_record(key, number)
    review = _reviewer(text, record)
    return job_response(("review", text), lambda job: {"finished": review(job).review.finished})
