import os

import pytest

from tests.support.command import run_command


@pytest.fixture
def run(tmp_path):
    """Runs the real command in an empty folder. Its output is decoded as UTF-8, and holds no traceback."""

    def run(*arguments, stdin=b"", **environment):
        done = run_command(
            list(map(str, arguments)),
            stdin.encode() if isinstance(stdin, str) else stdin,
            tmp_path,
            {**os.environ, "PYTHONIOENCODING": "utf-8", **environment},
        )
        done.stdout, done.stderr = (each.decode(errors="replace") for each in (done.stdout, done.stderr))
        assert "Traceback" not in done.stderr
        return done

    return run
