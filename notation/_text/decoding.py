"""Decoding a stream of bytes. chardet detects the encoding, and Python's codecs decode it.

A name or two is too little to guess from: it is often taken for the other Chinese code page, and can pass for UTF-8
(谢伟 in GBK is also the UTF-8 of a Cyrillic and a Greek letter).
"""

from __future__ import annotations

import codecs
import io
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from typing import IO, Any

CHUNK_SIZE = 1 << 15
SAMPLE_SIZE = 200_000  # the bytes at the start of a file from which its encoding is guessed

_UNICODE_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-32")
_CHINESE_ENCODINGS = {"gb18030": "GB18030", "big5hkscs": "Big5"}  # chardet's name: the name shown to users
_NOT_ASCII = bytes(range(0x80, 0x100))
# When Windows saves a file "as" one of these encodings, it really uses the superset.
_SUPERSETS = {"gb2312": "gb18030", "gbk": "gb18030", "big5": "cp950"}

_UNREADABLE = "\udcff"  # replaces undecodable bytes; a lone surrogate, so valid text never contains it
_ERROR_HANDLER = "flying-apsaras.mark"


def _replace_bad_bytes(error: UnicodeError) -> tuple[str, int]:
    """A codec error handler that continues after bad bytes, so that they spoil only one record."""
    assert isinstance(error, UnicodeDecodeError)
    if error.encoding == "gb18030" and error.object[error.start] == 0x80:
        return "€", error.start + 1  # Windows writes the euro sign as 0x80, which Python's codec refuses
    return _UNREADABLE, error.end


codecs.register_error(_ERROR_HANDLER, _replace_bad_bytes)


def check_encoding(encoding: str) -> None:
    """Raises LookupError unless Python can read a stream of text in that encoding."""
    try:
        b" ".decode(encoding, _ERROR_HANDLER)
        codecs.getincrementaldecoder(encoding)
    except ValueError as error:
        raise LookupError(f"{encoding!a} is not a text encoding for files: {error}") from None


def decode(stream: IO[bytes] | IO[str], encoding: str | None) -> tuple[Iterator[str], str | None]:
    """The stream's text in chunks, and the name of its encoding if that is only a guess.

    The text has no byte-order mark, and its lines end in `\\n`.
    """
    first = stream.read(CHUNK_SIZE)
    chunks: Iterator[Any] = chain([first], iter(partial(stream.read, CHUNK_SIZE), first[:0]))
    if isinstance(first, str):
        return _strip_bom_and_fix_line_ends(chunks), None
    if encoding:
        return _strip_bom_and_fix_line_ends(_decoded(chunks, encoding)), None
    head = bytearray()
    while len(head) <= SAMPLE_SIZE and (chunk := next(chunks, b"")):
        head += chunk
    detected = _detect(head)
    guess = _CHINESE_ENCODINGS.get(detected)
    return _strip_bom_and_fix_line_ends(_decoded(chain([bytes(head)], chunks), guess or detected)), guess


def _detect(head: bytearray) -> str:
    import chardet  # slow to load, and not needed for text that is given as a string

    # Half a character at the end of the sample, or bad bytes after a byte-order mark, must not look like Chinese.
    sample = head[:SAMPLE_SIZE].rstrip(_NOT_ASCII) if len(head) > SAMPLE_SIZE else head
    candidates = (
        _UNICODE_ENCODINGS if head.startswith(codecs.BOM_UTF8) else (*_UNICODE_ENCODINGS, *_CHINESE_ENCODINGS)
    )
    found = chardet.detect(
        sample, include_encodings=candidates, no_match_encoding="utf-8", compat_names=False
    )
    return "utf-8" if found["encoding"] in (None, "ascii") else str(found["encoding"])


def _decoded(chunks: Iterable[bytes], encoding: str) -> Iterator[str]:
    codec = _SUPERSETS.get(codecs.lookup(encoding).name, encoding)
    try:
        yield from codecs.iterdecode(chunks, codec, _ERROR_HANDLER)
    except UnicodeError:  # the whole stream is unreadable, such as UTF-16 without a byte-order mark
        yield _UNREADABLE


def _strip_bom_and_fix_line_ends(chunks: Iterator[str]) -> Iterator[str]:
    line_ends = io.IncrementalNewlineDecoder(None, translate=True)
    yield line_ends.decode(next(chunks, "").removeprefix("\ufeff"))
    yield from map(line_ends.decode, chunks)
    yield line_ends.decode("", final=True)
