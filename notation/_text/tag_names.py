"""The names of tags."""

from __future__ import annotations

import re

from .normalising import narrow

RULE_TAGS = ("Deck", "Wheel", "Range", "Options")
KNOWN_TAGS = (
    *("Event", "Site", "Date", "Red", "Blue", "Match", "Round"),
    *("Deal", "Shown", "Position", "Goal", "Result", "Format", *RULE_TAGS),
)
FOR_THE_SOLVER = ("Chapter", "Title", "Hint", "Chapter-zh", "Title-zh", "Hint-zh", "Difficulty")
BY_SPELLING = {name.lower(): name for name in KNOWN_TAGS}
TAG_NAME = re.compile(r"[^\W\d][\w-]*")


def tag_name(typed: str) -> str:
    """A known name in its usual letter case; any other as it was typed."""
    name = narrow(typed)
    return BY_SPELLING.get(name.lower(), name)
