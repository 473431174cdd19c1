"""Replacing a file all at once, or not at all."""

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
        # A new file would lose the other names, or the owner. So the old one is written over, and until that
        # has worked, the draft stays.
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
    """Give the draft the old file's owner and permissions. Returns whether nothing tells them apart now."""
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
