"""One JSON object a line, as the engine and outside bots exchange them."""

from __future__ import annotations

import json
import math
from typing import IO, Any

from apsaras_core import Refusal

from ._messages import phrase

Json = dict[str, Any]

MAX_LINE_BYTES = 1 << 20
"""Not counting the line feed."""
MAX_SECONDS = 86_400
"""The most that a request's `seconds` may be."""


def read_line(stream: IO[bytes]) -> bytes:
    """The next line; empty at the end. Of one that `is_too_long`, the rest is left unread."""
    return stream.readline(MAX_LINE_BYTES + 1)


def is_too_long(line: bytes) -> bool:
    return len(line) > MAX_LINE_BYTES and not line.endswith(b"\n")


def _finite_number(text: str) -> float:
    """Python reads NaN, Infinity and 1e999, but could not write them back as JSON."""
    if not math.isfinite(number := float(text)):
        raise ValueError(text)
    return number


def decode(line: bytes) -> Json:
    """Raises Refusal unless the line is a JSON object in UTF-8."""
    if is_too_long(line):
        raise Refusal(phrase("too-long", most=MAX_LINE_BYTES))
    try:
        value = json.loads(
            line.decode("utf-8-sig"), parse_float=_finite_number, parse_constant=_finite_number
        )
    except UnicodeDecodeError:
        raise Refusal(phrase("bad-json.encoding")) from None
    except json.JSONDecodeError as error:
        raise Refusal(phrase("bad-json.syntax", column=min(error.pos, len(error.doc.rstrip())) + 1)) from None
    except ValueError:
        raise Refusal(phrase("bad-json.number")) from None
    except RecursionError:
        raise Refusal(phrase("too-deep")) from None
    if not isinstance(value, dict):
        raise Refusal(phrase("bad-json.no-object"))
    return value


def encode(value: Json) -> str:
    """A line in ASCII, so that no reader finds another line break in it, or needs to know its encoding."""
    try:
        return json.dumps(value, separators=(",", ":"), check_circular=False) + "\n"
    except RecursionError:
        raise Refusal(phrase("too-deep")) from None
