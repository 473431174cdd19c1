"""`apsaras solve --json` beside that of version 1.0, which is taken from git's history. Both must find the same keys.

The times are processor time for the whole command, start-up included, on one file for each kind of position.
"""

from __future__ import annotations

import io
import json
import os
import subprocess
import sys
import tempfile
import zipfile
from collections import defaultdict
from pathlib import Path

import notation
from apsaras_core import search

RELEASED = "07ee9bd"
ROOT = Path(__file__).parents[1]


def solved(checkout, file):
    """Each puzzle's keys, and the seconds that all took."""
    began = os.times()
    command = [sys.executable, "-m", "apsaras_cli", "solve", "--json", file]
    lines = subprocess.run(command, cwd=checkout, stdout=subprocess.PIPE, text=True).stdout.splitlines()
    seconds = sum(os.times()[2:4]) - sum(began[2:4])
    return [json.loads(line)["keys"] for line in lines], seconds


def main():
    kinds = defaultdict(list)
    for record in notation.loads(Path(__file__).with_name("solver_positions.aps").read_bytes()):
        has_win = bool(search.solve(record.start, record.goal).keys)
        kinds[f"in {record.goal.turns}, {'with a' if has_win else 'no'} win"].append(record)
    archive = subprocess.run(
        ["git", "archive", "--format=zip", RELEASED], cwd=ROOT, stdout=subprocess.PIPE, check=True
    )
    with tempfile.TemporaryDirectory() as old:
        zipfile.ZipFile(io.BytesIO(archive.stdout)).extractall(old)
        subprocess.run([sys.executable, "-m", "compileall", "-q", old], check=True)
        for kind, records in kinds.items():
            file = Path(old, "positions.aps")
            file.write_text(notation.dumps(records), encoding="utf-8")
            (old_keys, before), (keys, now) = solved(old, file), solved(ROOT, file)
            assert keys == old_keys
            assert len(keys) == len(records)
            print(
                f"{kind}: {len(keys)} positions, {before:.1f} s then, {now:.2f} s now, {before / now:.1f}×",
                flush=True,
            )


if __name__ == "__main__":
    main()
