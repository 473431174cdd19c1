"""Proving puzzles, and judging an attempt at one."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

import attrs

from apsaras_core import Goal, Move, Position, View

from .._engine.prover import OutOfTime, Prover


@attrs.frozen
class Flaw:
    """Why a puzzle is not sound, with a `line` from its position that shows it.

    - `no-key`: no first move meets the goal. The line is empty.
    - `second-key`: the line is a key other than the author's, or than the quickest.
    - `shorter-win`: the line wins in fewer turns, against the best defence.
    - `refuted`: the author's line up to its first wrong move, then the defence, unless that move ends the
      round or is the solver's last.
    """

    code: str
    line: tuple[Move, ...]


@attrs.frozen(kw_only=True)
class Solution:
    """What `solve` found. Unless it `finished`, `keys` holds those found so far and nothing else is known."""

    finished: bool
    keys: tuple[Move, ...]
    """Every first move that meets the goal, in the order of `legal_moves()`."""
    shortest: int | None = None
    """The fewest turns that meet the goal; None if the goal's own number does not."""
    line: tuple[Move, ...] = ()
    """The quickest win against the best defence."""
    flaws: tuple[Flaw, ...] = ()

    @property
    def sound(self) -> bool | None:
        """Whether the puzzle has no flaw; None if the search did not finish."""
        return not self.flaws if self.finished else None


@attrs.frozen
class Verdict:
    """Whether a move still meets the goal (None: out of time), and the defender's best reply, if any."""

    meets_goal: bool | None
    defence: Move | None = None


def solve(view: Position, goal: Goal, seconds: float | None = None, *, line: Iterable[Move] = ()) -> Solution:
    """Prove `goal` with one plan for all worlds, and check the author's `line` if there is one.

    The search is always from the solver's view, so the defender's secrets in `view` are ignored.
    Raises ValueError if the goal cannot be asked in this position, and IllegalMove for an illegal line.
    """
    start, authors = goal.solver_view(view), tuple(line)
    prover = Prover(goal, seconds)
    needed: dict[Move, int] = {}
    try:
        for move in start.legal_moves():
            if turns := prover.turns_needed(start, move, goal.turns):
                needed[move] = turns
        if not needed:
            flaws = [Flaw("no-key", ()), *_refuted(prover, start, goal, authors)]
            return Solution(finished=True, keys=(), flaws=tuple(flaws))

        key = min(needed, key=lambda move: (needed[move], move not in authors[:1]))
        main_line = prover.main_line(start, key, needed[key])
        intended = next((move for move in authors[:1] if move in needed), key)
        flaws = [Flaw("second-key", (move,)) for move in needed if move != intended]
        if needed[key] < goal.turns:
            flaws.append(Flaw("shorter-win", main_line))
        flaws += _refuted(prover, start, goal, authors)
    except OutOfTime:
        return Solution(finished=False, keys=tuple(needed))
    return Solution(
        finished=True, keys=tuple(needed), shortest=needed[key], line=main_line, flaws=tuple(flaws)
    )


def _refuted(prover: Prover, view: View, goal: Goal, line: tuple[Move, ...]) -> Iterator[Flaw]:
    for ply, move in enumerate(line):
        turns = goal.turns - ply // 2
        if view.mover is goal.color and not prover.turns_needed(view, move, turns):
            defence = _refutation(prover, view.play(move), turns - 1)
            yield Flaw("refuted", (*line[: ply + 1], *filter(None, [defence])))
            return
        view = view.play(move)


def _refutation(prover: Prover, view: View, turns: int) -> Move | None:
    return None if view.is_over or not turns else prover.refutation(view, turns)


def judge(view: Position, goal: Goal, move: Move, seconds: float | None = None) -> Verdict:
    """Judge one move of the solver's, with `goal.turns` turns left, this one included.

    The defence refutes a wrong move, and holds out longest against a right one. Raises as `solve` does.
    """
    start = goal.solver_view(view)
    after = start.play(move)
    prover = Prover(goal, seconds)
    try:
        turns = prover.turns_needed(start, move, goal.turns)
        if turns is None:
            return Verdict(False, _refutation(prover, after, goal.turns - 1))
        return Verdict(True, None if after.is_over else prover.best_defence(after, turns - 1))
    except OutOfTime:
        return Verdict(None)
