"""Replacing a file all at once, or not at all."""

from __future__ import annotations

import errno
import os
import shutil
from pathlib import Path
from typing import IO


def replace(path: Path, content: IO[bytes]) -> None:
    """Give `path` that content, keeping its permissions and any link to it. Raises OSError."""
    target = path.resolve()
    if target.exists() and not target.is_file():
        raise OSError(errno.EINVAL, "this is no regular file", str(path))
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, "the file is read-only", str(path))
    draft = target.with_name(f".apsaras-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as stream:
            if target.exists():
                shutil.copymode(target, draft)
            shutil.copyfileobj(content, stream)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        draft.unlink(missing_ok=True)
