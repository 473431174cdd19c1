"""A small local viewer for recorded rounds and puzzles, served or exported as one page."""

from ._export.booklet import export_booklet
from ._export.page import export_page
from ._web import create_app, serve

__all__ = ["create_app", "export_booklet", "export_page", "serve"]
