"""A small local viewer for recorded rounds and puzzles, served or exported as one page."""

from typing import TYPE_CHECKING

from ._export.booklet import export_booklet
from ._export.page import export_page

__all__ = ["create_app", "export_booklet", "export_page", "serve"]

if TYPE_CHECKING:
    from ._web import create_app, serve
else:
    # Flask and waitress are slow to import and an export needs neither, so they are imported on first use.

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from . import _web

        return getattr(_web, name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
