"""Playing one line of a record, as a single View if cards are unknown.

A View knows where each named card is, but a record can know a little more: that a card was dealt to blue,
say, without knowing whether it is B1, B2 or still in the hand. That happens when a known hand places `(?)`,
and when a variation draws on cards that the main line names later. A Replay keeps that knowledge.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence

from apsaras_core import (
    Card,
    Color,
    Dance,
    IllegalMove,
    Move,
    Pass,
    Placement,
    Position,
    Rules,
    Score,
    State,
    View,
)
from apsaras_core._model.terms import owner_of

from .._parsing.position_reader import cards_of, rebuilt
from .._parsing.result import Termination, score_after
from .._parsing.tag_values import Hands
from .._text.fault import Fault

# For each player, the cards that a line places by name.
PlacedCards = Mapping[Color, Collection[Card]]


def named_in(moves: Iterable[Move], mover: Color) -> PlacedCards:
    named: dict[Color, list[Card]] = {color: [] for color in Color}
    for move in moves:
        if not isinstance(move, Placement):
            break
        if move.card:
            named[mover].append(move.card)
        mover = mover.opponent
    return named


def implied_hands(named: PlacedCards) -> Hands:
    """The hands of a record without a Deal. A card named twice is left for the replay to refuse."""
    red = list(dict.fromkeys(named[Color.RED]))[:4]
    blue = [card for card in dict.fromkeys(named[Color.BLUE]) if card not in red][:4]
    return {Color.RED: (*red, *[None] * (4 - len(red))), Color.BLUE: (*blue, *[None] * (4 - len(blue)))}


def implied_start(moves: Sequence[Move], starter: Color, rules: Rules) -> View:
    """The empty table of a round whose hands are known only by what it places."""
    return View((), starter, hands=implied_hands(named_in(moves, starter)), rules=rules)


def opening(start: Position, places_unknown: bool) -> Position:
    """A record's first position: a State if every card of the main line is known, else a View."""
    if isinstance(start, State) and not places_unknown:
        return start
    unknown = places_unknown or any(None in cards_of(start, color) for color in Color)
    return rebuilt(start, View) if unknown else rebuilt(start, State)


class Replay:
    """The positions of one line so far. `dealt` has what is known of the deal besides the first of them."""

    def __init__(
        self, start: Position, named: PlacedCards, dealt: Mapping[Color, Iterable[Card | None]] | None
    ) -> None:
        self.states = [start]
        self._named, self._first_dealt = named, dealt
        self._dealt = {color: set(filter(None, dealt[color] if dealt else ())) for color in named}
        self._known_apart = any(self._dealt.values())

    def __copy__(self) -> Replay:
        twin = Replay(self.states[0], self._named, self._dealt)
        twin.states, twin._first_dealt = self.states.copy(), self._first_dealt
        return twin

    def restarted(self) -> Replay:
        return Replay(self.states[0], self._named, self._first_dealt)

    def branch(self, named: PlacedCards) -> Replay:
        """A replay of a variation on the last move played."""
        start = self.states[-2]
        if not start.in_set_up:
            return Replay(start, named, self._dealt if self._known_apart else None)
        return Replay(start, named, {color: (*self._dealt[color], *self._named[color]) for color in Color})

    def play(self, move: Move) -> Position:
        """Returns the position that the move was played in. Raises IllegalMove, or Fault if no world is left."""
        before = self.states[-1]
        if isinstance(move, Placement) and move.card is None:
            before = self._loosened(before)
        after = before.play(move)
        if (
            self._known_apart
            and isinstance(after, View)
            and _tells_more(before, move)
            and not self._fits(after)
        ):
            raise Fault("no-world-fits")
        self.states.append(after)
        return before

    def play_after_any_pass(self, move: Move) -> bool:
        """A forced pass may be left out of a log. Returns whether one was played first. Raises as `play` does."""
        try:
            self.play(move)
            return False
        except IllegalMove:
            position = self.states[-1]
            is_out_of_turn = isinstance(move, Dance) and owner_of(move.dancer) is not position.mover
            if not is_out_of_turn or position.legal_moves() != (Pass(),):
                raise
        self.play(Pass())
        self.play(move)
        return True

    def _loosened(self, position: Position) -> Position:
        """Before `(?)`: any card of the hand that this line does not name may be the one."""
        mover = position.mover
        hand = position.hand(mover)
        loose = [card for card in hand if card and card not in self._named[mover]]
        if not loose:
            return position
        self._dealt[mover].update(loose)
        self._known_apart = True
        return rebuilt(position, View, hands={mover: [None if card in loose else card for card in hand]})

    def _fits(self, position: Position) -> bool:
        if isinstance(position, View) and not position.in_set_up:
            return any(map(self._fits, position.worlds()))
        # Nothing is heard during set-up, so it is enough that each player has room for their cards.
        for color, dealt in self._dealt.items():
            cards = cards_of(position, color)
            if len(dealt.difference(cards)) > cards.count(None):
                return False
            if dealt.intersection(cards_of(position, color.opponent)):
                return False
        return True

    def scores(self) -> list[Score]:
        """The scores that the line can have ended with; none if the round goes on."""
        final = self.states[-1]
        if not final.is_over:
            return []
        if self._known_apart and isinstance(final, View):
            return list(
                {score: 1 for world in final.worlds() if self._fits(world) for score in world.scores()}
            )
        return list(final.scores())

    def score(
        self, stated: Score | None, termination: Termination | None, *, any_allowed: bool
    ) -> Score | None:
        """The record's score, given what it states. Raises Fault if that cannot be."""
        possible = self.scores()
        if termination and possible:
            raise Fault("wrong-result.over")
        if termination:
            return score_after(termination, stated)
        if stated is None:
            return possible[0] if len(possible) == 1 else None
        if stated in possible or any_allowed:
            return stated
        if possible:
            raise Fault("wrong-result", stated=str(stated), scores=sorted(map(str, possible)))
        raise Fault("wrong-result.not-over", stated=str(stated))


def _tells_more(before: Position, move: Move) -> bool:
    if not isinstance(move, Dance):
        return isinstance(move, Placement)
    return move.effect is not None and before.apsara(move.dancer).effect is None
