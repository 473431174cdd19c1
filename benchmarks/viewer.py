"""How long a user waits for the viewer: on a large folder, on a very long record, and beside slow searches."""

from __future__ import annotations

import json
import re
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, cycle, islice
from pathlib import Path
from urllib.request import Request, urlopen

import notation
import replay_viewer
from benchmarks.speed import random_round

EXAMPLES = Path(__file__).parents[1] / "examples"
SLOW_HINTS = 6


def endless_round(plies: int) -> notation.Record:
    """Return a round of any length. After the opening, six moves leave the dice unchanged and repeat for ever."""
    opening = """R1=(paixiao) B1=(sheng)@R1w R2=(konghou')@R1e B2=(paiban)@R1sw R3=ruan@B2s B3=yaogu'@R3s
        R4=dizi'@B1nw B4=pipa@R1n R1:rest-R3 B1:rest-R2 R1:spin-R2 B1:spin-R1"""
    again = "R4:se-B1 B1:nw-R4 R1:w-B1 B1:e-R1 R1:spin-B1 B1:spin-R1"
    return notation.loads(" ".join(islice(chain(opening.split(), cycle(again.split())), plies)))[0]


def timed(url: str | Request) -> tuple[float, str]:
    began = time.perf_counter()
    with urlopen(url) as response:
        return time.perf_counter() - began, response.read().decode()


@contextmanager
def viewing(files: list[str]) -> Iterator[tuple[str, list[str], float]]:
    """Run `apsaras view`. Yield its URL, the data URLs of the first page's records, and the time to that page."""
    with tempfile.TemporaryDirectory() as folder:
        for number, text in enumerate(files):
            Path(folder, f"{number}.aps").write_text(text, encoding="utf-8")
        command = [sys.executable, "-m", "apsaras_cli", "view", folder, "--no-browser", "--port", "0"]
        began = time.perf_counter()
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as viewer:
            try:
                url = viewer.stdout.readline().strip()
                links = re.findall(r'href="(/record/[^"]+)"', timed(url + "?page=1")[1])
                yield url, [f"{url}_{link}" for link in links], time.perf_counter() - began
            finally:
                viewer.terminate()


def large_folder(texts: list[str], per_file: int) -> None:
    files = ["\n".join(texts[first : first + per_file]) for first in range(0, len(texts), per_file)]
    with viewing(files) as (url, records, first_page):
        waits = {"first page": first_page, "a record": timed(records[0])[0]}
        waits["first full search"] = timed(url + "?q=nobody")[0]
        waits["next search"] = timed(url + "?q=nothing")[0]
    cards = ", ".join(f"{name} {seconds:.2f} s" for name, seconds in waits.items())
    print(f"{len(texts):,} records, {per_file:,} a file: {cards}")


def long_record() -> None:
    record = endless_round(20_000)
    with viewing([notation.dumps(record)]) as (_, (url,), _):
        (opening, data), (end, _) = timed(url), timed(url + "?ply=20000")
    print(
        f"20,000 moves: opens in {opening:.2f} s with {len(data.encode()) / 1e6:.2f} MB; its end in {end:.2f} s"
    )
    began = time.perf_counter()
    try:
        replay_viewer.export_page([record])
    except ValueError:
        print(f"  its export is refused in {time.perf_counter() - began:.3f} s")


def exports() -> None:
    records, began = notation.loads((EXAMPLES / "games" / "rounds.aps").read_bytes()), time.process_time()
    pages = [replay_viewer.export_page([record]) for record in records]
    seconds = (time.process_time() - began) / len(pages)
    sizes = [len(re.search(r'id="data">(.*?)</script>', page)[1].encode()) / 1000 for page in pages]
    whole = statistics.median(len(page.encode()) for page in pages) / 1000
    print(
        f"an exported round: {statistics.median(sizes):.0f} KB of data (at most {max(sizes):.0f}), "
        f"{whole:.0f} KB in all, {seconds:.2f} s"
    )


def exported_puzzles() -> None:
    def size(*records: notation.Record) -> float:
        return len(replay_viewer.export_page(records).encode()) / 1000

    course = [
        record
        for file in notation.find_files(EXAMPLES / "puzzles")
        for record in notation.loads(file.read_bytes())
    ]
    began = time.perf_counter()
    print(f"the exported course: {size(*course):.0f} KB, {time.perf_counter() - began:.0f} s")
    empty = size(*notation.loads("*"))
    added = [size(record) - empty for record in course if record.goal and record.goal.turns == 3]
    print(f"a puzzle of three turns adds {statistics.median(added):.0f} KB (at most {max(added):.0f})")


def beside_slow_hints() -> None:
    starts = [record.states[8] for record in notation.loads((EXAMPLES / "games" / "rounds.aps").read_bytes())]
    puzzles = [
        f'[Position "{notation.format_position(start)}"] [Goal "{start.mover} wins by 4 in 8"] *'
        for start in starts[:SLOW_HINTS]
    ]
    with viewing([notation.dumps(random_round()), *puzzles]) as (_, (url, *slow), _):
        enough = threading.Event()

        def ask(puzzle: str) -> None:
            body, headers = json.dumps({"moves": []}).encode(), {"Content-Type": "application/json"}
            while not enough.is_set():
                timed(Request(puzzle + "/hints", body, headers))

        def usual_wait() -> float:
            return statistics.median(time.sleep(0.1) or timed(url)[0] for _ in range(15))

        alone, askers = usual_wait(), [threading.Thread(target=ask, args=(each,)) for each in slow]
        for each in askers:
            each.start()
        beside = usual_wait()
        enough.set()
        for each in askers:
            each.join()
    print(
        f"a record opens in {alone:.3f} s alone, {beside:.3f} s beside {len(slow)} slow hints: {beside / alone:.1f}x"
    )


if __name__ == "__main__":
    exports()
    exported_puzzles()
    long_record()
    beside_slow_hints()
    rounds = [notation.dumps(random_round()) for _ in range(2000)]
    for copies in (1, 10):
        large_folder(rounds * copies, 2000 * copies)
        large_folder(rounds * copies, 1)
