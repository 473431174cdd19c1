"""A small local viewer for recorded rounds and puzzles, served or exported as one page."""

from ._web.app import create_app
from ._export.page import export_page
from ._web.server import serve

__all__ = ["create_app", "export_page", "serve"]
