"""Splits each legal move into the choices that make it: dancer, step and target, or card, orientation and cell."""

from __future__ import annotations

from collections.abc import Iterable

import notation
from apsaras_core import Card, Dance, Move, Placement, Position
from apsaras_core.messages import Phrase
from notation._write.move_text import anchor_of

from ..i18n import localize, translate, untranslated
from ..messages import phrase
from ..schema import Choice, LegalMove


def legal_moves(position: Position, frame: notation.Frame, moves: Iterable[Move] = ()) -> list[LegalMove]:
    """Describe `moves`, or all legal moves of the position if `moves` is empty."""
    return [
        LegalMove(text=notation.format_move(move, position), choices=_choices(position, move, frame))
        for move in moves or position.legal_moves()
    ]


def _choices(position: Position, move: Move, frame: notation.Frame) -> list[Choice]:
    if isinstance(move, Placement):
        return _placement_choices(position, move, frame)
    if isinstance(move, Dance):
        return [
            Choice(kind="dancer", label=untranslated(move.dancer), apsara=move.dancer),
            _step_choice(position, move, frame),
            _music_choice(move),
        ]
    return [Choice(kind="pass", label=translate(phrase("choice.pass")))]


def orientation_phrase(card: Card, turned: bool, face_down: bool) -> Phrase:
    orientation = phrase("choice.down" if face_down else "choice.up", lotus=card.lotus(turned))
    return (
        phrase("choice.turned", orientation=orientation)
        if turned and card.upright == card.turned
        else orientation
    )


def _placement_choices(position: Position, move: Placement, frame: notation.Frame) -> list[Choice]:
    beside = anchor_of(move, position)
    where = (
        phrase("choice.beside", anchor=beside[0], direction=beside[1]) if beside else phrase("choice.middle")
    )
    cell = Choice(kind="cell", label=translate(where), cell=move.cell + frame.origin)
    if not (card := move.card):
        return [Choice(kind="card", label=translate(phrase("term.unknown-card"))), cell]
    return [
        Choice(kind="card", label=localize(lambda lang: notation.word(card, lang))),
        Choice(kind="orientation", label=translate(orientation_phrase(card, move.turned, move.face_down))),
        cell,
    ]


def _step_choice(position: Position, move: Dance, frame: notation.Frame) -> Choice:
    if not move.direction:
        return Choice(
            kind="step", label=localize(lambda lang: notation.word(move.step, lang)), apsara=move.dancer
        )
    return Choice(
        kind="step",
        label=translate(phrase("choice.step", step=move.step, direction=move.direction)),
        cell=position.preview(move).slides[0].end + frame.origin,
        direction=move.direction.offset,
    )


def _music_choice(move: Dance) -> Choice:
    if not move.target:
        return Choice(kind="no-music", label=translate(phrase("choice.no-music")))
    music = phrase("choice.music", effect=move.effect, target=move.target)
    return Choice(kind="target", label=translate(music), apsara=move.target)
