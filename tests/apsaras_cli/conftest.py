import os
import subprocess
import sys

import pytest

COMMAND = [sys.executable, "-m", "apsaras_cli"]


@pytest.fixture
def run(tmp_path):
    """Runs the real command in an empty folder. Its output is decoded as UTF-8, and holds no traceback."""

    def run(*arguments, stdin=b"", **environment):
        done = subprocess.run(
            [*COMMAND, *map(str, arguments)],
            input=stdin.encode() if isinstance(stdin, str) else stdin,
            capture_output=True,
            cwd=tmp_path,
            env={**os.environ, "PYTHONIOENCODING": "utf-8", **environment},
            timeout=120,
        )
        done.stdout, done.stderr = (each.decode(errors="replace") for each in (done.stdout, done.stderr))
        assert "Traceback" not in done.stderr
        return done

    return run
