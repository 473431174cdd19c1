"""The sides from which a record can be seen."""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType
from typing import Literal

from apsaras_core import Color

Side = Literal["red", "blue", "onlooker"]
"""For type checkers: a key of SIDES."""

SIDES: Mapping[Side, Color | None] = MappingProxyType(
    {"red": Color.RED, "blue": Color.BLUE, "onlooker": None}
)
"""For each side's name, the argument for `Position.view` and `Record.seen_by`."""
