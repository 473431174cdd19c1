"""The viewer on loopback: the only folder that knows Flask and waitress."""

from .app import create_app
from .server import serve

__all__ = ["create_app", "serve"]
