"""Serves the app on loopback."""

from __future__ import annotations

import logging
import socket
from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from flask import Flask

DEFAULT_PORT = 8366  # Flask's usual port, 5000, is taken by AirPlay on a Mac


def _listen(port: int) -> socket.socket:
    # `create_server` reuses a port that an earlier run has just released, but never one that is in use. On POSIX it
    # sets SO_REUSEADDR, and on Windows no option. That is right for Windows, where SO_REUSEADDR would share a busy
    # port, and SO_EXCLUSIVEADDRUSE could refuse the port until the earlier run's connections have timed out.
    try:
        return socket.create_server(("127.0.0.1", port))
    except OSError:
        if not port:
            raise
        return _listen(0)


def serve(app: Flask, *, port: int | None = None, on_ready: Callable[[str], object] | None = None) -> None:
    """Serve `app` on 127.0.0.1 until interrupted. If the port is not free, another is used.

    `on_ready` is called with the URL as soon as a browser can connect to it.
    """
    from waitress.server import create_server

    from .guard import MAX_UPLOAD_BYTES

    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    # Passing a socket also stops waitress from looking up the computer's name, which may not be ASCII.
    with _listen(DEFAULT_PORT if port is None else port) as listener:
        server = create_server(
            app, sockets=[listener], threads=16, ident="apsaras", max_request_body_size=2 * MAX_UPLOAD_BYTES
        )
        try:
            if on_ready:
                on_ready(f"http://127.0.0.1:{listener.getsockname()[1]}/")
            server.run()
        finally:
            server.close()
