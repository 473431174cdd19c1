"""Finding `.aps` files."""

from __future__ import annotations

import os
from pathlib import Path


def find_files(path: str | os.PathLike[str]) -> list[Path]:
    """The `.aps` files in a folder and below it, sorted, without hidden ones. A file stands for itself."""
    if not Path(path).is_dir():
        return [Path(path)]
    found = []
    for folder, subfolders, names in os.walk(path):
        subfolders[:] = sorted(name for name in subfolders if not name.startswith("."))
        for name in sorted(names):
            if name.lower().endswith(".aps") and not name.startswith((".", "~$")):
                found.append(Path(folder, name))
    return [file for file in found if file.is_file()]
