"""Lets an exported page show itself in a notebook."""

from __future__ import annotations

from html import escape
from typing import Any


class NotebookPage(str):
    """The text of a page, which a notebook shows in a frame."""

    __slots__ = ()

    def _repr_html_(self) -> str:
        style = "width: 100%; height: 640px; border: 0"
        return f'<iframe title="Flying Apsaras" style="{style}" srcdoc="{escape(self)}"></iframe>'

    def _repr_pretty_(self, printer: Any, is_cycle: bool) -> None:
        """A notebook would otherwise store the whole page a second time, as plain text."""
        printer.text(f"<an HTML page of {len(self):,} characters>")
