"""Stops other sites that are open in the user's browser from reaching the local server."""

from __future__ import annotations

import re

from flask import Flask, Response, abort, request

MAX_UPLOAD_BYTES = 8 << 20

_LOOPBACK = re.compile(r"(?:127\.0\.0\.1|localhost|\[::1\])(?::[0-9]{1,5})?", re.IGNORECASE)
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


def _refuse_foreign_requests() -> None:
    # Without this check, a site whose name resolves to loopback could read the records (DNS rebinding).
    host = request.headers.get("Host", "")
    if not _LOOPBACK.fullmatch(host):
        abort(Response("This viewer answers only to localhost.\n", 403, mimetype="text/plain"))
    if request.method == "POST" and request.headers.get("Origin", f"http://{host}") != f"http://{host}":
        abort(Response("This viewer takes requests only from its own pages.\n", 403, mimetype="text/plain"))


def _add_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response


def guard(app: Flask) -> None:
    app.config["MAX_CONTENT_LENGTH"] = MAX_UPLOAD_BYTES
    app.before_request(_refuse_foreign_requests)
    app.after_request(_add_headers)
