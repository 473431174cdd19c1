"""Embeds the scripts in an exported page, as an import map from module names to data: URLs.

A page that is opened from disk cannot load modules from other files. A module in a data: URL cannot use relative
paths either, so each import is rewritten to the module's name in the map, which is its path within static/.
Only `import` statements at the start of a line are followed, not re-exports or `import()` calls.
"""

from __future__ import annotations

import posixpath
import re
import string
from collections.abc import Mapping
from urllib.parse import quote

_IMPORT = re.compile(r'^(import [^;"]*)"(\.[^"]+)"', re.MULTILINE)
# Percent-encoding as little as possible keeps the page small. `%` and `#` are special in a URL, and `<` in HTML.
_SAFE_IN_URL = " " + re.sub("[%#<]", "", string.punctuation)


def import_map(entry: str, sources: Mapping[str, str]) -> dict[str, dict[str, str]]:
    """Return the import map for the module `entry` and all that it imports, directly or not."""
    urls: dict[str, str] = {}
    pending = [entry]

    def rewrite(statement: re.Match[str]) -> str:
        imported = posixpath.normpath(posixpath.join(posixpath.dirname(module), statement[2]))
        pending.append(imported)
        return f'{statement[1]}"{imported}"'

    while pending:
        module = pending.pop()
        if module not in urls:
            source = _IMPORT.sub(rewrite, sources[module])
            urls[module] = "data:text/javascript," + quote(source, safe=_SAFE_IN_URL)
    return {"imports": urls}
