"""Turns the saved text of an unfinished match into one that can be played on."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from random import Random

import attrs

import notation
from apsaras_core import Color, Dance, Move, Placement, Position, Refusal, State, Step, View

from ..messages import phrase


def resumed_match(records: Sequence[notation.Record]) -> notation.MatchRecord:
    """Return the match that `records` end with. Raises ValueError if it is decided, or cannot be played on."""
    name = records[-1].tags["Match"]
    rounds = list(takewhile(lambda each: each.tags.get("Match") == name, reversed(records)))[::-1]
    match = notation.MatchRecord(map(_with_all_cards, rounds))
    if match.standing.winner:
        raise Refusal(phrase("play.decided", verdict=match.scoreboard.verdict))
    return match


def _with_all_cards(record: notation.Record) -> notation.Record:
    """Deal at random the cards that are still secret. That includes a resigned round's, since it can be taken back."""
    final = record.final
    if not isinstance(final, View) or final.is_over or (record.score and not record.termination):
        return record
    world, start = final.sample(Random()), record.start
    spins = Counter(
        move.dancer for move in record.moves if isinstance(move, Dance) and move.step is Step.SPIN
    )

    def was_turned(name: str) -> bool:
        return world.apsara(name).turned ^ bool(spins[name] % 2)

    def named(move: Move, before: Position) -> Move:
        if isinstance(move, Placement) and (name := before.next_name):
            return attrs.evolve(move, card=world.apsara(name).card, turned=was_turned(name))
        return move

    apsaras = [
        attrs.evolve(now, cell=each.cell, die=each.die, turned=was_turned(each.name), heard=each.heard)
        for each, now in ((each, world.apsara(each.name)) for each in start.apsaras)
    ]
    placed = {each.card for each in apsaras}
    hands = {color: [card for card in world.cards_of(color) if card not in placed] for color in Color}
    return notation.Record(
        State(apsaras, start.mover, start.markers, hands, start.rules),
        list(map(named, record.moves, record.states)),
        {name: value for name, value in record.tags.items() if name != "Deal"},
        record.result,
    )
