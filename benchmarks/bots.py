"""The bots against each other, over 200 rounds with colours and starters alternating. A draw is half a point."""

from __future__ import annotations

import time
from functools import partial
from multiprocessing import Pool

import notation
from apsaras_core import Color, new_round, search

ROUNDS = 200


def play(name: str, opponent: str, number: int) -> tuple[float, float, int]:
    """The first bot's points, the round's seconds, and that bot's turns after set-up."""
    color, starter = list(Color)[number % 2], list(Color)[number // 2 % 2]
    bots = {color: search.bot(name, f"a{number}"), color.opponent: search.bot(opponent, f"b{number}")}
    start, began = new_round(seed=f"bots/{number}", starter=starter), time.process_time()
    record = notation.Record(start, search.play_round(start, bots[Color.RED], bots[Color.BLUE]))
    winner = record.score and record.score.winner
    turns = sum(state.mover is color for state in record.states[8:-1])
    return 0.5 if winner is None else float(winner is color), time.process_time() - began, turns


def main() -> None:
    with Pool() as pool:
        for name, opponent in (("greedy", "random"), ("strong", "greedy")):
            points, seconds, turns = zip(
                *pool.map(partial(play, name, opponent), range(ROUNDS), 1), strict=True
            )
            results = f"+{points.count(1)} ={points.count(0.5)} -{points.count(0)}"
            pace = f"{sum(seconds) / sum(turns):.3f} s a turn"
            print(f"{name} against {opponent}: {sum(points) / ROUNDS:.1%} ({results}), {pace}")


if __name__ == "__main__":
    main()
