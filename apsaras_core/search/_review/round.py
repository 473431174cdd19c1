"""Reviewing a round: judge every turn, drop the minor estimated findings, and pick the turning point."""

from __future__ import annotations

from collections.abc import Iterable

import attrs

from apsaras_core import Color, Move, Position

from .._engine.budget import Cancel, Progress, SearchStopped
from .turn import LEAST_COST, MOST_TURNS, TurnReview, review_turn

# How many unproved findings a review keeps, and the least that such a move must cost.
_MOST_ESTIMATES = 2
_COSTLY = 0.2


@attrs.frozen
class Review:
    """The reviewed `turns` after set-up. If not `finished`, only those judged before it was cancelled."""

    turns: tuple[TurnReview, ...]
    turning_point: TurnReview | None
    """The costliest move that has a better line: the loser's, if the loser made one."""
    finished: bool = True


def review(
    positions: Iterable[Position],
    moves: Iterable[Move],
    turns: int = 3,
    *,
    winner: Color | None = None,
    color: Color | None = None,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> Review:
    """Judge each of `moves` after set-up, in the matching item of `positions`, by what its mover knew then.

    Proofs look `turns` turns ahead, and the same call gives the same answer. `winner` only picks the turning
    point. With `color`, only that player's turns are judged. `progress` counts turns. Raises IllegalMove, and
    ValueError unless `turns` is from 1 to 6.
    """
    if turns not in range(1, MOST_TURNS + 1):
        raise ValueError(f"a review looks 1 to {MOST_TURNS} turns ahead, not {turns!r}")
    numbered = enumerate(zip(positions, moves, strict=False), 1)
    plies = [
        (ply, position, move)
        for ply, (position, move) in numbered
        if not position.in_set_up and color in (None, position.mover)
    ]
    judged: list[TurnReview] = []
    try:
        for ply, position, move in plies:
            position.play(move)
            judged.append(review_turn(ply, position, move, turns, cancel))
            if progress:
                progress(len(judged), len(plies))
    except SearchStopped:
        return Review(tuple(judged), None, finished=False)
    unmarked = _minor_plies(judged)
    point = _turning_point(judged, unmarked, winner)
    kept = [
        attrs.evolve(turn, finding=None) if turn.ply in unmarked and turn is not point else turn
        for turn in judged
    ]
    return Review(tuple(kept), point)


def _minor_plies(turns: list[TurnReview]) -> set[int]:
    """The plies whose findings are only estimated, except for the few costliest."""
    estimated = sorted(
        (turn for turn in turns if turn.finding and not turn.finding.proved), key=lambda turn: -turn.cost
    )
    return {turn.ply for rank, turn in enumerate(estimated) if rank >= _MOST_ESTIMATES or turn.cost < _COSTLY}


def _is_mistake(turn: TurnReview) -> bool:
    """A risk that is worth taking is none, and nor is missing a quick win while still winning."""
    if not turn.finding or not turn.finding.line or turn.finding.mark == "!?":
        return False
    return turn.keeps_win is not False or turn.cost >= LEAST_COST


def _turning_point(turns: list[TurnReview], minor: set[int], winner: Color | None) -> TurnReview | None:
    """The costliest mistake, preferably the loser's. A minor one counts only if that player made no other."""
    return max(
        filter(_is_mistake, turns),
        key=lambda turn: (turn.mover is not winner, turn.ply not in minor, turn.cost, turn.ply),
        default=None,
    )
