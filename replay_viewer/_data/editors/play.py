"""The editor for playing a match against a bot, or between two people at one screen.

Its draft holds all hidden cards, so it is never sent to the browser. Between the turns of two people, a curtain
hides both hands until the next player lifts it.
"""

from __future__ import annotations

from collections.abc import Callable

import attrs

import notation
from apsaras_core import Position, search

from ..messages import phrase
from ..record.puzzle import advice_to_play
from ..record.solution import Cancel
from ..schema import Arrow, Button, EditorPage
from ..table.scenes import SceneBuilder
from .controls import (
    Action,
    button,
    check_context,
    note,
    unavailable_action,
    untrusted_input,
)
from .illegal_tap import explain_tap
from .match_panel import add_open_round
from .play_choices import choices_in_play, hand_of
from .play_game import Game, apply_setting, deserialize, name_settings, serialize
from .round_page import round_page, snapshot_after

BACKGROUND_ACTIONS = ("reply", "hint")

_HINT_POSITIONS = 60_000
_CURTAIN_LIFTED_ACTIONS = ("lift", "explain-tap", "hint")  # the mover's cards are shown after these


def _apply(game: Game, action: Action) -> notation.MatchRecord:
    match, do = game.match, action["do"]
    if do == "move" and not game.is_bots_turn:
        # Parse the move in the player's view, because an error message could otherwise name a hidden card.
        return match.play(notation.parse_move(action["text"], match.state.view(game.player)))
    if do == "reply" and game.bot and game.is_bots_turn:
        return match.play(game.bot.choose(match.state.view(game.color.opponent)))
    if do == "set":
        return apply_setting(game, action["name"], action["value"])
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
    page["notes"] = [note(advice_to_play(move_data), "good"), *([note(evaluation)] if evaluation else [])]
    page["arrows"] = [Arrow(animation=move_data["animation"], kind="good")] if move_data["animation"] else []


def _take_back_button(game: Game) -> Button:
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
    game, do = deserialize(draft), action["do"]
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
    page = round_page(save(serialize(game)), records, len(records) - 1, builder, snapshot)
    page["context"] = game.context
    page["settings"] = name_settings(game)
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
