"""A match against a bot, or between two people at one screen. Its draft has every secret, so no page gets it."""

from __future__ import annotations

import json
from collections.abc import Callable
from datetime import date
from random import Random

import attrs

import notation
from apsaras_core import Color, Position, Refusal, View, search
from apsaras_core._words import phrase

from ..i18n import in_both
from ..record.solution import Cancel
from ..schema import Arrow, EditorPage, Setting
from ..table.choices import legal_moves
from ..table.scenes import Painter, card_phrase
from .controls import (
    Action,
    button,
    color_setting,
    note,
    records_in,
    senseless,
    setting,
    taken_apart,
    within_limit,
)
from .illegal_tap import why_not
from .round_page import moment_of, page_of

SEARCHES = ("reply", "hint")

_LEVELS: dict[str, search.BotName | None] = {**{name: name for name in search.BOTS}, "": None}
_HINT_POSITIONS = 60_000
_BEHIND_THE_CURTAIN = ("lift", "explain-tap", "hint")  # the acts of one who has lifted it


@attrs.frozen
class _Game:
    """The user plays `color` against the `bot`; without a bot, people play both."""

    match: notation.MatchRecord
    color: Color
    bot: search.Bot | None

    @property
    def is_bots_turn(self) -> bool:
        return bool(self.bot) and not self.match.score and self.match.state.mover is not self.color

    @property
    def player(self) -> Color:
        """Whoever sits at the screen."""
        return self.color if self.bot else self.match.state.mover

    def taken_back(self) -> notation.MatchRecord | None:
        """Without a resignation, the user's last move of this round, or else its deal; None if there is none."""
        match, latest = self.match, self.match.records[-1]
        if latest.termination:
            return match.undo()
        for before in reversed(latest.states[:-1]):
            match = match.undo()
            if not self.bot or before.mover is self.color:
                return match
        return match.undo() if len(match.records) > 1 else None


def _draft(game: _Game) -> str:
    return within_limit(
        json.dumps([notation.dumps(game.match.records), game.color, game.bot and game.bot.name])
    )


def _game(draft: str) -> _Game:
    text, color, bot = json.loads(draft)
    return _Game(notation.MatchRecord(records_in(text)), Color(color), bot and search.bot(bot))


def form() -> list[Setting]:
    levels = [
        (name, phrase("set.level", number=number, bot=phrase(f"written.{name}")))
        for number, name in enumerate(search.BOTS, 1)
    ]
    return [
        setting("bot", phrase("set.opponent"), "casual", [*levels, (None, phrase("set.person"))]),
        color_setting("color", phrase("set.color")),
        color_setting("starter", phrase("set.starter")),
    ]


def begun(asked: Action, source: notation.Record) -> str:
    """Under the rules of `source`, and from its puzzle or where it stands, with unknown cards dealt at random."""
    with taken_apart():
        color, starter, name = Color(asked["color"]), Color(asked["starter"]), _LEVELS[asked["bot"]]
    tags = {"Date": date.today().isoformat(), **({color.opponent.title(): name} if name else {})}
    match = notation.MatchRecord.new(starter=starter, rules=source.rules, tags=tags)
    if "Position" in source.tags or source.moves:
        given = source.start if source.goal else source.final
        if given.is_over:
            raise Refusal(phrase("play.over"))
        start = given.sample(Random()) if isinstance(given, View) else given
        tags = {tag: value for tag, value in match.records[0].tags.items() if tag != "Deal"}
        match = notation.MatchRecord([notation.Record(start, tags=tags)])
    return _draft(_Game(match, color, name and search.bot(name)))


def _after(game: _Game, action: Action) -> notation.MatchRecord:
    match, do = game.match, action["do"]
    if do == "move" and not game.is_bots_turn:
        # On the view, since a refusal could otherwise name a hidden card.
        return match.play(notation.parse_move(action["text"], match.state.view(game.player)))
    if do == "reply" and game.bot and game.is_bots_turn:
        return match.play(game.bot.choose(match.state.view(game.color.opponent)))
    if do == "take-back":
        return game.taken_back() or match
    if do == "resign":
        return match.resign(game.player)
    if do == "next-round":
        return match.next_round()
    if do in ("show", *_BEHIND_THE_CURTAIN):
        return match
    raise senseless()


def _add_hint(
    page: EditorPage, view: Position, painter: Painter, frame: notation.Frame, cancel: Cancel
) -> None:
    if view.in_set_up:
        move, worth = search.bot("strong").choose(view.view(view.mover)), None
    else:
        best = search.analyse(view, positions=_HINT_POSITIONS, cancel=cancel).candidates[0]
        move, worth = best.move, phrase("play.chance", percent=round(100 * best.chance))
        if best.wins_in:
            worth = phrase("play.wins", turns=best.wins_in)
    played = painter.move_data(view, move, frame)
    hint = in_both(lambda lang: phrase("task.play", sentence=played["description"][lang]).text(lang))
    page["notes"] = [note(hint, "good"), *([note(worth)] if worth else [])]
    page["arrows"] = [Arrow(animation=played["animation"], kind="good")] if played["animation"] else []


def _add_turn(page: EditorPage, view: Position, frame: notation.Frame) -> None:
    page["legalMoves"] = legal_moves(view, frame)
    page["buttons"].append(button("hint"))
    if hand := [card_phrase(card) for card in view.hand(view.mover) if card]:
        page["notes"].append(note(phrase("play.hand", cards=hand)))


def answered(draft: str, action: Action, cancel: Cancel = None, *, keep: Callable[[str], str]) -> EditorPage:
    """`keep` is given the next draft, and returns what stands for it on the page. Raises ValueError."""
    with taken_apart():
        game, do = _game(draft), action["do"]
        game = attrs.evolve(game, match=_after(game, action))
    match = game.match
    is_veiled = not game.bot and (do not in _BEHIND_THE_CURTAIN or bool(match.score))
    # Two people share the text, so it holds the secrets of neither.
    records = [each.seen_by(game.color if game.bot else None) for each in match.records]
    seen = match.records[-1].seen_by(None if is_veiled else game.player)
    painter, frames = Painter(), seen.frames()
    snapshot = moment_of(painter, seen, seen.states, frames, len(seen.moves))
    page = page_of(keep(_draft(game)), records, painter, snapshot)
    page["isAnimated"] = do in ("move", "reply") and bool(game.bot)
    if game.is_bots_turn:
        page["autoAction"] = {"do": "reply"}
    elif is_veiled and not match.score:
        page["notes"].append(note(phrase("play.curtain", color=game.player), "good"))
        page["buttons"].append(button("lift", phrase("do.lift", color=game.player), primary=True))
    elif not match.score:
        view, frame = match.state.view(game.player), frames[-1]
        if do == "hint":
            _add_hint(page, view, painter, frame, cancel)
        _add_turn(page, view, frame)
        if do == "explain-tap":
            with taken_apart():
                page["tapError"] = why_not(view, frame, action)
    if game.taken_back():
        page["buttons"].append(button("take-back"))
    if page["legalMoves"]:
        page["buttons"].append(button("resign"))
    return page
