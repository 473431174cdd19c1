"""Each bot against the one below it, with colours and starters alternating, and the Elo ratings that follow.

python -m benchmarks.bots [BOT…] [--rounds N] [--jobs N] [--save FILE]
"""

from __future__ import annotations

import argparse
import math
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
    """The first bot's seconds for each turn, and the record."""
    color, starter = list(Color)[number % 2], list(Color)[number // 2 % 2]
    timed = Timed(search.bot(name, f"a{number}"))
    players = {color: timed, color.opponent: search.bot(opponent, f"b{number}")}
    start = new_round(seed=f"bots/{number}", starter=starter)
    moves = search.play_round(start, players[Color.RED], players[Color.BLUE])
    record = notation.Record(start, moves, {color.title(): name, color.opponent.title(): opponent})
    return timed.seconds, record


def elo_margin(share):
    """The share's margin, times the slope of the Elo curve there."""
    return share.margin * 400 / math.log(10) / (share.value * (1 - share.value))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bots", nargs="*", default=search.BOTS[1:])
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--save", type=Path, help="write the rounds to this file")
    given, played = parser.parse_args(), []
    ratings = {search.BOTS[0]: (0.0, 0.0)}  # each with its margin
    with Pool(given.jobs) as pool:
        for name in given.bots:
            opponent = search.BOTS[search.BOTS.index(name) - 1]
            seconds, records = zip(
                *pool.map(partial(play, name, opponent), range(given.rounds), 1), strict=True
            )
            (pair,) = notation.stats(records).pairs
            turns, results = [each for round_ in seconds for each in round_], pair.results
            print(
                f"{' against '.join(pair.names)}: {pair.share.value:.1%} ± {pair.share.margin:.0%}"
                f" (+{results.won} ={results.drawn} -{results.lost});"
                f" {name} takes {statistics.mean(turns):.4f} s a turn, {max(turns):.2f} s at most",
                flush=True,
            )
            if opponent in ratings and pair.elo is not None:
                below, margin = ratings[opponent]
                lead = pair.elo if pair.names[0] == name else -pair.elo
                ratings[name] = below + lead, math.hypot(margin, elo_margin(pair.share))
            played += records
    for name, (rating, margin) in ratings.items():
        print(f"{name}: Elo {rating:.0f} ± {margin:.0f}")
    if given.save:
        given.save.write_text(notation.dumps(played), encoding="utf-8")


if __name__ == "__main__":
    main()
