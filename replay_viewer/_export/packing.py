"""Makes an export's data small. `unpack` in static/effects/record/embedded.js is the other half.

Most objects, such as a card on its cell, recur throughout the data, but further apart than deflate looks back. So the
data becomes a list that has each distinct object once, after all that it holds. `{"#": 7}` stands for entry 7, and the
last entry is the whole.
"""

from __future__ import annotations

import base64
import json
import zlib

from .._data.schema import Export


def pack(data: Export) -> str:
    numbers: dict[str, int] = {}

    def with_references(value: object) -> object:
        if isinstance(value, (list, tuple)):
            return list(map(with_references, value))
        if not isinstance(value, dict):
            return value
        fields = {name: with_references(each) for name, each in value.items()}
        text = json.dumps(fields, ensure_ascii=False, separators=(",", ":"))
        return {"#": numbers.setdefault(text, len(numbers))}

    with_references(data)
    return base64.b64encode(zlib.compress(f"[{','.join(numbers)}]".encode(errors="replace"), 9)).decode()
