"""Memory and start-up: bytes per kept state, memory over two million plies, streaming, and import times."""

from __future__ import annotations

import compileall
import gc
import io
import resource
import statistics
import subprocess
import sys
import time
import tracemalloc
from pathlib import Path

import notation
from apsaras_core import new_round
from benchmarks.speed import chance, random_round


def traced() -> int:
    gc.collect()
    return tracemalloc.get_traced_memory()[0]


def bytes_per_state() -> None:
    """What is freed when the states of whole rounds are dropped, so the shared caches do not count."""
    tracemalloc.start()
    rounds = [random_round().states for _ in range(1000)]
    set_up, later = [each[:8] for each in rounds], [each[8:] for each in rounds]
    del rounds
    for name, kept in (("during set-up", set_up), ("after set-up", later)):
        count, before = sum(map(len, kept)), traced()
        kept.clear()
        print(f"bytes per kept state {name}: {(before - traced()) / count:.0f}")
    tracemalloc.stop()


def memory_over_many_plies() -> None:
    """Runs first, in a process whose caches are still empty."""
    plies, peaks = 0, []
    while len(peaks) < 8:
        state = new_round(seed=chance.getrandbits(64))
        while legal := state.legal_moves():
            state = state.play(chance.choice(legal))
            plies += 1
        state.view(None).scores()
        if plies >= 250_000 * (len(peaks) + 1):
            peaks.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)  # Linux counts KiB
    print("peak resident MiB after each 250,000 plies:", *(f"{peak:.1f}" for peak in peaks))


def streaming() -> None:
    text = notation.dumps(random_round() for _ in range(500)).encode()
    for copies in (1, 2, 20):
        began = time.perf_counter()
        count = sum(entry.ok for entry in notation.scan(io.BytesIO(text * copies)))
        seconds, stream = time.perf_counter() - began, io.BytesIO(text * copies)
        tracemalloc.start()
        assert all(entry.ok for entry in notation.scan(stream))
        if copies > 1:  # the first pass only builds the parser
            print(
                f"scan of {count:,} records: {seconds:.2f} s, peak {tracemalloc.get_traced_memory()[1] / 2**20:.1f} MiB"
            )
        tracemalloc.stop()


def start_up() -> None:
    for package in ("apsaras_core", "notation", "apsaras_cli"):  # as an install does
        compileall.compile_dir(Path(__file__).parents[1] / package, quiet=1)

    def milliseconds(*arguments: str) -> float:
        began = time.perf_counter()
        subprocess.run([sys.executable, *arguments], input=b"R1=pipa", capture_output=True, check=True)
        return 1000 * (time.perf_counter() - began)

    calls = [("-c", f"import {name}") for name in ("sys", "chess", "apsaras_core", "notation")]
    for arguments in [*calls, ("-m", "apsaras_cli", "check", "-")]:
        print(
            f"python {' '.join(arguments)}: {statistics.median(milliseconds(*arguments) for _ in range(9)):.0f} ms"
        )


if __name__ == "__main__":
    memory_over_many_plies()
    bytes_per_state()
    streaming()
    start_up()
