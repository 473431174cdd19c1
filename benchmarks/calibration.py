"""The review's `chance` beside the points that were then taken, on every third turn of the finished rounds in a file.

python -m benchmarks.calibration FILE
"""

from __future__ import annotations

import statistics
import sys
from collections import defaultdict

import notation
from apsaras_core import search

EVERY = 3  # the turns of one round say much the same


def samples(file):
    """Each is a chance, and the share of the round that the mover took."""
    for entry in notation.scan(file):
        record = entry.record
        for index in range(
            8 + entry.number % EVERY, len(record.moves) if record and record.score else 0, EVERY
        ):
            (turn,) = search.review([record.states[index]], [record.moves[index]]).turns
            yield (
                turn.chance,
                0.5 if record.score.winner is None else float(record.score.winner is turn.mover),
            )


def main(file):
    by_tenth = defaultdict(list)
    for chance, share in samples(file):
        by_tenth[round(10 * chance)].append((chance, share))
    for tenth, found in sorted(by_tenth.items()):
        called, taken = map(statistics.mean, zip(*found, strict=True))
        print(f"about {tenth / 10:4.0%}: {len(found):4} positions, called {called:.1%}, taken {taken:.1%}")


if __name__ == "__main__":
    main(*sys.argv[1:])
