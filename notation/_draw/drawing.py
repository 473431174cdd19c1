"""A piece of SVG with its box, and how it becomes a whole picture."""

from __future__ import annotations

from html import escape

import attrs

from .art import INK
from .svg_text import FIRST_CHINESE_FONT, FONT


class _Svg(str):
    """SVG text that a notebook shows as a picture."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


@attrs.frozen
class Drawing:
    """A part of a picture. Put its `body` into an SVG of your own, or make it a whole picture with `svg`.

    It has no ids and needs no stylesheet, so any number of drawings can share a page.
    """

    body: str
    """SVG elements. Lines and labels that lie on no fill are in `currentColor`, so that they suit a dark page too."""
    box: tuple[int, int, int, int]
    """The left, top, width and height of what `body` draws, as in a `viewBox`."""
    title: str
    """What it shows, for a screen reader."""

    def svg(self, *, size: float | None = None, font: str | None = None) -> str:
        """A whole SVG picture, as a `str` that a notebook displays.

        `size` is its width in pixels, by default that of `box`. `font` names the family for Chinese text.
        Raises ValueError for a size that is not above 0 and under a million.
        """
        if size is not None and not 0 < size < 1e6:
            raise ValueError(f"a picture's size is its width in pixels, not {size!r}")
        (left, top, width, height), body = self.box, self.body
        scale = 1 if size is None else size / width
        if font is not None:
            body = body.replace(f'font-family="{FIRST_CHINESE_FONT},', f'font-family="{escape(font)},')
        return _Svg(
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left} {top} {width} {height}" '
            f'width="{width * scale:g}" height="{round(height * scale) or 1}" '
            f'role="img" font-family="{FONT}" color="{INK}">'
            f"<title>{escape(self.title)}</title>{body}</svg>"
        )
