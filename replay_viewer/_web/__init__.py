"""The web server, which listens on loopback. No folder below it imports Flask or waitress.

Both are slow to import and an export needs neither, so the two functions here import them when they are called.
"""

from .app import create_app
from .server import serve

__all__ = ["create_app", "serve"]
