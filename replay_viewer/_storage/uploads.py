"""Converts what the user pastes or drops into the bytes of a record file."""

from __future__ import annotations

import re
import unicodedata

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
# A position has its mover after its first semicolon, and no tag or comment.
_POSITION = re.compile(r"[^;]*;[^\w;]*(?:red|blue|[红紅蓝藍]方?)[^\w;]*(?:;.*)?", re.IGNORECASE | re.DOTALL)
_TAG_OR_COMMENT = re.compile(r'[\[\]{}"【〔〖]')
_MAX_POSITION_LENGTH = 10_000


def is_text(data: bytes) -> bool:
    return not data.startswith(_BINARY_SIGNATURES)


def as_records(data: bytes) -> bytes:
    """Wrap a bare position in a record that starts there. Any other data is returned unchanged."""
    if len(data) > _MAX_POSITION_LENGTH:
        return data
    text = data.decode("utf-8-sig", errors="replace").strip().strip('"＂')
    plain = unicodedata.normalize("NFKC", text)
    is_position = _POSITION.fullmatch(plain) and not _TAG_OR_COMMENT.search(plain)
    return f'[Position "{text}"]\n*\n'.encode() if is_position else data
