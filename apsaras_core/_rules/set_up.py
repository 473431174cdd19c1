"""Set-up: the legal placements, and placing a card."""

from __future__ import annotations

from functools import lru_cache

from .._model.errors import IllegalMove, Reason
from .._board.grid import BIT, CELLS, HOME, SQUARES, settle, spread, squares_of
from .._model.moves import Placement
from .._model.ruleset import Card
from .._board.packed import Cast, Hand, Table, new_table
from .._model.terms import COLORS, HAND_SIZE, MOST_FACE_DOWN, NAMES, listed


def next_slot(table: Table) -> int:
    """The apsara that the mover's next card becomes."""
    return HAND_SIZE * (table.side + 1) - len(table.cast.hands[table.side])


def _free_squares(table: Table) -> int:
    return spread(table.board) ^ table.board if table.board else BIT[HOME]


def _may_hide(table: Table) -> bool:
    own = table.cast.face_down >> HAND_SIZE * table.side & 0b1111
    return own.bit_count() < MOST_FACE_DOWN


@lru_cache(maxsize=2048)
def _ways_to_place(card: Card | None, square: int, face_down: bool) -> tuple[Placement, ...]:
    ends = (False, True) if card else (False,)
    return tuple(Placement(card, CELLS[square], turned, face_down) for turned in ends)


def placements(table: Table) -> tuple[Placement, ...]:
    """Out of a hand's unknown cards, any unseen card may come face up, but face down only "some card"."""
    hand = table.cast.hands[table.side]
    face_up = [card for card in hand if card] + (table.cast.unseen() if hand[-1] is None else [])
    face_down = list(dict.fromkeys(hand)) if _may_hide(table) else []
    squares = list(squares_of(_free_squares(table)))
    moves: list[Placement] = []
    for cards, hidden in ((face_up, False), (face_down, True)):
        for card in cards:
            for square in squares:
                moves += _ways_to_place(card, square, hidden)
    return tuple(moves)


def _without(table: Table, card: Card | None) -> Hand:
    """The mover's hand once `card` has left it."""
    hand, mover = table.cast.hands[table.side], COLORS[table.side]
    for index, held in enumerate(hand):
        if held is card or (held and card and held.name == card.name and held == card):
            return hand[:index] + hand[index + 1 :]
    if card is None:
        raise IllegalMove(Reason.CARD_NOT_NAMED, f"{mover}'s hand is known, so the card must be named")
    if hand[-1] is None and card in table.cast.unseen():
        return hand[:-1]
    if card in table.cast.cards:
        place = NAMES[table.cast.cards.index(card)]
        raise IllegalMove(Reason.NOT_IN_HAND, f"{card} is already on the table, as {place}")
    holds = listed(each or "an unknown card" for each in hand)
    raise IllegalMove(Reason.NOT_IN_HAND, f"{mover} does not hold {card}, but {holds}")


def place(table: Table, move: Placement) -> Table:
    cast, squares, board, dice, turned, heard, side, marker, other_marker = table
    if cast.band:
        raise IllegalMove(Reason.SET_UP_OVER, f"all eight cards are placed, so {COLORS[side]} must dance")
    hand = _without(table, move.card)
    if move.face_down and not _may_hide(table):
        raise IllegalMove(Reason.TOO_MANY_FACE_DOWN, f"{COLORS[side]} already has two cards face down")
    square = SQUARES.get(move.cell)
    if square is not None and board & BIT[square]:
        raise IllegalMove(Reason.CELL_TAKEN, f"{NAMES[squares.index(square)]} already lies on that cell")
    if square is None or not _free_squares(table) & BIT[square]:
        rule = "a card must go next to another card" if board else "the first card goes on the cell (0, 0)"
        raise IllegalMove(Reason.NO_NEIGHBOUR, rule)

    slot = next_slot(table)
    cast = Cast(
        cast.rules,
        (*cast.cards[:slot], move.card, *cast.cards[slot + 1 :]),
        cast.signs,
        cast.face_down | move.face_down << slot,
        (cast.hands[0], hand) if side else (hand, cast.hands[1]),
    )
    squares, board = settle(squares[:slot] + bytes([square]) + squares[slot + 1 :], board | BIT[square])
    turned |= move.turned << slot
    return new_table((cast, squares, board, dice, turned, heard, 1 - side, other_marker, marker))
