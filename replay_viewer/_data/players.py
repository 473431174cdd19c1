"""Who plays a side: a name, and whether that is a bot's. A person may well be called "master".

As in PGN, the tags RedType and BlueType say `human` or `program`. They are written only beside a bot's name.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from apsaras_core import Color, search

UNNAMED_MATCH = "Match"  # the Match tag of a match that nobody has named


class Player(NamedTuple):
    name: str = ""
    is_bot: bool = False


def player_of(tags: Mapping[str, str], color: Color) -> Player:
    name, kind = tags.get(color.title(), ""), tags.get(f"{color.title()}Type", "").strip().lower()
    if kind or name not in search.BOTS:
        return Player(name, kind == "program" and name in search.BOTS)
    # `selfplay` names two bots, and earlier releases of /play named only the bot.
    other = tags.get(color.opponent.title(), "")
    return Player(
        name, other.partition(":")[0] in search.BOTS if other else tags.get("Match") == UNNAMED_MATCH
    )


def players_of(tags: Mapping[str, str]) -> dict[Color, Player]:
    return {color: player_of(tags, color) for color in Color}


def with_players(tags: Mapping[str, str], players: Mapping[Color, Player]) -> dict[str, str]:
    """Return the tags with those two players. A tag that is there already keeps its place."""
    changes = {color.title(): players[color].name for color in Color}
    for color, (name, is_bot) in players.items():
        changes[f"{color.title()}Type"] = ("program" if is_bot else "human") if name in search.BOTS else ""
    return {
        name: value for name, value in {**tags, **changes}.items() if value.strip() or name not in changes
    }
