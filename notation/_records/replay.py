"""Replaying one line of a record. If cards are unknown, it is replayed once, on Views."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence

from apsaras_core import (
    Card,
    Color,
    Dance,
    IllegalMove,
    KnownDeal,
    Move,
    Pass,
    Placement,
    Position,
    Rules,
    Score,
    State,
    View,
)

from .._parsing.position_reader import as_state_or_view
from .._parsing.result import Termination, early_ending_score
from .._parsing.tag_values import Hands
from .._text.fault import Fault

# For each player, the cards that a line places by name.
PlacedCards = Mapping[Color, Collection[Card]]


def cards_named_in_moves(moves: Iterable[Move], mover: Color) -> PlacedCards:
    named: dict[Color, list[Card]] = {color: [] for color in Color}
    for move in moves:
        if not isinstance(move, Placement):
            break
        if move.card:
            named[mover].append(move.card)
        mover = mover.opponent
    return named


def implied_hands(named: PlacedCards) -> Hands:
    """The hands of a record without a Deal. A card that is named twice is skipped: the replay reports it."""
    red = list(dict.fromkeys(named[Color.RED]))[:4]
    blue = [card for card in dict.fromkeys(named[Color.BLUE]) if card not in red][:4]
    return {Color.RED: (*red, *[None] * (4 - len(red))), Color.BLUE: (*blue, *[None] * (4 - len(blue)))}


def implied_start(moves: Sequence[Move], starter: Color, rules: Rules) -> View:
    """The empty table of a round whose hands are known only from its placements."""
    return View((), starter, hands=implied_hands(cards_named_in_moves(moves, starter)), rules=rules)


def start_position(start: Position, places_unknown: bool) -> Position:
    """A record's first position: a State if every card of the main line is known, else a View."""
    if isinstance(start, State) and not places_unknown:
        return start
    unknown = places_unknown or any(None in start.cards_of(color) for color in Color)
    return as_state_or_view(start, View) if unknown else as_state_or_view(start, State)


class Replay:
    """The positions of one line so far. `deal` is what is known about the hands beyond what the positions show."""

    def __init__(self, start: Position, named: PlacedCards, deal: KnownDeal) -> None:
        self.states = [start]
        self._named = named
        self._initial_deal = self._deal = deal

    def __copy__(self) -> Replay:
        duplicate = object.__new__(Replay)
        vars(duplicate).update(vars(self), states=self.states.copy())
        return duplicate

    def restarted(self) -> Replay:
        return Replay(self.states[0], self._named, self._initial_deal)

    def branch(self, named: PlacedCards) -> Replay:
        """A replay for a variation on the last move. It knows who holds the cards that this line places later."""
        start = self.states[-2]
        return Replay(start, named, self._deal.with_cards(self._named) if start.in_set_up else self._deal)

    def play(self, move: Move) -> Position:
        """Returns the position before the move. Raises IllegalMove, or Fault if the move contradicts the deal."""
        before = self.states[-1]
        if isinstance(move, Placement) and move.card is None:
            before = self._forget_hand(before)
        after = before.play(move)
        if self._deal.cards and not self._deal.allows(before, move):
            raise Fault("no-world-fits")
        self.states.append(after)
        return before

    def _forget_hand(self, position: Position) -> Position:
        """The mover is about to place `(?)`, which may be any card of the hand that this line does not name later.

        Returns the position with those cards made unknown. The deal remembers whose they are.
        """
        mover, hand = position.mover, position.hand(position.mover)
        hidden = [card for card in hand if card and card not in self._named[mover]]
        if not hidden:
            return position
        self._deal = self._deal.with_cards({mover: hidden})
        return as_state_or_view(
            position, View, hands={mover: [None if card in hidden else card for card in hand]}
        )

    def play_inserting_pass(self, move: Move) -> bool:
        """Like `play`, but first plays a forced pass if the log left it out. Returns whether it did."""
        try:
            self.play(move)
            return False
        except IllegalMove:
            position = self.states[-1]
            is_out_of_turn = isinstance(move, Dance) and Color.of_apsara(move.dancer) is not position.mover
            if not is_out_of_turn or position.legal_moves() != (Pass(),):
                raise
        self.play(Pass())
        self.play(move)
        return True

    def scores(self) -> list[Score]:
        """The scores that the line can have ended with; none if the round goes on."""
        final = self.states[-1]
        return list(self._deal.scores(final)) if final.is_over else []

    def score(
        self, stated: Score | None, termination: Termination | None, *, allow_any_score: bool
    ) -> Score | None:
        """The record's score, given what it states. Raises Fault if the stated result is impossible."""
        possible = self.scores()
        if termination and possible:
            raise Fault("wrong-result.over")
        if termination:
            return early_ending_score(termination, stated)
        if stated is None:
            return possible[0] if len(possible) == 1 else None
        if stated in possible or allow_any_score:
            return stated
        if possible:
            raise Fault("wrong-result", stated=str(stated), scores=sorted(map(str, possible)))
        raise Fault("wrong-result.not-over", stated=str(stated))
