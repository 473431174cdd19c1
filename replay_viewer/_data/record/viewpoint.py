"""Whose eyes a record is seen through: a side's, or those that see everything."""

from __future__ import annotations

from typing import Literal

import notation
from apsaras_core import Color, Move, Position
from notation._records.dealt import Dealt

Eyes = Literal["all"] | notation.Side

EVERYTHING: Literal["all"] = "all"
EYES: tuple[Eyes, ...] = (EVERYTHING, *notation.SIDES)


def eyes_named(asked: object) -> Eyes:
    """Whatever names no side sees everything."""
    return next((viewpoint for viewpoint in EYES if viewpoint == asked), EVERYTHING)


def first_eyes(record: notation.Record) -> Eyes:
    """Those that a page opens with: a puzzle belongs to its solver."""
    return eyes_named(record.goal and record.goal.color.value)


def owner_of(viewpoint: Eyes) -> Color | None:
    return None if viewpoint == "all" else notation.SIDES[viewpoint]


def seen(position: Position, viewpoint: Eyes) -> Position:
    return position if viewpoint == EVERYTHING else position.view(owner_of(viewpoint))


def seen_move(move: Move, mover: Color, viewpoint: Eyes) -> Move:
    return move if viewpoint == EVERYTHING or owner_of(viewpoint) is mover else move.public()


def dealt_to(record: notation.Record, viewpoint: Eyes) -> Dealt:
    return Dealt.of(record, Color if viewpoint == EVERYTHING else filter(None, [owner_of(viewpoint)]))
