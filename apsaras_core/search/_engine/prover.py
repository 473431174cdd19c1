"""The exact search behind the solver.

It searches Views, never worlds. All that the solver learns as play goes on is which effect a hidden card
plays, and that is part of the defender's move. So the defender may play what is legal in any world, a
finished round is won only if it is won in all, and a plan found here cannot lean on a secret.
"""

from __future__ import annotations

import math
import time
from collections import defaultdict

from apsaras_core import Goal, Move, View

_MOST_POSITIONS = 400_000
_MOST_TURNS = 200  # two Python frames each; no search that finishes gets near it


class OutOfTime(Exception):
    """The question is still open."""


class Prover:
    """Answers questions about one goal's colour and margin, for any number of turns, and remembers them."""

    def __init__(self, goal: Goal, seconds: float | None = None) -> None:
        self._color, self._margin = goal.color, goal.margin
        self._deadline = math.inf if seconds is None else time.monotonic() + seconds
        # With the solver to move: the most turns known to fail, and the fewest known to win.
        self._bounds: dict[View, tuple[int, float]] = {}
        # A move that settled one position tends to settle its siblings, so it is tried first.
        self._merit: defaultdict[Move, int] = defaultdict(int)

    def is_won(self, view: View) -> bool:
        """Whether a finished round meets the goal in every world."""
        return all(score.lead(self._color) >= self._margin for score in view.scores())

    def wins(self, view: View, turns: int) -> bool:
        """Whether the solver, to move, can meet the goal in that many turns."""
        if turns == 1:
            return any(self.is_won(view.play(move)) for move in view.final_moves())
        fails, succeeds = self._bounds.get(view, (0, math.inf))
        if not fails < turns < succeeds:
            return turns > fails
        if len(self._bounds) >= _MOST_POSITIONS:
            self._bounds.clear()
        if self.wins(view, 1):
            self._bounds[view] = 0, 1
            return True
        for move in self._best_first(view):
            if self.holds(view.play(move), turns - 1):
                self._merit[move] += turns
                self._bounds[view] = fails, turns
                return True
        self._bounds[view] = turns, succeeds
        return False

    def holds(self, view: View, turns: int) -> bool:
        """Whether the goal is met after a move of the solver's, who has that many turns left."""
        if time.monotonic() >= self._deadline:
            raise OutOfTime
        if view.is_over:
            return self.is_won(view)
        return turns > 0 and self.refutation(view, turns) is None

    def refutation(self, view: View, turns: int) -> Move | None:
        """A reply of the defender's after which the goal is out of reach, if there is one."""
        final = view.final_moves()
        for reply in final:
            if not self.is_won(view.play(reply)):
                return reply
        for reply in self._best_first(view):
            if reply not in final and not self.wins(view.play(reply), turns):
                self._merit[reply] += turns
                return reply
        return None

    def _best_first(self, view: View) -> list[Move]:
        return sorted(view.legal_moves(), key=self._merit.__getitem__, reverse=True)

    def turns_needed(self, view: View, move: Move, most: int) -> int | None:
        """The fewest turns, this one included, in which `move` meets the goal; None if over `most`."""
        after = view.play(move)
        # If the round can end badly at once, more turns do not help.
        ends = [after] if after.is_over else [after.play(reply) for reply in after.final_moves()]
        if not all(map(self.is_won, ends)):
            return None
        for turns in range(1, most + 1):
            if turns > _MOST_TURNS:
                raise OutOfTime
            if self.holds(after, turns - 1):
                return turns
        return None

    def quickest(self, view: View, most: int) -> tuple[int, list[Move]]:
        """The fewest turns that win from a position known to be won, and the moves that do it."""
        turns = next(turns for turns in range(1, most + 1) if self.wins(view, turns))
        return turns, [move for move in view.legal_moves() if self.holds(view.play(move), turns - 1)]

    def best_defence(self, view: View, most: int) -> Move:
        """In a lost position: the reply that holds out longest, then leaves the fewest answers."""

        def resistance(reply: Move) -> tuple[int, int]:
            after = view.play(reply)
            if after.is_over:
                return 0, 0
            turns, answers = self.quickest(after, most)
            return turns, -len(answers)

        return max(view.legal_moves(), key=resistance)

    def main_line(self, view: View, key: Move, turns: int) -> tuple[Move, ...]:
        """From a key to the end of the round, against the best defence."""
        line = [key]
        view = view.play(key)
        while not view.is_over:
            if view.mover is self._color:
                turns, (move, *_) = self.quickest(view, turns)
            else:
                turns -= 1
                move = self.best_defence(view, turns)
            line.append(move)
            view = view.play(move)
        return tuple(line)
