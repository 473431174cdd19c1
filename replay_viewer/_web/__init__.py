"""The web server, which listens on loopback. This is the only folder that imports Flask and waitress."""

from .app import create_app
from .server import serve

__all__ = ["create_app", "serve"]
