"""A small local viewer for recorded rounds and puzzles, served or exported as one page."""

from ._app import create_app
from ._export import export_page
from ._serve import serve

__all__ = ["create_app", "export_page", "serve"]
