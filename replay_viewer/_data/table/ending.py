"""Describes how a round ended: the result, the reason and the dice."""

from __future__ import annotations

from collections.abc import Container, Iterable, Sequence

import notation
from apsaras_core import HAND_SIZE, Apsara, Color, KnownDeal, Position, Score
from apsaras_core.messages import Phrase

from ..i18n import translate, untranslated
from ..messages import phrase
from ..schema import CountedDie, Ending


def result_phrase(scores: Sequence[Score]) -> Phrase:
    """State the result, given all the scores that the hidden cards leave possible."""
    winners, texts = {score.winner for score in scores}, sorted(set(map(str, scores)))
    if len(winners) > 1:
        return phrase("end.open", scores=texts)
    (winner,) = winners
    if len(texts) > 1:
        return phrase("end.won-anyway" if winner else "end.drawn-anyway", winner=winner, scores=texts)
    return phrase("end.won" if winner else "end.drawn", winner=winner, score=texts[0])


def recorded_ending(record: notation.Record, hands: KnownDeal) -> Ending | None:
    """Return the ending of a record that has a score. The record may tell more than its last position does."""
    if not record.score:
        return None
    if record.final.is_over:
        return position_ending(record.final, hands, record.score)
    result = result_phrase([record.score])
    if record.termination:
        result = phrase("end.stopped", termination=record.termination.phrase, result=result)
    return Ending(headline=translate(result), details=untranslated(""), dice=None)


def counted_dice(worlds: Iterable[Position]) -> dict[Color, list[CountedDie]]:
    """Return both sides' dice from high to low, as they count if the round ends in one of these worlds.

    A hidden six moves the other dice along, so each column is worked out in each world.
    """

    def row(apsaras: Sequence[Apsara], color: Color) -> tuple[tuple[int, bool], ...]:
        dice = ((each.counts_as or each.die, each.is_lotus_six) for each in apsaras if each.color is color)
        return tuple(sorted(dice, key=lambda die: (-die[0], die[1])))

    rows = {
        (row(apsaras, Color.RED), row(apsaras, Color.BLUE)) for apsaras in (each.apsaras for each in worlds)
    }
    found: dict[Color, list[CountedDie]] = {color: [] for color in Color}
    for column in range(HAND_SIZE):
        pairs = [(red[column], blue[column]) for red, blue in rows]
        winners = {Score.from_dice([red], [blue]).winner for (red, _), (blue, _) in pairs}
        for color, dice in zip(Color, zip(*pairs, strict=True), strict=True):
            found[color].append(
                CountedDie(
                    values=sorted({value for value, _ in dice}),
                    isLotusSix=all(is_lotus_six for _, is_lotus_six in dice),
                    winsColumn=winners == {color},
                    mayWinColumn=color in winners,
                )
            )
    return found


def position_ending(
    position: Position, hands: KnownDeal, recorded: Score | None = None, supposed: Container[str] = ()
) -> Ending:
    """Return the ending of a finished position. A `recorded` score rules out hidden cards that would contradict it.

    The cards of the `supposed` apsaras are one way that they may lie, so they are not called revealed.
    """
    possible = hands.worlds(position)
    worlds = [world for world in possible if recorded in world.scores()] or possible
    outcomes = [outcome for world in worlds if (outcome := world.outcome)]
    counts = {
        name: sorted({world.apsara(name).counts_as or die for world in worlds})
        for name, die in position.dice.items()
    }

    revealed = [
        phrase("end.card", apsara=each.name, card=each.card)
        for each in position.apsaras
        if each.face_down and each.card and each.name not in supposed
    ]
    sixes = [each.name for each in position.apsaras if each.is_lotus_six]
    doubtful = [name for name, values in counts.items() if len(values) > 1]
    facts = phrase(
        "end.facts",
        reason=phrase("end.reason", reason=outcomes[0].reason),
        revealed=phrase("end.revealed", cards=revealed) if revealed else "",
        lotus=phrase("end.lotus", apsaras=sixes) if sixes else "",
        doubtful=phrase("end.doubtful", apsaras=doubtful) if doubtful else "",
        recorded=phrase("end.recorded") if len(worlds) < len(possible) else "",
    )
    result = result_phrase(outcomes)
    return Ending(
        headline=translate(phrase("end.supposed", result=result) if supposed else result),
        details=translate(facts),
        dice=counted_dice(worlds),
    )
