"""How long the solver takes on one core to prove each of the mined example puzzles."""

from __future__ import annotations

import statistics
import time
from collections import defaultdict
from pathlib import Path

import notation
from apsaras_core import search


def main() -> None:
    seconds = defaultdict(list)
    for file in notation.find_files(Path(__file__).parents[1] / "examples" / "puzzles"):
        for record in notation.loads(file.read_bytes()):
            began = time.perf_counter()
            assert search.solve(record.start, record.goal, line=record.moves).sound
            seconds[record.goal.turns].append(time.perf_counter() - began)
    for turns, times in sorted(seconds.items()):
        print(
            f"in {turns}: {len(times)} sound, median {statistics.median(times):.3f} s, slowest {max(times):.3f} s"
        )


if __name__ == "__main__":
    main()
