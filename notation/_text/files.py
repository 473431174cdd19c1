"""Finding `.aps` files."""

from __future__ import annotations

import os
from collections.abc import Callable
from pathlib import Path

from .fault import Fault


def aps_files(path: str | os.PathLike[str], on_skip: Callable[[str, Fault], object]) -> list[Path]:
    """The `.aps` files under a path. `on_skip` is called for each folder or file that is left out, unless hidden.

    Files with other endings are ignored without a call, except for `.aps.txt` and `.aps.rtf`.
    """
    if not Path(path).is_dir():
        return [Path(path)]
    found = []
    for folder, subfolders, names in os.walk(
        path, onerror=lambda error: on_skip(error.filename, Fault("unreadable"))
    ):
        subfolders[:] = sorted(name for name in subfolders if not name.startswith("."))
        for link in filter(os.path.islink, (str(Path(folder, name)) for name in subfolders)):
            on_skip(link, Fault("linked-folder"))
        for name in sorted(names):
            if name.lower().endswith(".aps.txt"):  # Notepad adds .txt, and Windows hides it
                on_skip(str(Path(folder, name)), Fault("text-file"))
            elif name.lower().endswith(".aps.rtf"):  # as TextEdit does
                on_skip(str(Path(folder, name)), Fault("text-file.rtf"))
            elif name.lower().endswith(".aps") and not name.startswith((".", "~$")):
                if os.path.isfile(file := Path(folder, name)):  # noqa: PTH113
                    found.append(file)
                else:
                    on_skip(str(file), Fault("unreadable.file"))
    return found
