"""How long the solver takes, beside a fixed search by python-chess that shows the speed of the machine."""

from __future__ import annotations

import statistics
import time
from collections import defaultdict
from pathlib import Path

import chess

import notation
from apsaras_core import search
from benchmarks.speed import chess_perft


def timed(function, *arguments):
    """The result, and the processor time in seconds."""
    began = time.process_time()
    return function(*arguments), time.process_time() - began


def main():
    kinds = defaultdict(list)
    for record in notation.loads(Path(__file__).with_name("solver_positions.aps").read_bytes()):
        solution, seconds = timed(search.solve, record.start, record.goal)
        _, peer = timed(chess_perft, chess.Board(), 4)
        kinds[f"in {record.goal.turns}, {'with a' if solution.keys else 'no'} win"].append((seconds, peer))
    for kind, times in sorted(kinds.items()):
        seconds, peer = map(statistics.fmean, zip(*times, strict=True))
        print(
            f"{kind}: {len(times)} positions, {seconds:.2f} s each, {seconds / peer:.1f}× a chess perft to depth 4"
        )


if __name__ == "__main__":
    main()
