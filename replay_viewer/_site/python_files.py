"""Collects the Python that a site runs: Pyodide, and this project with the packages that it needs."""

from __future__ import annotations

import importlib.metadata
import importlib.util
import io
import json
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path

from apsaras_core import Refusal

from .._data.messages import phrase
from .._storage.library import examples

PYODIDE_SERIES = "314"  # package.json pins the version that is tested

# Scripts are renamed, because many hosts do not know that .mjs is JavaScript. package.json names Pyodide's licence.
_RUNTIME_FILES = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    **{name: name for name in ("pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json", "package.json")},
}
_OWN_PACKAGES = ("apsaras_core", "notation", "replay_viewer")
_NEEDED = ("attrs", "chardet", "flask", "lark", "platformdirs")
# Compiled modules cannot run in Pyodide. Each package that has some has the same in plain Python.
_LEFT_OUT = re.compile(r"\.(pyc|pyi|so|pyd|c)$|/\.|^replay_viewer/(static|examples/games|examples/puzzles)/")


def runtime_files(folder: Path) -> dict[str, bytes]:
    """Return Pyodide's files by their names on a site. Raises ValueError unless `folder` holds a Pyodide that fits."""
    facts = {"folder": str(folder), "wanted": PYODIDE_SERIES}
    for name in _RUNTIME_FILES:
        if not (folder / name).is_file():
            raise Refusal(phrase("site.no-runtime", file=name, **facts))
    files = {new: (folder / old).read_bytes() for old, new in _RUNTIME_FILES.items()}
    try:
        version = str(json.loads(files["package.json"])["version"])
    except (ValueError, LookupError, TypeError):
        version = "?"
    if version.partition(".")[0] != PYODIDE_SERIES:
        raise Refusal(phrase("site.other-runtime", version=version, **facts))
    is_whole = all(files.values()) and files["pyodide.asm.wasm"].startswith(b"\0asm")
    if not is_whole or not zipfile.is_zipfile(folder / "python_stdlib.zip"):
        raise Refusal(phrase("site.damaged-runtime", **facts))
    return files


def _with_requirements(name: str) -> Iterator[importlib.metadata.Distribution]:
    """A requirement with a condition is for an extra, another system or an older Python, and is left out."""
    yield (distribution := importlib.metadata.distribution(name))
    for requirement in distribution.requires or ():
        if ";" not in requirement:
            yield from _with_requirements(re.split(r"[^\w.-]", requirement)[0])


def _package_files(package: str) -> dict[str, Path]:
    spec = importlib.util.find_spec(package)
    assert spec and spec.origin
    folder = Path(spec.origin).parent
    return {f"{package}/{path.relative_to(folder).as_posix()}": path for path in folder.rglob("*")}


def packages_zip() -> bytes:
    """Return the installed packages that the viewer imports, with their licences, as a zip file without dates."""
    needed = {each.name: each for name in _NEEDED for each in _with_requirements(name)}
    paths: dict[str, Path] = {}
    # Each is imported by its own name, and attrs by `attr` too.
    for package in (*_OWN_PACKAGES, "attr", *(name.lower().replace("-", "_") for name in needed)):
        paths |= _package_files(package)
    for name, distribution in needed.items():
        licences = (file for file in distribution.files or () if "licen" in file.name.lower())
        paths |= {f"licences/{name}/{file.name}": Path(file.locate()) for file in licences}
    (rules,) = examples("rules")
    paths["replay_viewer/examples/rules/match-effect.aps"] = rules / "match-effect.aps"
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, path in sorted(paths.items()):
            if path.is_file() and not _LEFT_OUT.search(name):
                archive.writestr(zipfile.ZipInfo(name), path.read_bytes(), zipfile.ZIP_DEFLATED)
    return data.getvalue()
