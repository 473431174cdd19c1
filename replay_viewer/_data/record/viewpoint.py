"""Whose eyes a record is seen through: a side's, or those that see everything."""

from __future__ import annotations

from typing import Literal

import notation
from apsaras_core import Color, Move, Position
from notation._records.dealt import Dealt

Viewpoint = Literal["all"] | notation.Side

ALL_CARDS: Literal["all"] = "all"
VIEWPOINTS: tuple[Viewpoint, ...] = (ALL_CARDS, *notation.SIDES)


def parse_viewpoint(value: object) -> Viewpoint:
    """Whatever names no side sees everything."""
    return next((viewpoint for viewpoint in VIEWPOINTS if viewpoint == value), ALL_CARDS)


def default_viewpoint(record: notation.Record) -> Viewpoint:
    """Those that a page opens with: a puzzle belongs to its solver."""
    return parse_viewpoint(record.goal and record.goal.color.value)


def owner_of(viewpoint: Viewpoint) -> Color | None:
    return None if viewpoint == "all" else notation.SIDES[viewpoint]


def visible_position(position: Position, viewpoint: Viewpoint) -> Position:
    return position if viewpoint == ALL_CARDS else position.view(owner_of(viewpoint))


def visible_move(move: Move, mover: Color, viewpoint: Viewpoint) -> Move:
    return move if viewpoint == ALL_CARDS or owner_of(viewpoint) is mover else move.public()


def known_hands(record: notation.Record, viewpoint: Viewpoint) -> Dealt:
    return Dealt.of(record, Color if viewpoint == ALL_CARDS else filter(None, [owner_of(viewpoint)]))
