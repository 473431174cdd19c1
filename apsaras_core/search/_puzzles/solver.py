"""Proving a puzzle, and checking its author's line."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import islice

import attrs

from apsaras_core import Goal, Move, Position, View

from .._engine.budget import Cancel, Progress, SearchStopped, StopReason, proof_budget
from .._engine.goal_search import GoalSearch
from .._engine.node import Node
from .difficulty import difficulty_of
from .themes import Theme, themes_of
from .verdict import Miss, miss_of

Moves = tuple[Move, ...]

_FEW_REPLIES = 2  # a try is a wrong first move that at most this many replies refute
_MOST_TRIES = 4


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
    """One of the four codes above."""
    line: Moves


@attrs.frozen(kw_only=True)
class Solution:
    """What `solve` found. Unless it `finished`, `keys` holds those found so far and nothing else is known."""

    finished: bool
    keys: Moves
    """Every first move that meets the goal, in the order of `legal_moves()`."""
    shortest: int | None = None
    """The fewest turns that win; None if the goal's turns are not enough, and for `survives`."""
    line: Moves = ()
    """The quickest win against the best defence; for `survives`, the key against the hardest attack."""
    flaws: tuple[Flaw, ...] = ()
    """Why the puzzle is not sound; empty if it is."""
    stopped: StopReason | None = attrs.field(default=None, eq=False)
    """Why the search did not finish: `time`, `cancelled`, or `depth` for a goal too deep to search."""
    main_line: Moves = attrs.field(default=(), eq=False)
    """The author's line, if there is one and it holds, played on to the end; otherwise `line`."""
    duals: tuple[Moves, ...] = attrs.field(default=(), eq=False)
    """Each is `main_line` up to a later turn of the solver's, then another move that meets the goal there."""
    difficulty: int | None = attrs.field(default=None, eq=False)
    """From 1 to 5. This and `themes` are filled in only with `grade`."""
    themes: tuple[Theme, ...] = attrs.field(default=(), eq=False)
    """What the main line is about."""
    defences: tuple[Moves, ...] = attrs.field(default=(), eq=False)
    """For every reply to the key of `main_line`: the key, that reply, and best play to the end. Only with `full`."""
    tries: tuple[Miss, ...] = attrs.field(default=(), eq=False)
    """Wrong first moves that few replies refute, or that end the round in a one-turn puzzle. Only with `full`."""

    @property
    def sound(self) -> bool | None:
        """Whether the puzzle has no flaw; None if the search did not finish."""
        return not self.flaws if self.finished else None


def solve(
    view: Position,
    goal: Goal,
    seconds: float | None = None,
    *,
    line: Iterable[Move] = (),
    grade: bool = False,
    full: bool = False,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> Solution:
    """Prove `goal` with one plan for all worlds, and check the author's `line` if there is one.

    The search is always from the solver's view, so the defender's secrets in `view` are ignored. `grade` adds
    the difficulty and the themes, and `full` all defences and the tries. `progress` counts first moves, once
    for each of the goal's turns. The search stops after `seconds`, or as soon as `cancel()` is true.

    Raises ValueError if the goal does not apply to this position, and IllegalMove for an illegal line.
    """
    start, authors_line = goal.solver_view(view), tuple(line)
    reduce(View.play, authors_line, start)  # check the whole line, even past a refuted move
    goal_search = GoalSearch(Node.root(start), goal, proof_budget(goal.turns, seconds, cancel))
    turns_by_key: dict[Move, int] = {}
    try:
        for key, turns in _keys(goal_search, goal, progress):
            turns_by_key[key] = turns
        solution = solution_of(goal_search, goal, _in_order(start, turns_by_key), authors_line)
        if turns_by_key and grade:
            solution = graded(solution, goal_search, start, goal)
        if turns_by_key and full:
            defences = tuple(_defences(goal_search, goal, solution.main_line))
            solution = attrs.evolve(solution, defences=defences, tries=_tries(goal_search, start, goal))
    except SearchStopped as stop:
        return Solution(finished=False, keys=tuple(_in_order(start, turns_by_key)), stopped=stop.why)
    return solution


def _in_order(start: View, turns_by_key: dict[Move, int]) -> dict[Move, int]:
    return {move: turns_by_key[move] for move in start.legal_moves() if move in turns_by_key}


def _keys(goal_search: GoalSearch, goal: Goal, progress: Progress | None) -> Iterator[tuple[Move, int]]:
    """Each key with the number of turns that proves it, the quickest first."""
    moves = goal_search.root.children()
    undecided, total = dict(moves), len(moves) * goal.turns
    for turns in range(1, goal.turns + 1):
        for number, (move, after) in enumerate(moves.items(), 1):
            verdict = goal_search.decide(after, turns) if move in undecided else None
            if verdict is not None:
                del undecided[move]
            if verdict or (goal.kind == "survives" and turns == goal.turns and move in undecided):
                yield move, turns
            if progress:
                progress((turns - 1) * len(moves) + number if undecided else total, total)
        if not undecided:
            return


def solution_of(
    goal_search: GoalSearch, goal: Goal, turns_by_key: dict[Move, int], authors_line: Moves = ()
) -> Solution:
    """Build the Solution from the keys, each given with the number of turns that it needs."""
    refuted = list(_refuted(goal_search, goal, authors_line))
    if not turns_by_key:
        return Solution(finished=True, keys=(), flaws=(Flaw("no-key", ()), *refuted))
    key = min(turns_by_key, key=lambda move: (turns_by_key[move], move not in authors_line[:1]))
    shortest = turns_by_key[key] if goal.kind == "wins" else None
    line = goal_search.played_out((key,), shortest or goal.turns)
    intended = next((move for move in authors_line[:1] if move in turns_by_key), key)
    flaws = [Flaw("second-key", (move,)) for move in turns_by_key if move != intended]
    if shortest and shortest < goal.turns:
        flaws.append(Flaw("shorter-win", line))
    follows_author = authors_line and not refuted and authors_line != line[: len(authors_line)]
    main_line = goal_search.played_out(authors_line, goal.turns) if follows_author else line
    return Solution(
        finished=True,
        keys=tuple(turns_by_key),
        shortest=shortest,
        line=line,
        flaws=(*flaws, *refuted),
        main_line=main_line,
        duals=tuple(_duals(goal_search, goal, main_line)),
    )


def graded(solution: Solution, goal_search: GoalSearch, start: View, goal: Goal) -> Solution:
    themes = themes_of(goal_search, start, goal, solution.main_line, is_only_key=len(solution.keys) == 1)
    difficulty = difficulty_of(start, solution.shortest or goal.turns, solution.keys)
    return attrs.evolve(solution, themes=themes, difficulty=difficulty)


def _refuted(goal_search: GoalSearch, goal: Goal, line: Moves) -> Iterator[Flaw]:
    # Moves after the goal's last turn are not checked.
    for ply in range(0, min(len(line), 2 * goal.turns), 2):
        after, turns = goal_search.root.after(*line[: ply + 1]), goal.turns - ply // 2
        if not goal_search.proved_in(after, turns):
            yield Flaw("refuted", (*line[: ply + 1], *filter(None, [goal_search.refutation(after, turns)])))
            return


def _duals(goal_search: GoalSearch, goal: Goal, line: Moves) -> Iterator[Moves]:
    for ply in range(2, min(len(line), 2 * goal.turns), 2):
        for move, after in goal_search.root.after(*line[:ply]).children().items():
            if move != line[ply] and goal_search.proved_in(after, goal.turns - ply // 2):
                yield (*line[:ply], move)


def _defences(goal_search: GoalSearch, goal: Goal, main_line: Moves) -> Iterator[Moves]:
    key = main_line[0]
    for reply in goal_search.root.after(key).children():
        yield main_line if reply == main_line[1] else goal_search.played_out((key, reply), goal.turns)


def _tries(goal_search: GoalSearch, start: View, goal: Goal) -> tuple[Miss, ...]:
    refutation_counts: dict[Move, int] = {}
    for move, after in goal_search.root.children().items():
        if goal_search.proved_in(after, goal.turns):
            continue
        count = len(list(islice(goal_search.refutations(after, goal.turns), _FEW_REPLIES + 1)))
        if (after.is_over and goal.turns == 1) or 0 < count <= min(_FEW_REPLIES, len(after.children()) - 1):
            refutation_counts[move] = count
    return tuple(
        miss_of(start, goal, move, goal_search.refutation(goal_search.root.after(move), goal.turns))
        for move in sorted(refutation_counts, key=refutation_counts.__getitem__)[:_MOST_TRIES]
    )
