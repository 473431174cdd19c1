"""Long-running commands and their workers end cleanly, however they are stopped."""

import itertools
import multiprocessing
import os
import queue
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

import notation
from apsaras_cli import _workers
from tests.support.command import COMMAND
from tests.support.processes import is_running, restore_default_signals, wait_until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="finds the workers through /proc")

ENDLESS = ["selfplay", "--games", "99999", "--red", "greedy", "--blue", "random", "--jobs", "2"]


def has_results(pid, folder):
    """Whether the temporary file that collects the results for -o holds anything yet."""
    with suppress(FileNotFoundError):  # the process may have just closed a file, such as a module
        files = Path(f"/proc/{pid}/fd").iterdir()
        return any(each.readlink().parent == folder and each.stat().st_size for each in files)
    return False


@pytest.mark.parametrize(
    ("stop", "status", "words"),
    [
        (lambda parent, workers: os.kill(workers[0], signal.SIGKILL), 1, "worker process was killed"),
        (lambda parent, workers: os.killpg(parent, signal.SIGINT), 1, "Aborted"),
        (lambda parent, workers: os.kill(parent, signal.SIGTERM), 143, "cut short"),
        (lambda parent, workers: os.killpg(parent, signal.SIGHUP), 129, "cut short"),
        (lambda parent, workers: os.kill(parent, signal.SIGKILL), -9, ""),
    ],
    ids=["a worker is killed", "Ctrl-C", "SIGTERM", "SIGHUP", "SIGKILL"],
)
@pytest.mark.slow
def test_a_stopped_command_keeps_finished_work_and_leaves_no_worker(tmp_path, stop, status, words):
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    hearing = {"start_new_session": True, "preexec_fn": restore_default_signals}
    with subprocess.Popen(
        [*COMMAND, *ENDLESS, "-o", tmp_path / "out.aps"], text=True, **hearing, **streams
    ) as process:
        try:
            children = Path(f"/proc/{process.pid}/task/{process.pid}/children")
            wait_until(lambda: len(children.read_text().split()) == 2 and has_results(process.pid, tmp_path))
            workers = list(map(int, children.read_text().split()))
            stop(process.pid, workers)
            stderr = process.communicate(timeout=60)[1]
        finally:
            process.kill()
    assert (process.returncode, words in stderr, "Traceback" in stderr) == (status, True, False)
    assert wait_until(lambda: not any(map(is_running, workers)))
    if status > 0:
        assert all(each.score for each in notation.loads((tmp_path / "out.aps").read_bytes()))


@pytest.mark.slow
def test_workers_can_be_spawned_as_on_windows():
    script = (
        "import multiprocessing, apsaras_cli; multiprocessing.set_start_method('spawn'); apsaras_cli.main()"
    )
    call = ["selfplay", "--games", "3", "--seed", "1", "--red", "random", "--blue", "random", "--jobs"]
    spawned = subprocess.check_output([sys.executable, "-c", script, *call, "2"])
    assert spawned == subprocess.check_output([*COMMAND, *call, "1"])


def test_every_wait_of_the_main_thread_has_a_timeout(monkeypatch):
    timeouts = set()

    class Watched(queue.SimpleQueue):
        def get(self, timeout=None):
            timeouts.add(timeout)
            return super().get(timeout=timeout)

    monkeypatch.setattr(_workers, "SimpleQueue", Watched)
    assert list(_workers.in_parallel(abs, range(-30, 0), 2)) == list(range(30, 0, -1))
    assert None not in timeouts != set()


def test_busy_workers_are_not_waited_for_and_an_endless_stream_is_read_lazily():
    results = _workers.in_parallel(time.sleep, itertools.chain([0], itertools.repeat(3600)), 2)
    before = set(multiprocessing.active_children())
    assert next(results) is None
    results.close()
    assert set(multiprocessing.active_children()) == before


def test_all_cores_are_those_that_this_process_may_use(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 64)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {3})
    assert _workers.usable_cores() == 1
