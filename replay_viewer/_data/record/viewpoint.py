"""A viewpoint decides which cards are visible: all of them, or those that red, blue or an onlooker knows."""

from __future__ import annotations

from typing import Literal

import notation
from apsaras_core import Color, KnownDeal, Move, Position

Viewpoint = Literal["all"] | notation.Side

ALL_CARDS: Literal["all"] = "all"
VIEWPOINTS: tuple[Viewpoint, ...] = (ALL_CARDS, *notation.SIDES)


def parse_viewpoint(value: object) -> Viewpoint:
    """Return the viewpoint that `value` names. Any other value means that all cards are visible."""
    return next((viewpoint for viewpoint in VIEWPOINTS if viewpoint == value), ALL_CARDS)


def default_viewpoint(record: notation.Record) -> Viewpoint:
    """Return the viewpoint that a page opens with: the solver's for a puzzle, and otherwise all cards."""
    return parse_viewpoint(record.goal and record.goal.color.value)


def owner_of(viewpoint: Viewpoint) -> Color | None:
    return None if viewpoint == "all" else notation.SIDES[viewpoint]


def visible_position(position: Position, viewpoint: Viewpoint) -> Position:
    return position if viewpoint == ALL_CARDS else position.view(owner_of(viewpoint))


def visible_move(move: Move, mover: Color, viewpoint: Viewpoint) -> Move:
    return move if viewpoint == ALL_CARDS or owner_of(viewpoint) is mover else move.public()


def known_hands(record: notation.Record, viewpoint: Viewpoint) -> KnownDeal:
    return record.known_deal(Color if viewpoint == ALL_CARDS else filter(None, [owner_of(viewpoint)]))
