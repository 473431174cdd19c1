"""The music: who plays it, whom it reaches, and what it does to the dice."""

from __future__ import annotations

from itertools import product

import attrs

from .._messages import Phrase, phrase
from .._model.errors import IllegalMove, Reason, illegal
from .._model.moves import Dance
from .._model.ruleset import Rules
from .._model.table import Cells, Holdings, Table
from .._model.terms import Effect, Step
from .ending import ends_round
from .secrets import after_hearing, candidates


def effects_of(holdings: Holdings, name: str) -> tuple[Effect, ...]:
    """The effects that an apsara may play: her card's, any possible one if it is unknown, or none if silent."""
    if name in holdings.face_down and holdings.rules.hidden == "silent":
        return ()
    if card := holdings.cards[name]:
        return (card.effect,)
    possible = {card.effect for card in candidates(holdings, name)}
    return tuple(effect for effect in Effect if effect in possible)


def is_optional(rules: Rules) -> bool:
    """Whether a dancer may stay quiet although someone is in range."""
    return rules.music == "may"


def can_follow(die: int) -> bool:
    """Whether music can follow a dance that leaves the dancer's die at `die`. It cannot if that ends the round."""
    return not ends_round(die)


def choices(
    effects: tuple[Effect, ...], die: int, targets: tuple[str, ...], *, optional: bool
) -> list[tuple[str | None, Effect | None]]:
    """The legal (target, effect) pairs. If playing no music is legal, (None, None) comes first."""
    music = list(product(targets, effects)) if can_follow(die) else []
    return [(None, None), *music] if optional or not music else [*music]


def in_range(cells: Cells, move: Dance, rules: Rules) -> tuple[str, ...]:
    """The apsaras that the music reaches, once the dancer has taken her step."""
    reach = rules.ranges[move.step]
    return tuple(name for name, cell in cells.items() if cell - cells[move.dancer] in reach)


def dice_after(effect: Effect, own: int, other: int) -> tuple[int, int]:
    """The dancer's die and the target's die after the music."""
    if effect is Effect.RAISE:
        return own, other + 1
    if effect is Effect.LOWER:
        return own, max(1, other - 1)
    if effect is Effect.SWAP:
        return other, own
    return own, own


def play_music(table: Table, move: Dance) -> Table:
    """After the dance, apply the move's music, if any. A face-down card that plays music becomes heard."""
    dancer, target, effect = move.dancer, move.target, move.effect
    effects, targets = effects_of(table.holdings, dancer), in_range(table.cells, move, table.rules)
    if (target, effect) not in choices(
        effects, table.dice[dancer], targets, optional=is_optional(table.rules)
    ):
        raise _refusal(move, effects, table.dice[dancer], targets)
    if target is None or effect is None:
        return table

    dice = dict(table.dice)
    dice[dancer], dice[target] = dice_after(effect, dice[dancer], dice[target])
    heard = table.heard | (table.holdings.face_down & {dancer})
    return attrs.evolve(table, holdings=after_hearing(table.holdings, dancer, effect), dice=dice, heard=heard)


def _refusal(move: Dance, effects: tuple[Effect, ...], die: int, targets: tuple[str, ...]) -> IllegalMove:
    """The error that explains why a move's music is not among the `choices`."""
    dancer = move.dancer
    if move.effect is None:
        return illegal(Reason.MUSIC_MISSING, dancer=dancer, targets=targets)
    if not can_follow(die):
        return illegal(Reason.MUSIC_AFTER_SIX, dancer=dancer)
    if not effects:
        return illegal(Reason.SILENT, dancer=dancer)
    if move.target not in targets:
        return _out_of_range(move, targets)
    own = [_with_sign(each) for each in effects]
    return illegal(Reason.WRONG_EFFECT, dancer=dancer, effects=own, effect=_with_sign(move.effect))


def _with_sign(effect: Effect) -> Phrase:
    return phrase("term.effect-with-sign", value=effect, sign=effect.sign)


def _out_of_range(move: Dance, targets: tuple[str, ...]) -> IllegalMove:
    is_one_cell = move.step in (Step.DIAGONAL, Step.STRAIGHT)
    return illegal(
        Reason.OUT_OF_RANGE,
        "" if targets else "nobody",
        dancer=move.dancer,
        target=phrase("term.itself", value=move.target) if move.target == move.dancer else move.target,
        step=phrase("term.step-of-one-cell", value=move.step) if is_one_cell else move.step,
        targets=targets,
    )
