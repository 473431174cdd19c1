"""An exported page. It embeds its data, scripts and style, and its Content-Security-Policy allows only those."""

from __future__ import annotations

import base64
import hashlib
import json
from collections.abc import Callable, Iterable

from markupsafe import Markup

import notation
from apsaras_core.messages import check_language

from .._data.schema import Export
from .._html.assets import static_files
from .._html.render import render
from .data import export_records, exportable_records, flaws_of
from .import_map import import_map
from .notebook import NotebookPage
from .packing import pack
from .preview import preview_of


def _sha256(text: str) -> str:
    return base64.b64encode(hashlib.sha256(text.encode(errors="surrogatepass")).digest()).decode()


def export_page(
    records: notation.Record | Iterable[notation.Record],
    *,
    side: notation.Side | None = None,
    lang: notation.Language | None = None,
    embed: bool = False,
    progress: Callable[[int, int | None], object] | None = None,
    on_flaw: Callable[[int, dict[str, str]], object] | None = None,
) -> str:
    """Return one HTML page that replays `records` offline, and in which their puzzles can be solved.

    The result is a `str` that a notebook displays as the page. It opens in `lang`, or else in its reader's language.
    With `embed`, it has only the board and its controls, and fills a frame in another page. With `side` (`red`, `blue`
    or `onlooker`), it holds only what `Record.seen_by` leaves for that side.

    `progress` is called with the number of records done and their total. `on_flaw` is called with a puzzle's number
    among the records and the reason by language, if it is not proved sound or is too large to be played. Raises
    ValueError for an unknown side or language, if there is no record, or if there are too many moves for one page.
    """
    language = "en" if lang is None else lang
    check_language(language)
    visible = exportable_records([records] if isinstance(records, notation.Record) else list(records), side)
    data, previews = Export(records=[], sprites={}), []
    for number, (shown, exported) in enumerate(export_records(visible, side, data["sprites"]), start=1):
        data["records"].append(exported)
        previews.append(preview_of(shown, exported["info"]["title"], lang))
        if on_flaw and (flaws := flaws_of(exported)):
            on_flaw(number, {code: " ".join(each[code] for each in flaws) for code in notation.LANGUAGES})
        if progress:
            progress(number, len(visible))
    files = static_files()
    style = files["style.css"] + files["export.css"]
    payload = {"text": notation.dumps(visible), "packed": pack(data), "language": lang}
    inline = {
        "import_map": Markup(json.dumps(import_map("record.js", files))),
        "style": Markup(style),
        "style_hash": _sha256(style),
        "icon": base64.b64encode(files["icon.svg"].encode()).decode(),
    }

    def page(nonce: str) -> str:
        title = data["records"][0]["info"]["title"][language]
        context = {"title": title, "data": payload, "previews": previews, "embed": embed}
        return render("record.html", language, inline={**inline, "nonce": nonce}, **context)

    # The policy allows scripts by a nonce because, unlike a hash, a nonce also covers what a module imports.
    # The nonce is a hash of the rest of the page, so exports are reproducible and no record can contain it.
    return NotebookPage(page(nonce=_sha256(page(nonce=""))))
