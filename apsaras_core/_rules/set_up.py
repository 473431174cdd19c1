"""Set-up: the players take turns to lay their cards."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, lru_cache

from .._messages import phrase
from .._model.cards import Card
from .._model.errors import Reason, illegal
from .._model.moves import Placement
from .._model.table import Cells, Hand, Holdings
from .._model.terms import MOST_FACE_DOWN, NAMES_OF, Cell, Color
from .group import neighbours
from .secrets import unseen

_FIRST_CELL = Cell(0, 0)


def lay(holdings: Holdings, mover: Color, move: Placement) -> Holdings:
    """Move a card from the hand to the table, face up or down. `check_cell` validates the cell."""
    hand = holdings.hand(mover)
    if not hand:
        raise illegal(Reason.SET_UP_OVER, color=mover)
    name, hand = next_name(mover, hand), _hand_without(holdings, mover, hand, move.card)
    face_down = holdings.face_down
    if move.face_down:
        if not _may_hide(holdings, mover):
            raise illegal(Reason.TOO_MANY_FACE_DOWN, color=mover)
        face_down = _with_name(face_down, name)
    red, blue = holdings.hands
    hands = (hand, blue) if mover is Color.RED else (red, hand)
    return Holdings(
        holdings.rules, {**holdings.cards, name: move.card}, face_down, holdings.heard_effects, hands
    )


def next_name(mover: Color, hand: Hand) -> str:
    """Apsaras are numbered in the order placed."""
    return NAMES_OF[mover][-len(hand)]


@cache  # share these sets: there are few of them, and each takes more memory than a position
def _with_name(face_down: frozenset[str], name: str) -> frozenset[str]:
    return face_down | {name}


def _hand_without(holdings: Holdings, mover: Color, hand: Hand, card: Card | None) -> Hand:
    for index, held in enumerate(hand):
        if held is card or (held and card and held.name == card.name and held == card):  # `==` alone is slow
            return hand[:index] + hand[index + 1 :]
    if card is None:
        raise illegal(Reason.CARD_NOT_NAMED, color=mover)
    if None in hand and card in unseen(holdings):
        return hand[:-1]
    for name, placed in holdings.cards.items():
        if placed == card:
            raise illegal(Reason.NOT_IN_HAND, "placed", card=card, apsara=name)
    holds = [each or phrase("term.unknown-card", value=None) for each in hand]
    raise illegal(Reason.NOT_IN_HAND, color=mover, card=card, hand=holds)


def _may_hide(holdings: Holdings, mover: Color) -> bool:
    return len(holdings.face_down.intersection(NAMES_OF[mover])) < MOST_FACE_DOWN


def check_cell(cells: Cells, cell: Cell) -> None:
    """A card goes onto a free cell beside another card."""
    if cell in cells.values():
        raise illegal(
            Reason.CELL_TAKEN, apsara=next(name for name in cells if cells[name] == cell), cell=cell
        )
    if not cells and cell != _FIRST_CELL:
        raise illegal(Reason.NO_NEIGHBOUR, "first", cell=cell)
    if cells and neighbours(cell).isdisjoint(cells.values()):
        raise illegal(Reason.NO_NEIGHBOUR, cell=cell)


def placements(holdings: Holdings, cells: Cells, mover: Color) -> tuple[Placement, ...]:
    """Every legal placement.

    If the hand has unknown cards, any unseen card may be placed face up. Face down, they are all listed as one
    card, None.
    """
    hand = holdings.hand(mover)
    face_up = [card for card in hand if card] + (unseen(holdings) if None in hand else [])
    face_down = list(dict.fromkeys(hand)) if _may_hide(holdings, mover) else []
    free = _free_cells(cells.values())
    moves: list[Placement] = []
    for cards, hidden in ((face_up, False), (face_down, True)):
        for card in cards:
            for cell in free:
                moves += _ways_to_lay(card, cell, hidden)
    return tuple(moves)


def _free_cells(taken: Iterable[Cell]) -> list[Cell]:
    """The empty cells next to a card, from north to south and west to east."""
    cells = set(taken)
    free = {near for cell in cells for near in neighbours(cell)} - cells
    return sorted(free, key=lambda cell: (cell.y, cell.x)) or [_FIRST_CELL]


@lru_cache(maxsize=2048)
def _ways_to_lay(card: Card | None, cell: Cell, face_down: bool) -> tuple[Placement, ...]:
    ends = (False, True) if card else (False,)
    return tuple(Placement(card, cell, turned, face_down) for turned in ends)
