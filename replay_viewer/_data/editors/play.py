"""The editor for playing a match against a bot, or between two people at one screen.

Its draft holds all hidden cards, so it is never sent to the browser. Between the turns of two people, a curtain
hides both hands until the next player lifts it.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from random import Random

import attrs

import notation
from apsaras_core import Color, Position, Refusal, State, View, search

from ..i18n import localize
from ..messages import phrase
from ..players import UNNAMED_MATCH, Player, player_of, players_of, with_players
from ..record.solution import Cancel
from ..schema import Arrow, Button, EditorPage, Setting
from ..table.scenes import SceneBuilder
from .controls import (
    Action,
    button,
    check_context,
    check_draft_length,
    color_setting,
    context_of,
    note,
    parse_records,
    setting,
    unavailable_action,
    untrusted_input,
    with_tags,
)
from .illegal_tap import explain_tap
from .match_panel import add_open_round
from .play_choices import choices_in_play, hand_of
from .resumed_match import resumed_match
from .round_page import round_page, snapshot_after

BACKGROUND_ACTIONS = ("reply", "hint")

_LEVELS: dict[str, search.BotName | None] = {**{name: name for name in search.BOTS}, "": None}
_HINT_POSITIONS = 60_000
_CURTAIN_LIFTED_ACTIONS = ("lift", "explain-tap", "hint")  # the mover's cards are shown after these


class DamagedDraft(Exception):
    """Raised when a stored match cannot be read."""


@attrs.frozen
class _Game:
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


def _serialize(game: _Game) -> str:
    return check_draft_length(
        json.dumps([notation.dumps(game.match.records), game.color, game.bot and game.bot.name])
    )


def _deserialize(draft: str) -> _Game:
    try:
        with untrusted_input():
            text, color, bot = json.loads(draft)
            return _Game(notation.MatchRecord(parse_records(text)), Color(color), bot and search.bot(bot))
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
        return _serialize(_resumed(sources, color))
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
    return _serialize(_Game(match, color, name and search.bot(name)))


def _resumed(sources: Sequence[notation.Record], color: Color) -> _Game:
    """The opponent is the bot that the latest round names, if any. Of two bots, the user takes over `color`."""
    match = resumed_match(sources)
    players = players_of(match.records[-1].tags)
    if players[color].is_bot and not players[color.opponent].is_bot:
        color = color.opponent
    opponent = players[color.opponent]
    name = _LEVELS[opponent.name] if opponent.is_bot else None
    return _Game(match, color, name and search.bot(name))


def _settings(game: _Game) -> list[Setting]:
    tags = game.match.records[-1].tags
    people = [game.color] if game.bot else list(Color)
    return [
        *(setting(color.title(), phrase(f"set.{color}"), tags.get(color.title())) for color in people),
        setting(
            "Match", phrase("set.match"), None if tags.get("Match") == UNNAMED_MATCH else tags.get("Match")
        ),
    ]


def _apply_setting(game: _Game, name: str, value: str) -> notation.MatchRecord:
    """A name holds in every round, whichever colour its player had there."""
    records = game.match.records
    if name not in (each["name"] for each in _settings(game)):
        raise unavailable_action()

    def new_tags(tags: Mapping[str, str]) -> Mapping[str, str]:
        if name == "Match":
            return {**tags, name: value if value.strip() else UNNAMED_MATCH}
        color, players = Color(name.lower()), players_of(tags)
        old = player_of(records[-1].tags, color)
        is_swapped = players[color] != old == players[color.opponent]
        return with_players(tags, {**players, color.opponent if is_swapped else color: Player(value)})

    return notation.MatchRecord(with_tags(each, new_tags(each.tags)) for each in records)


def _apply(game: _Game, action: Action) -> notation.MatchRecord:
    match, do = game.match, action["do"]
    if do == "move" and not game.is_bots_turn:
        # Parse the move in the player's view, because an error message could otherwise name a hidden card.
        return match.play(notation.parse_move(action["text"], match.state.view(game.player)))
    if do == "reply" and game.bot and game.is_bots_turn:
        return match.play(game.bot.choose(match.state.view(game.color.opponent)))
    if do == "set":
        return _apply_setting(game, action["name"], action["value"])
    if do == "take-back":
        return game.taken_back() or match
    if do == "resign":
        return match.resign(game.player)
    if do == "next-round":
        return match.next_round()
    if do in ("show", *_CURTAIN_LIFTED_ACTIONS):
        return match
    raise unavailable_action()


def _add_hint(
    page: EditorPage, view: Position, builder: SceneBuilder, frame: notation.Frame, cancel: Cancel
) -> None:
    if view.in_set_up:
        move, evaluation = search.bot("strong").choose(view.view(view.mover)), None
    else:
        best = search.analyse(view, positions=_HINT_POSITIONS, cancel=cancel).candidates[0]
        move, evaluation = best.move, phrase("play.chance", percent=round(100 * best.chance))
        if best.wins_in:
            evaluation = phrase("play.wins", turns=best.wins_in)
    move_data = builder.move_data(view, move, frame)
    hint = localize(lambda lang: phrase("puzzle.play", sentence=move_data["description"][lang]).text(lang))
    page["notes"] = [note(hint, "good"), *([note(evaluation)] if evaluation else [])]
    page["arrows"] = [Arrow(animation=move_data["animation"], kind="good")] if move_data["animation"] else []


def _take_back_button(game: _Game) -> Button:
    """Between two people it undoes the latest move, whoever made it, and so it names that player."""
    latest = game.match.records[-1]
    if game.bot:
        return button("take-back")
    is_move = latest.moves and not latest.termination
    label = phrase("do.take-back.move", color=latest.states[-2].mover) if is_move else None
    return button("take-back", label, context=game.context)


def apply_action(
    draft: str, action: Action, cancel: Cancel = None, *, save: Callable[[str], str]
) -> EditorPage:
    """Apply `action` to `draft`, and return the page to show. Raises DamagedDraft, or ValueError for the action.

    `save` stores the next draft, and returns the token that the page gets in its place.
    """
    game, do = _deserialize(draft), action["do"]
    with untrusted_input():
        check_context(action, game.context)
        game = attrs.evolve(game, match=_apply(game, action))
    match = game.match
    is_curtain_down = not game.bot and (do not in _CURTAIN_LIFTED_ACTIONS or bool(match.score))
    # Two people both see the record's text, so it must not contain the hidden cards of either.
    records = [each.seen_by(game.color if game.bot else None) for each in match.records]
    seen = match.records[-1].seen_by(None if is_curtain_down else game.player)
    builder, frames = SceneBuilder(), seen.frames()
    snapshot = snapshot_after(builder, seen, seen.states, frames, len(seen.moves))
    page = round_page(save(_serialize(game)), records, len(records) - 1, builder, snapshot)
    page["context"] = game.context
    page["settings"] = _settings(game)
    page["hasHelp"] = True
    if not match.score:
        add_open_round(page["matchPanel"], seen.final, snapshot["scene"], builder)
        page["hand"] = hand_of(seen.final, game.player, builder)
    page["isAnimated"] = do in ("move", "reply") and bool(game.bot)
    if game.is_bots_turn:
        page["autoAction"] = {"do": "reply"}
    elif is_curtain_down and not match.score:
        page["notes"].append(note(phrase("play.curtain", color=game.player), "good"))
        page["buttons"].append(
            button("lift", phrase("do.lift", color=game.player), primary=True, context=game.context)
        )
    elif not match.score:
        view, frame = match.state.view(game.player), frames[-1]
        if do == "hint":
            _add_hint(page, view, builder, frame, cancel)
        page["legalMoves"] = choices_in_play(match.records, view, frame, builder)
        page["buttons"].append(button("hint", context=game.context))
        if do == "explain-tap":
            with untrusted_input():
                page["tapError"] = explain_tap(notation.Picker(view), frame, action, shows_step=True)
    if game.taken_back():
        page["buttons"].append(_take_back_button(game))
    if page["legalMoves"]:
        page["buttons"].append(button("resign", context=game.context))
    return page
