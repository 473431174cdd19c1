"""Replacing a file's content safely: atomically where possible, and never losing the new content."""

from __future__ import annotations

import os
import shutil
import stat
from pathlib import Path
from typing import IO

from ._messages import translate


def replace(path: Path, content: IO[bytes]) -> None:
    """Give `path` that content, keeping its owner, its permissions and every link to it. Raises OSError."""
    content.seek(0)
    target = Path(os.path.realpath(path))
    temporary = target.with_name(f".apsaras-{os.urandom(6).hex()}.tmp")
    is_only_copy = False
    try:
        old = _stat_if_writable(target)
        with temporary.open("xb") as stream:
            can_rename = old is None or _copy_owner_and_mode(temporary, target, old)
            _write(content, stream)
        if can_rename:
            temporary.replace(target)
            return
        # Renaming would break the file's hard links or change its owner, so it is overwritten in place. The temporary
        # file is kept until that has succeeded.
        with temporary.open("rb") as source, target.open("r+b") as stream:
            is_only_copy = True
            _write(source, stream)
        is_only_copy = False
    except OSError as error:
        if is_only_copy:
            raise OSError(None, translate("file.half-written", draft=temporary), str(path)) from None
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        if not is_only_copy:
            temporary.unlink(missing_ok=True)


def _stat_if_writable(target: Path) -> os.stat_result | None:
    try:
        old = target.stat()
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(old.st_mode):
        raise OSError(None, translate("file.irregular"))
    if not os.access(target, os.W_OK):
        raise OSError(None, translate("file.read-only"))
    return old


def _copy_owner_and_mode(temporary: Path, target: Path, old: os.stat_result) -> bool:
    """Give the temporary file the old one's owner and permissions. Returns whether it can replace the old one.

    It cannot if the owner could not be set, or if the old file has other hard links.
    """
    new = temporary.stat()
    try:
        if (new.st_uid, new.st_gid) != (old.st_uid, old.st_gid):
            os.chown(temporary, old.st_uid, old.st_gid)
    except PermissionError:
        return False
    finally:
        shutil.copymode(target, temporary)
    return old.st_nlink <= 1


def _write(content: IO[bytes], stream: IO[bytes]) -> None:
    shutil.copyfileobj(content, stream)
    stream.truncate()
    stream.flush()
    os.fsync(stream.fileno())
