"""How long a user waits for the viewer on a large folder, from the start of the command."""

from __future__ import annotations

import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.request import urlopen

import notation
from benchmarks.speed import random_round


def timed(url: str) -> tuple[float, str]:
    began = time.perf_counter()
    with urlopen(url) as response:
        return time.perf_counter() - began, response.read().decode()


def measure(texts: list[str], per_file: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        for first in range(0, len(texts), per_file):
            Path(folder, f"{first:05}.aps").write_text(
                "\n".join(texts[first : first + per_file]), encoding="utf-8"
            )
        command = [sys.executable, "-m", "apsaras_cli", "view", folder, "--no-browser", "--port", "0"]
        began = time.perf_counter()
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as viewer:
            try:
                url = viewer.stdout.readline().strip()
                page = timed(url)[1]
                waits = {"first page": time.perf_counter() - began}
                waits["a record"] = timed(url + "_" + re.search(r'href="(/record/[^"]+)"', page)[1])[0]
                waits["first full search"] = timed(url + "?q=nobody")[0]
                waits["next search"] = timed(url + "?q=nothing")[0]
            finally:
                viewer.terminate()
    figures = ", ".join(f"{name} {seconds:.2f} s" for name, seconds in waits.items())
    print(f"{len(texts):,} records, {per_file:,} a file: {figures}")


if __name__ == "__main__":
    records = [notation.dumps(random_round()) for _ in range(2000)]
    for copies in (1, 10):
        measure(records * copies, 2000 * copies)
        measure(records * copies, 1)
