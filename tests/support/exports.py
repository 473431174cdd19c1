"""Reads the data back out of an exported page."""

import base64
import json
import re
import zlib


def data_text(page):
    return re.search(r'id="data">(.*?)</script>', page)[1]


def exported_records(page):
    return json.loads(zlib.decompress(base64.b64decode(json.loads(data_text(page))["packed"])))["records"]
