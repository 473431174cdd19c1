"""The exact search: can one player force the round to an end of a certain kind?

It searches a view, never worlds. All that the viewer learns as play goes on is which effect a hidden card
plays, and that is part of the other side's move. So the other side may play what is legal in any world, an
end is judged by its worst world, and a plan found here cannot lean on a secret.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable

from ..._board.tree import Endings, Layout, Tally, Tree, Turn, has_six
from .watch import Watch

MOST_TURNS = 200  # two Python frames each; only a search with next to no choices gets that deep
_MOST_BOUNDS = 300_000
_NEVER = MOST_TURNS + 1


class Prover:
    """Answers for any number of turns whether the attacker forces an end that `suits` them, and remembers."""

    def __init__(self, tree: Tree, suits: Callable[[Tally], bool], watch: Watch) -> None:
        self._tree, self.watch = tree, watch
        self.suits = suits
        self._finishes = Endings(tree, suits)
        self._escapes = Endings(tree, lambda tally: not suits(tally))
        # With the attacker to move: the most turns known to fail, and the fewest known to do.
        self._fails: dict[int, int] = {}
        self._succeeds: dict[int, int] = {}
        # A turn that settled one position tends to settle its siblings, so it is tried first.
        self._merit: defaultdict[Turn, int] = defaultdict(int)
        self._last_dodge: Turn | None = None

    def forces(self, layout: Layout, tally: Tally, turns: int) -> bool:
        """With the attacker to move in a round that is not over: whether that many turns are enough."""
        if turns == 1:
            return self._finishes.best(layout, tally, 0) > 0
        key = layout.key + tally
        if self._fails.get(key, 0) >= turns:
            return False
        if self._succeeds.get(key, _NEVER) <= turns or self._finishes.best(layout, tally, 0):
            return True
        if len(self._fails) + len(self._succeeds) >= _MOST_BOUNDS:
            self._fails.clear()
            self._succeeds.clear()
        options, watch, merit = self._tree.turns(layout, tally), self.watch, self._merit
        watch.fuel -= len(options)
        if watch.fuel < 0:
            watch.look()
        for turn in sorted(options, key=merit.__getitem__, reverse=True):
            then = turn.after(tally)
            if has_six(then):
                continue  # no end that is at hand suits, as was just seen
            there = layout[turn.way]
            if not (self._dodges(there, then) if turns == 2 else self.defends(there, then, turns - 1)):
                merit[turn] += turns
                self._succeeds[key] = turns
                return True
        self._fails[key] = turns
        return False

    def defends(self, layout: Layout, tally: Tally, turns: int) -> bool:
        """With the defender to move while no die shows 6: whether the attacker's `turns` are too few."""
        if turns == 1:
            return self._dodges(layout, tally)
        if self._escapes.best(layout, tally, 0):
            return True
        tree, fails, merit = self._tree, self._fails, self._merit
        options: list[tuple[int, bool, int, int, Turn, Layout, Tally]] = []
        for reply in tree.turns(layout, tally):
            there, then = layout[reply.way], reply.after(tally)
            known = fails.get(there.key + then, 0)
            if known >= turns:
                return True
            # First what held against fewer turns; then what moves no card, as its dances are listed already.
            options.append((known, there is layout, merit[reply], -len(options), reply, there, then))
        for *_, reply, there, then in sorted(options, reverse=True):
            if not (self.suits(then) if tree.is_over(there, then) else self.forces(there, then, turns)):
                merit[reply] += turns * turns
                return True
        return False

    def _dodges(self, layout: Layout, tally: Tally) -> bool:
        """`defends` against the attacker's last turn, where most of a search is spent."""
        tree, reply, finish = self._tree, self._last_dodge, self._finishes.best
        if reply and reply in tree.turns_of(layout, tally, reply.slot):
            there, then = layout[reply.way], reply.after(tally)
            if not (self.suits(then) if tree.is_over(there, then) else finish(there, then, 0)):
                return True
        for reply in sorted(tree.turns(layout, tally), key=self._merit.__getitem__, reverse=True):
            self.watch.fuel -= 1
            there, then = layout[reply.way], reply.after(tally)
            if not (self.suits(then) if tree.is_over(there, then) else finish(there, then, 0)):
                self._merit[reply] += 1
                self._last_dodge = reply
                return True
        return False
