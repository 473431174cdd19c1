"""What /play adds to choosing a move: the hand as cards, a preview of each step, and help for a newcomer."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product

import attrs

import notation
from apsaras_core import Apsara, Card, Cell, Color, Dance, Move, Pass, Position

from ..i18n import translate
from ..messages import phrase
from ..schema import Choice, HandCard, LegalMove, Lying, StepPreview
from ..table.choices import legal_moves
from ..table.scenes import SceneBuilder, card_phrase

# By whether a card is face down, and whether it is turned.
_LYING = dict(zip(product((False, True), repeat=2), Lying, strict=True))


def hand_of(view: Position, color: Color, builder: SceneBuilder) -> list[HandCard]:
    def hand_card(card: Card) -> HandCard:
        found = HandCard(name=card.name, faces={}, labels={})
        for (face_down, turned), lying in _LYING.items():
            apsara = Apsara(color.apsara_names[0], card, Cell(0, 0), turned=turned, face_down=face_down)
            option = notation.PickerOption(stage="lying", card=card, turned=turned, face_down=face_down)
            found["faces"][lying] = builder.hand_sprite(apsara)
            found["labels"][lying] = translate(
                phrase("play.card", card=card_phrase(card), lying=option.label)
            )
        return found

    return [hand_card(card) for card in view.hand(color) if card]


def _known_topics(records: Sequence[notation.Record], color: Color) -> set[str]:
    """Return what the player needs no more help with: each stage, step and effect that they have used in this match."""
    own = [
        move
        for each in records
        for move, before in zip(each.moves, each.states, strict=False)
        if before.mover is color
    ]
    # The first placement is told how a card can lie, and the second where it can go.
    known = {"card", "lying"} if own else set[str]()
    known |= {"cell"} if len(own) > 1 else set()
    # How a match is won is told as its second round begins.
    known |= set() if len(records) == 2 and len(records[-1].moves) < 2 else {"winning"}
    for move in own:
        if isinstance(move, Dance):
            known |= {"dancer", "step", move.step} | ({"target", move.effect} if move.effect else set())
        elif isinstance(move, Pass):
            known.add("pass")
    return known


def _new_topics(option: notation.PickerOption, known: set[str]) -> list[str]:
    topics: list[str] = [option.stage, "winning"] if option.stage == "card" else [option.stage]
    if option.stage == "cell" and "lying" not in known:  # a tap on a card in the hand skips the stage `lying`
        topics = ["lying"]
    if option.step and "step" in known:
        topics = [option.step]
    if option.effect:
        topics.append(option.effect)
    return [topic for topic in topics if topic not in known]


def choices_in_play(
    records: Sequence[notation.Record], view: Position, frame: notation.Frame, builder: SceneBuilder
) -> list[LegalMove]:
    """Return the legal moves in the mover's `view` of the latest round."""
    known = _known_topics(records, view.mover)

    def add_details(choice: Choice, option: notation.PickerOption, move: Move) -> None:
        choice["help"] = [f"help.{topic}" for topic in _new_topics(option, known)]
        if option.card:
            choice["card"] = option.card.name
        if option.stage == "lying":
            choice["lying"] = _LYING[option.face_down, option.turned]
        if option.step and isinstance(move, Dance):
            step = attrs.evolve(move, target=None, effect=None)
            animation = builder.animation(view, step, frame)
            assert animation is not None
            cells = {slide.name: slide.end + frame.origin for slide in view.preview(step).slides}
            choice["preview"] = StepPreview(animation=animation, cells=cells, help=f"help.{option.step}")

    return legal_moves(notation.Picker(view), frame, add_details)
