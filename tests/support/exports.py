"""Reads the data back out of an exported page."""

import base64
import json
import re
import zlib


def data_text(page):
    return re.search(r'id="data">(.*?)</script>', page)[1]


def exported_records(page):
    entries = json.loads(zlib.decompress(base64.b64decode(json.loads(data_text(page))["packed"])))

    def resolved(value):
        if isinstance(value, list):
            return list(map(resolved, value))
        return entries[value["#"]] if isinstance(value, dict) else value

    for entry in entries:
        entry.update({name: resolved(value) for name, value in entry.items()})
    return entries[-1]["records"]
