"""SVG text elements, and their fonts."""

from __future__ import annotations

import re
from html import escape

FONT = "system-ui, 'Segoe UI', 'Noto Sans', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif"

# CairoSVG uses the first family of a list and no other, so Chinese text has a list of its own.
FIRST_CHINESE_FONT = "Noto Sans CJK SC"
_CHINESE_FONT = f"{FIRST_CHINESE_FONT}, 'Microsoft YaHei', 'PingFang SC', 'Noto Sans SC', sans-serif"
_CHINESE = re.compile("[\u2e80-\ua4cf\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff]")


def text(x: float, y: float, content: object, size: float, fill: str, extra_attributes: str = "") -> str:
    attributes = f'x="{x:.4g}" y="{y:.4g}" font-size="{size:.3g}" text-anchor="middle" fill="{fill}"'
    font = f' font-family="{_CHINESE_FONT}"' if _CHINESE.search(str(content)) else ""
    return f"<text {f'{attributes}{font} {extra_attributes}'.rstrip()}>{escape(str(content))}</text>"


def bold(x: float, y: float, content: object, size: float, fill: str) -> str:
    return text(x, y, content, size, fill, 'font-weight="700"')
