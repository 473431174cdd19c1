"""A small viewer for recorded rounds and puzzles: served locally, exported as one page, or written as a site."""

from ._export.booklet import export_booklet
from ._export.page import export_page
from ._site.build import write_site
from ._web import create_app, serve

__all__ = ["create_app", "export_booklet", "export_page", "serve", "write_site"]
