"""Converts what the user pastes or drops into the bytes of a record file."""

from __future__ import annotations

import re

from notation._text.normalising import normalise_keeping_case

# The first bytes of common picture, document and archive formats.
_BINARY_SIGNATURES = (
    b"\x89PNG",
    b"\xff\xd8\xff",
    b"GIF8",
    b"RIFF",
    b"%PDF",
    b"PK\x03\x04",
    b"\xd0\xcf\x11\xe0",
    b"\x00\x00\x00",
)
_POSITION = re.compile(r'[^;\[\]{}"]*;\s*(?:red|blue|[红紅蓝藍]方?)\s*(?:;[^\[\]{}"]*)?', re.IGNORECASE)
_MAX_POSITION_LENGTH = 10_000


def is_text(data: bytes) -> bool:
    return not data.startswith(_BINARY_SIGNATURES)


def as_records(data: bytes) -> bytes:
    """Wrap a bare position in a record that starts there. Any other data is returned unchanged."""
    if len(data) > _MAX_POSITION_LENGTH:
        return data
    text = data.decode("utf-8-sig", errors="replace").strip()
    return f'[Position "{text}"]\n*\n'.encode() if _POSITION.fullmatch(normalise_keeping_case(text)) else data
