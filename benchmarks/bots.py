"""Each bot against the one below it, with colours and starters alternating. A draw is half a point.

python -m benchmarks.bots [BOT…] [--rounds N] [--jobs N] [--save FILE]
"""

from __future__ import annotations

import argparse
import statistics
import time
from functools import partial
from multiprocessing import Pool
from pathlib import Path

import notation
from apsaras_core import Color, new_round, search


class Timed:
    """A player that notes the processor time of each of its moves after set-up."""

    def __init__(self, player):
        self._player, self.seconds = player, []

    def choose(self, view):
        began = time.process_time()
        move = self._player.choose(view)
        if not view.in_set_up:
            self.seconds.append(time.process_time() - began)
        return move


def play(name, opponent, number):
    """The first bot's points, its seconds for each turn, and the record."""
    color, starter = list(Color)[number % 2], list(Color)[number // 2 % 2]
    timed = Timed(search.bot(name, f"a{number}"))
    players = {color: timed, color.opponent: search.bot(opponent, f"b{number}")}
    start = new_round(seed=f"bots/{number}", starter=starter)
    moves = search.play_round(start, players[Color.RED], players[Color.BLUE])
    record = notation.Record(start, moves, {color.title(): name, color.opponent.title(): opponent})
    winner = record.score and record.score.winner
    return 0.5 if winner is None else float(winner is color), timed.seconds, record


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bots", nargs="*", default=search.BOTS[1:])
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--save", type=Path, help="write the rounds to this file")
    given, played = parser.parse_args(), []
    with Pool(given.jobs) as pool:
        for name in given.bots:
            opponent = search.BOTS[search.BOTS.index(name) - 1]
            points, seconds, records = zip(
                *pool.map(partial(play, name, opponent), range(given.rounds), 1), strict=True
            )
            margin = 1.96 * statistics.stdev(points) / len(points) ** 0.5
            results = f"+{points.count(1)} ={points.count(0.5)} -{points.count(0)}"
            turns = [each for round_ in seconds for each in round_]
            pace = f"{statistics.mean(turns):.4f} s a turn, {max(turns):.2f} s at most"
            print(
                f"{name} against {opponent}: {statistics.mean(points):.1%} ± {margin:.0%} ({results}), {pace}",
                flush=True,
            )
            played += records
    if given.save:
        given.save.write_text(notation.dumps(played), encoding="utf-8")


if __name__ == "__main__":
    main()
