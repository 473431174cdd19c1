"""Serving the app on loopback."""

from __future__ import annotations

import logging
import socket
import sys
from collections.abc import Callable

from flask import Flask
from waitress.server import create_server

from .guard import MOST_UPLOAD_BYTES

DEFAULT_PORT = 8366  # Flask's usual 5000 belongs to AirPlay on a Mac


def _listen(port: int) -> socket.socket:
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM)
    try:
        # Either way: reuse a port that an earlier run has just left, but never share one that is in use.
        if sys.platform == "win32":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_EXCLUSIVEADDRUSE, 1)
        else:
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(("127.0.0.1", port))
        listener.listen()
    except OSError:
        listener.close()
        if not port:
            raise
        return _listen(0)
    return listener


def serve(app: Flask, *, port: int | None = None, on_ready: Callable[[str], object] | None = None) -> None:
    """Serve `app` on 127.0.0.1 until interrupted. If the port is not free, another is used.

    `on_ready` gets the URL as soon as a browser can connect to it.
    """
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    # A socket of our own also spares waitress from looking up the computer's name, which may not be ASCII.
    with _listen(DEFAULT_PORT if port is None else port) as listener:
        server = create_server(
            app, sockets=[listener], threads=8, ident="apsaras", max_request_body_size=2 * MOST_UPLOAD_BYTES
        )
        try:
            if on_ready:
                on_ready(f"http://127.0.0.1:{listener.getsockname()[1]}/")
            server.run()
        finally:
            server.close()
