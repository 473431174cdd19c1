"""An exported page. It embeds its data, scripts and style, and its Content-Security-Policy allows only those."""

from __future__ import annotations

import base64
import hashlib
import json
from collections.abc import Callable, Iterable

from markupsafe import Markup

import notation

from .._html.assets import static_files
from .._html.render import render
from .data import export_data, exportable_records, flaws_of
from .import_map import import_map
from .packing import pack


def _sha256(text: str) -> str:
    return base64.b64encode(hashlib.sha256(text.encode(errors="surrogatepass")).digest()).decode()


def export_page(
    records: Iterable[notation.Record],
    *,
    side: notation.Side | None = None,
    progress: Callable[[int, int | None], object] | None = None,
    on_flaw: Callable[[int, str], object] | None = None,
) -> str:
    """Return one HTML page that replays `records` offline, and in which their puzzles can be solved.

    With `side` (`red`, `blue` or `onlooker`), the page holds only what `Record.seen_by` leaves for that side.
    `progress` is called with the number of records done and their total. `on_flaw` is called with a puzzle's number
    among the records and the reason, if it is not proved sound or is too large to be played. Raises ValueError if
    `side` is anything else, if there is no record, or if there are too many moves for one page.
    """
    visible = exportable_records(list(records), side)
    data, files = export_data(visible, side, progress), static_files()
    for number, exported in enumerate(data["records"], start=1):
        if on_flaw and (flaws := flaws_of(exported)):
            on_flaw(number, " ".join(each["en"] for each in flaws))
    payload = {"text": notation.dumps(visible), "packed": pack(data)}
    inline = {
        "import_map": Markup(json.dumps(import_map("record.js", files))),
        "style": Markup(files["style.css"]),
        "style_hash": _sha256(files["style.css"]),
        "icon": base64.b64encode(files["icon.svg"].encode()).decode(),
    }

    def page(nonce: str) -> str:
        title = data["records"][0]["info"]["title"]["en"]
        return render("record.html", "en", title=title, data=payload, inline={**inline, "nonce": nonce})

    # The policy allows scripts by a nonce because, unlike a hash, a nonce also covers what a module imports.
    # The nonce is a hash of the rest of the page, so exports are reproducible and no record can contain it.
    return page(nonce=_sha256(page(nonce="")))
