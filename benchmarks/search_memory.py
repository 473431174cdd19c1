"""The peak memory of one long analysis, whose tables fill and are emptied many times. It takes some minutes.

python -m benchmarks.search_memory
"""

from __future__ import annotations

import resource
import time

from apsaras_core import search
from benchmarks.speed import random_round

SECONDS, EVERY = 570, 60


def main() -> None:
    state, began, peaks = random_round().states[8], time.monotonic(), []

    def note_the_peak() -> None:
        if time.monotonic() - began >= EVERY * (len(peaks) + 1):
            peaks.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024)  # Linux counts KiB
            print(f"after {EVERY * len(peaks)} s: {peaks[-1]} MiB", flush=True)

    analysis = search.analyse(state.view(state.mover), seconds=SECONDS, cancel=note_the_peak)
    print(f"{analysis.positions:,} positions, depth {analysis.depth}")


if __name__ == "__main__":
    main()
