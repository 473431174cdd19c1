"""The search in the list. A record must contain all words and quoted phrases, in any letter case and width."""

from __future__ import annotations

import re
import unicodedata

from apsaras_core.messages import LANGUAGES

from .._data.i18n import localized_tag
from .file_index import IndexRow

_TERM = re.compile(r'["“”「『]([^"“”」』]*)["“”」』]?|([^\s"“”「『]+)')
_UNSEARCHED = ("Position", "Hint", *(f"Hint-{lang}" for lang in LANGUAGES))


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


def search_terms(query: str) -> list[str]:
    terms = (" ".join((phrase or word).split()) for phrase, word in _TERM.findall(_folded(query)))
    return list(filter(None, terms))


def matches(row: IndexRow, terms: list[str]) -> bool:
    """Return whether the row contains all `terms`. A phrase must occur within a single tag."""
    values = [row.file.name, row.result]
    for name in row.tags:
        if name not in _UNSEARCHED and (localized := localized_tag(row.tags, name)):
            values += dict.fromkeys(localized.values())
    text = _folded("\n".join(" ".join(value.split()) for value in values))
    return all(term in text for term in terms)
