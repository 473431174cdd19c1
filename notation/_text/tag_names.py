"""The names of tags."""

from __future__ import annotations

import re

from apsaras_core.messages import LANGUAGES

from .normalising import SPACES, normalise_keeping_case

RULE_TAGS = ("Deck", "Wheel", "Range", "Options")
"""The names of the tags that change the rules."""
KNOWN_TAGS = (
    *("Event", "Site", "Date", "Red", "Blue", "RedType", "BlueType", "Match", "Round"),
    *("Deal", "Shown", "Position", "Goal", "Result", "Format", *RULE_TAGS),
)
_PUZZLE_TEXTS = ("Chapter", "Title", "Hint")
SOLVER_TAGS = (
    *_PUZZLE_TEXTS,
    *(f"{name}-{lang}" for name in _PUZZLE_TEXTS for lang in LANGUAGES),
    "Difficulty",
)
KNOWN_TAGS_BY_LOWER_CASE = {name.lower(): name for name in KNOWN_TAGS}
TAG_NAME = re.compile(r"[^\W\d][\w-]*")
QUOTE = re.compile('["＂“”„]')


def tag_name(typed: str) -> str:
    """A known name in its usual letter case; any other as it was typed."""
    name = normalise_keeping_case(typed)
    return KNOWN_TAGS_BY_LOWER_CASE.get(name.lower(), name)


def split_tag(typed: str) -> tuple[str, int, int]:
    """The name of a well-formed tag, and the offsets at which its value begins and ends."""
    opener = QUOTE.search(typed)
    assert opener is not None
    name = typed[1 : opener.start()].strip(SPACES)
    return name if name in KNOWN_TAGS else tag_name(name), opener.end(), len(typed[:-1].rstrip(SPACES)) - 1
