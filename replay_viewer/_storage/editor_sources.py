"""What a record in the making starts from: rules that the viewer was given, and text that the user pastes."""

from __future__ import annotations

import io
from itertools import islice

import notation
from apsaras_core import Refusal
from apsaras_core._words import phrase
from notation._text.tag_names import RULE_TAGS

from .._data.editors.controls import check_draft_length
from .library import Library
from .uploads import as_records

_MAX_FILES = 500


def rule_sets_in(library: Library) -> dict[str, str]:
    """The tags of each set of rules that some file begins with, and the name of the first such file."""
    found: dict[str, str] = {}
    for file in islice(library.files(), _MAX_FILES):
        row = file.row(1)
        if row and row.thumbnail and (tags := notation.format_rules(row.thumbnail.rules)):
            found.setdefault(tags, file.name)
    return found


def parse_sources(rules: str, pasted: str) -> list[notation.Entry]:
    """The records of `pasted`, which may be a bare position; the first is under `rules` unless it has its own.

    Raises ValueError if it was read, but gives nothing to start from.
    """
    text = as_records(check_draft_length(pasted).encode(errors="replace")).decode() if pasted.strip() else "*"
    entry = next(notation.scan(io.StringIO(text)))
    has_rules = any(tag in entry.tags for tag in RULE_TAGS)
    record = entry.record
    if (
        pasted.strip()
        and record
        and not (has_rules or record.moves or record.score or "Position" in entry.tags)
    ):
        raise Refusal(phrase("draft.no-source"))
    return list(notation.scan(io.StringIO(text if has_rules else rules + text)))
