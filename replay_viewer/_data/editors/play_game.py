"""The match that /play holds: how it begins, how it is stored, and its names."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from datetime import date
from random import Random

import attrs

import notation
from apsaras_core import Color, Refusal, State, View, search

from ..messages import phrase
from ..players import UNNAMED_MATCH, Player, player_of, players_of, with_players
from ..schema import Setting
from .controls import (
    Action,
    check_draft_length,
    color_setting,
    context_of,
    match_name_setting,
    parse_records,
    setting,
    unavailable_action,
    untrusted_input,
    with_tags,
)
from .resumed_match import resumed_match

_LEVELS: dict[str, search.BotName | None] = {**{name: name for name in search.BOTS}, "": None}


class DamagedDraft(Exception):
    """Raised when a stored match cannot be read."""


@attrs.frozen
class Game:
    """A match in which the user plays `color` against `bot`. Without a bot, people play both sides."""

    match: notation.MatchRecord
    color: Color
    bot: search.Bot | None

    @property
    def is_bots_turn(self) -> bool:
        return bool(self.bot) and not self.match.score and self.match.state.mover is not self.color

    @property
    def player(self) -> Color:
        """The side of the person at the screen."""
        return self.color if self.bot else self.match.state.mover

    @property
    def context(self) -> dict[str, str]:
        return context_of(self.match.records, self.player, self.match.state)

    def taken_back(self) -> notation.MatchRecord | None:
        """Return the match after a take-back, or None if there is nothing to take back.

        A take-back undoes a resignation if there is one, or else the user's last move of this round, or else the
        deal of any round but the first.
        """
        match, latest = self.match, self.match.records[-1]
        if not isinstance(latest.final, State):  # a pasted round that ended with unknown cards
            return None
        if latest.termination:
            return match.undo()
        for before in reversed(latest.states[:-1]):
            match = match.undo()
            if not self.bot or before.mover is self.color:
                return match
        return match.undo() if len(match.records) > 1 else None


def serialize(game: Game) -> str:
    return check_draft_length(
        json.dumps([notation.dumps(game.match.records), game.color, game.bot and game.bot.name])
    )


def deserialize(draft: str) -> Game:
    try:
        with untrusted_input():
            text, color, bot = json.loads(draft)
            return Game(notation.MatchRecord(parse_records(text)), Color(color), bot and search.bot(bot))
    except ValueError as error:
        raise DamagedDraft from error


def start_form() -> list[Setting]:
    levels = [
        (name, phrase("set.level", number=number, bot=phrase(f"bot.{name}")))
        for number, name in enumerate(search.BOTS, 1)
    ]
    return [
        setting("bot", phrase("set.opponent"), "casual", [*levels, (None, phrase("set.person"))]),
        color_setting("color", phrase("set.color")),
        color_setting("starter", phrase("set.starter")),
        setting("name", phrase("set.name"), None),
        setting("other", phrase("set.other-name"), None),
        setting("Match", phrase("set.match"), None),
    ]


def new_draft(action: Action, sources: Sequence[notation.Record]) -> str:
    """Resume the match that `sources` end with, or else start one under the rules of the last.

    If that is a puzzle, play begins at its first position. If it has moves or a position, play begins at its
    last position. Unknown cards are dealt at random.
    """
    with untrusted_input():
        color, starter, name = Color(action["color"]), Color(action["starter"]), _LEVELS[action["bot"]]
    source = sources[-1]
    if "Match" in source.tags and not source.goal:
        return serialize(_resumed(sources, color))
    opponent = Player(name, is_bot=True) if name else Player(action.get("other", ""))
    tags = {"Match": action.get("Match", "").strip() or UNNAMED_MATCH, "Date": date.today().isoformat()}
    tags = with_players(tags, {color: Player(action.get("name", "")), color.opponent: opponent})
    match = notation.MatchRecord.new(starter=starter, rules=source.rules, tags=tags)
    if "Position" in source.tags or source.moves:
        position = source.start if source.goal else source.final
        if position.is_over:
            raise Refusal(phrase("play.over"))
        start = position.sample(Random()) if isinstance(position, View) else position
        tags = {tag: value for tag, value in match.records[0].tags.items() if tag != "Deal"}
        match = notation.MatchRecord([notation.Record(start, tags=tags)])
    return serialize(Game(match, color, name and search.bot(name)))


def _resumed(sources: Sequence[notation.Record], color: Color) -> Game:
    """The opponent is the bot that the latest round names, if any. Of two bots, the user takes over `color`."""
    match = resumed_match(sources)
    players = players_of(match.records[-1].tags)
    if players[color].is_bot and not players[color.opponent].is_bot:
        color = color.opponent
    opponent = players[color.opponent]
    name = _LEVELS[opponent.name] if opponent.is_bot else None
    return Game(match, color, name and search.bot(name))


def name_settings(game: Game) -> list[Setting]:
    tags = game.match.records[-1].tags
    people = [game.color] if game.bot else list(Color)
    return [
        *(setting(color.title(), phrase(f"set.{color}"), tags.get(color.title())) for color in people),
        match_name_setting(tags),
    ]


def apply_setting(game: Game, name: str, value: str) -> notation.MatchRecord:
    """A name holds in every round, whichever colour its player had there."""
    records = game.match.records
    if name not in (each["name"] for each in name_settings(game)):
        raise unavailable_action()

    def new_tags(tags: Mapping[str, str]) -> Mapping[str, str]:
        if name == "Match":
            return {**tags, name: value if value.strip() else UNNAMED_MATCH}
        color, players = Color(name.lower()), players_of(tags)
        old = player_of(records[-1].tags, color)
        is_swapped = players[color] != old == players[color.opponent]
        return with_players(tags, {**players, color.opponent if is_swapped else color: Player(value)})

    return notation.MatchRecord(with_tags(each, new_tags(each.tags)) for each in records)
