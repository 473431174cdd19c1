"""From a stream of bytes to a stream of text, guessing the encoding where it must."""

from __future__ import annotations

import codecs
import re
import tempfile
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from typing import IO, NamedTuple

from .folding import one_line_end
from .guessing import GB18030, MARK, UNREADABLE, is_gbk_in_disguise, likeliest, read_as
from .limits import MOST_BYTES

CHUNK = 1 << 15

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# A few Chinese characters in GB18030 can happen to be valid UTF-8, but hardly ever these kinds of it.
_SURELY_UTF8 = re.compile("[\u0800-\uffff]{2}|[^\x00-\x7f]{5}")
LIKELY_UTF8 = re.compile("[\u0800-\uffff]|[A-Za-z][\xc0-\u017f]|[\xc0-\u017f][a-z]|[^\x00-\x7f]{4}")
_FOREIGN = re.compile("[\x00-\x7f]?[^\x00-\x7f]+[\x00-\x7f]?")
_TO_LAST_ASCII_PAIR = re.compile(rb".*[\x00-\x7f]{2}", re.DOTALL)


class Guess(NamedTuple):
    """The text that follows is read in this encoding, which nobody stated."""

    encoding: str


def check_encoding(encoding: str) -> None:
    """Raises LookupError unless Python can read a stream of text in that encoding."""
    try:
        b" ".decode(encoding, MARK)
        codecs.getincrementaldecoder(encoding)
    except ValueError as error:
        raise LookupError(f"{encoding!a} is no encoding for files: {error}") from None


def decoded(stream: IO[bytes] | IO[str], encoding: str | None) -> Iterator[str | Guess]:
    """The stream's text in pieces, without a byte-order mark and with one kind of line end."""
    begun = after_cr = False
    for piece in _pieces(stream, encoding):
        if isinstance(piece, Guess):
            yield piece
        elif piece:
            text = piece if begun else piece.removeprefix("\ufeff")
            yield one_line_end(text.removeprefix("\n") if after_cr else text)
            begun, after_cr = True, piece.endswith("\r")


def _pieces(stream: IO[bytes] | IO[str], encoding: str | None) -> Iterator[str | Guess]:
    head = stream.read(CHUNK)
    rest: Iterator = iter(partial(stream.read, CHUNK), head[:0])  # type: ignore[type-arg]
    if isinstance(head, str):
        return chain([head], rest)
    while len(head) < 4 and (more := next(rest, b"")):
        head += more
    encoding = encoding or next((name for bom, name in _BOMS if head.startswith(bom)), None)
    chunks = chain([head], rest)
    return _stated(chunks, encoding) if encoding else _unstated(_blocks(chunks))


def _stated(chunks: Iterable[bytes], encoding: str) -> Iterator[str]:
    try:
        yield from codecs.iterdecode(chunks, encoding, MARK)
    except UnicodeError:  # not a bad byte but a bad stream, such as UTF-16 that has no byte-order mark
        yield UNREADABLE


def _blocks(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """The same bytes, cut at line ends, and in a very long line between characters of any encoding tried."""
    held = bytearray()
    for chunk in chunks:
        cut = max(chunk.rfind(b"\n"), chunk.rfind(b"\r")) + 1
        if not cut and len(held) >= CHUNK:
            pair = _TO_LAST_ASCII_PAIR.match(chunk)
            cut = pair.end() if pair else len(chunk) if len(held) > 2 * MOST_BYTES else 0
        if cut:
            yield bytes(held) + chunk[:cut]
            held.clear()
        held += chunk[cut:]
    yield bytes(held)


def _utf8(data: bytes) -> str | None:
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return None


def _unstated(blocks: Iterator[bytes]) -> Iterator[str | Guess]:
    """UTF-8 until a byte says otherwise. Text that could be either waits in a spool until that is settled."""
    settled, doubtful = False, ""
    with tempfile.SpooledTemporaryFile(max_size=8 * CHUNK) as spool:
        for block in blocks:
            text = _utf8(block)
            if text is not None and (settled or (text.isascii() and not spool.tell())):
                yield text
                continue
            if text is not None and (not LIKELY_UTF8.search(text) or is_gbk_in_disguise(text)):
                doubtful += " ".join(["", *_FOREIGN.findall(text)])[: CHUNK - len(doubtful)]
                spool.write(block)
                continue
            spool.seek(0)
            waiting = _blocks(iter(partial(spool.read, CHUNK), b""))
            if text is None:
                bad_lines = [line for line in block.splitlines() if _utf8(line) is None]
                yield from _mixed(chain(waiting, [block], blocks), likeliest(b"\n".join(bad_lines)), settled)
                return
            yield from _stated(chain(waiting, [block]), "utf-8")
            spool.seek(0)
            spool.truncate()
            settled = True
        spool.seek(0)
        waiting = _blocks(iter(partial(spool.read, CHUNK), b""))
        is_gbk = not settled and is_gbk_in_disguise(doubtful)
        if is_gbk:
            yield Guess(GB18030)
        yield from _stated(waiting, GB18030 if is_gbk else "utf-8")


def _mixed(blocks: Iterable[bytes], guess: str, began_as_utf8: bool) -> Iterator[str | Guess]:
    """Line by line, so that files of two encodings that were joined into one lose nothing."""
    announced = set()
    for block in blocks:
        for line in block.splitlines(keepends=True):
            text = _utf8(line)
            trusted = text is not None and (began_as_utf8 or guess != GB18030 or _SURELY_UTF8.search(text))
            if text is not None and (trusted or text.isascii()):
                yield text
                continue
            text, encoding = read_as(line, guess), guess
            if UNREADABLE in text:
                encoding = likeliest(line)
                text = read_as(line, encoding)
            if encoding not in announced and UNREADABLE not in text:
                announced.add(encoding)
                yield Guess(encoding)
            yield text
