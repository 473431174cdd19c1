"""Writes a site's folder.

All files but three are in two folders that are named after their content, so a browser never mixes two versions.
Python has a folder of its own, which visitors need not load again when only the records change.
"""

from __future__ import annotations

import json
import os
import re
import shutil
from collections.abc import Iterable, Mapping
from pathlib import Path
from types import MappingProxyType, SimpleNamespace

import notation
from apsaras_core import Refusal
from apsaras_core.messages import check_language

from .._data.messages import phrase
from .._html.assets import PACKAGE, STATIC_TYPES
from .._html.render import render
from .._storage.file_index import short_hash
from .._storage.library import SHOWN_EXAMPLES, Library, examples

_MARK = '<meta name="generator" content="apsaras site">'
_VERSIONED_FOLDER = re.compile(r"(pages|python)-[0-9a-f]{12}")
_STATIC = PACKAGE / "static"
# The pages that are written beforehand, to be shown while Python starts, by their address.
_EARLY_PAGES = {"/?page=1": "first", "/play": "play", "/log": "log", "/compose": "compose"}


def _check_folder(folder: Path) -> None:
    """Hidden files, such as those of git, do not make a folder someone else's."""
    index = folder / "index.html"
    if index.is_file() and _MARK.encode() in index.read_bytes():
        return
    if folder.exists() and (not folder.is_dir() or any(each.name[0] != "." for each in folder.iterdir())):
        raise Refusal(phrase("site.not-ours", folder=str(folder)))


def _in_versioned_folder(prefix: str, files: Mapping[str, bytes]) -> tuple[str, dict[str, bytes]]:
    version = short_hash(repr(sorted((name, short_hash(data)) for name, data in files.items())).encode())
    return (folder := f"{prefix}-{version}/"), {folder + name: data for name, data in files.items()}


def _page_files(own: Mapping[str, str]) -> dict[str, bytes]:
    from .in_browser import Site  # Flask is slow to import, and an export does without it

    shown = Library(examples(*SHOWN_EXAMPLES), None).files()
    bundled = {
        Path(file.name).as_posix(): file.path.read_text(encoding="utf-8") for file in shown if file.path
    }
    records = json.dumps({"own": own, "bundled": bundled})
    site = Site(records, caller=SimpleNamespace())  # these pages run no search
    early = {
        f"{name}-{lang}.html": site.respond("GET", url, b"", lang)[1].encode()
        for url, name in _EARLY_PAGES.items()
        for lang in notation.LANGUAGES
    }
    static = (path for path in _STATIC.rglob("*") if path.suffix in (*STATIC_TYPES, ".png"))
    return {
        "records.json": records.encode(),
        "frame.html": render("frame.html", "en").encode(),
        **early,
        **{path.relative_to(PACKAGE).as_posix(): path.read_bytes() for path in static},
    }


def _manifest(pages: str, lang: notation.Language) -> str:
    icons = [
        {"src": f"{pages}static/site/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (192, 512)
    ]
    name, colors = phrase("game").text(lang), {"background_color": "#f1e6cf", "theme_color": "#7c2d21"}
    return json.dumps({"name": name, "start_url": "./", "display": "standalone", "icons": icons, **colors})


def _service_worker(site: Mapping[str, bytes]) -> bytes:
    listed = json.dumps({"version": short_hash(site["index.html"]), "files": sorted(site)})
    return f"self.site = {listed};\n".encode() + (_STATIC / "site" / "offline.js").read_bytes()


def write_site(
    folder: str | os.PathLike[str],
    runtime: str | os.PathLike[str],
    files: Mapping[str, Iterable[notation.Record]] = MappingProxyType({}),
    *,
    lang: notation.Language | None = None,
) -> None:
    """Write the viewer into `folder` as a static web site, which works on any host and under any path.

    `runtime` is a folder that holds Pyodide, as npm's `pyodide` package does. `files` has the records to publish, by
    the file name that visitors see; links to a record depend on that name. With none, the site shows the examples. It
    opens in `lang`, or else in each visitor's language.

    An earlier site in `folder` is replaced, and other files beside it stay. Raises ValueError, and writes nothing, if
    the folder holds anything else, or if `runtime` is not a Pyodide that fits.
    """
    from .python_files import packages_zip, runtime_files

    folder, language = Path(folder), "en" if lang is None else lang
    check_language(language)
    _check_folder(folder)
    needed = {**runtime_files(Path(runtime)), "packages.zip": packages_zip()}
    python, python_files = _in_versioned_folder("python", needed)
    own = {notation.printable(name): notation.dumps(list(records)) for name, records in files.items()}
    pages, page_files = _in_versioned_folder("pages", _page_files(own))
    size = sum(map(len, python_files.values()))
    data = {"pages": pages, "python": python, "bytes": size, "early": _EARLY_PAGES, "language": lang}
    # The index comes first, since it marks the folder as a site even if the rest is never written.
    top = {
        "index.html": render("site.html", language, data=data),
        "manifest.json": _manifest(pages, language),
    }
    site = {**{name: text.encode() for name, text in top.items()}, **python_files, **page_files}
    site["offline.js"] = _service_worker(site)
    for name, content in site.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    for old in list(folder.iterdir()):
        if _VERSIONED_FOLDER.fullmatch(old.name) and f"{old.name}/" not in (pages, python):
            shutil.rmtree(old)
