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
    return next((eyes for eyes in EYES if eyes == asked), EVERYTHING)


def first_eyes(record: notation.Record) -> Eyes:
    """Those that a page opens with: a puzzle belongs to its solver."""
    return eyes_named(record.goal and record.goal.color.value)


def owner_of(eyes: Eyes) -> Color | None:
    return None if eyes == "all" else notation.SIDES[eyes]


def seen(position: Position, eyes: Eyes) -> Position:
    return position if eyes == EVERYTHING else position.view(owner_of(eyes))


def seen_move(move: Move, mover: Color, eyes: Eyes) -> Move:
    return move if eyes == EVERYTHING or owner_of(eyes) is mover else move.public()


def dealt_to(record: notation.Record, eyes: Eyes) -> Dealt:
    return Dealt.of(record, Color if eyes == EVERYTHING else filter(None, [owner_of(eyes)]))
