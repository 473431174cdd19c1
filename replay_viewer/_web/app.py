"""Creates the Flask app."""

from __future__ import annotations

import io
import os
from collections.abc import Iterable
from pathlib import Path
from typing import IO, TYPE_CHECKING, cast

import notation

from .._storage.library import SHOWN_EXAMPLES, Library, examples

if TYPE_CHECKING:
    from flask import Flask

    from .request_helpers import Viewer

Source = str | os.PathLike[str] | IO[bytes]


def _library_of(sources: list[Source], encoding: str | None) -> Library:
    library = Library((Path(each) for each in sources if isinstance(each, (str, os.PathLike))), encoding)
    for source in sources:
        if not isinstance(source, (str, os.PathLike)):
            library.add("-", source.read(), permanent=True)
    return library


def create_app(sources: Source | Iterable[Source] = (), *, encoding: str | None = None) -> Flask:
    """Create a viewer for one or more files, folders or open binary streams. With none, it shows the examples.

    Raises LookupError for an unknown encoding.
    """
    from .request_helpers import Viewer

    notation.scan(io.BytesIO(), encoding)  # refuses an unknown encoding now, not at the first request
    is_one = isinstance(sources, (str, os.PathLike)) or hasattr(sources, "read")
    given = cast("list[Source]", [sources] if is_one else list(cast("Iterable[Source]", sources)))
    bundled = Library(examples(*SHOWN_EXAMPLES), None)
    return app_for(Viewer(_library_of(given, encoding) if given else bundled, bundled))


def app_for(viewer: Viewer) -> Flask:
    from flask import Flask
    from werkzeug.exceptions import HTTPException

    from . import editor_routes, list_routes, record_routes, request_helpers
    from .guard import guard

    app = Flask(__name__, static_folder=None)
    app.extensions["viewer"] = viewer
    guard(app)
    app.before_request(request_helpers.pause_jobs)
    app.teardown_request(request_helpers.resume_jobs)
    app.register_error_handler(HTTPException, request_helpers.handle_http_error)
    app.register_error_handler(ValueError, request_helpers.handle_value_error)
    app.add_url_rule("/static/<path:name>", view_func=request_helpers.static_file)
    app.register_blueprint(list_routes.routes)
    app.register_blueprint(record_routes.routes)
    app.register_blueprint(editor_routes.routes)
    return app
