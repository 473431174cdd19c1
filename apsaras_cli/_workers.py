"""Spreading work over all cores."""

from __future__ import annotations

import math
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING, TypeVar

import click

from ._messages import translate
from ._signals import on_termination

if TYPE_CHECKING:
    from concurrent.futures import Future

_T = TypeVar("_T")
_R = TypeVar("_R")

_MAX_JOBS = 60  # Windows cannot wait on more processes than this
_TASKS_PER_WORKER = 5  # how many are submitted ahead
_MAX_TASKS_COUNTED = 5_000
POLL_SECONDS = 0.2  # on Windows, Ctrl+C is noticed only between waits
_CLEAN_UP_SECONDS = 2


def usable_cores() -> int:
    """The number of cores that this process may run on, within its container's CPU quota."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    try:
        quota, period = map(int, Path("/sys/fs/cgroup/cpu.max").read_text().split())
    except (OSError, ValueError):
        return cores
    return min(cores, math.ceil(quota / period))


def count_tasks(tasks: Iterable[_T]) -> tuple[Iterator[_T], int | None]:
    """The same tasks, and their number for a progress bar. The number is None if there are too many to buffer."""
    rest = iter(tasks)
    first = list(islice(rest, _MAX_TASKS_COUNTED))
    return chain(first, rest), len(first) if len(first) < _MAX_TASKS_COUNTED else None


def _prepare_worker(clean_up: Callable[[], None] | None) -> None:
    """Only the parent reacts to Ctrl+C, and no worker outlives it."""
    from multiprocessing import parent_process

    def end(*signal_arguments: object) -> None:
        if clean_up:
            clean_up()
        os._exit(1)

    def end_with_the_parent() -> None:
        if parent := parent_process():
            parent.join()
        end()

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    on_termination(end)
    threading.Thread(target=end_with_the_parent, daemon=True).start()


def in_parallel(
    work: Callable[[_T], _R],
    tasks: Iterable[_T],
    jobs: int | None,
    clean_up: Callable[[], None] | None = None,
) -> Generator[_R, None, None]:
    """`map`, in order, on `jobs` processes. It reads only a little ahead, so `tasks` may be a long stream.

    A worker that is stopped leaves `work` without running its `finally` blocks, and calls `clean_up` instead.
    If a worker dies, this yields the finished results and then raises ClickException.
    """
    jobs = jobs or min(usable_cores(), _MAX_JOBS)
    if jobs == 1:
        yield from map(work, tasks)
        return
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor  # slow to load
    from multiprocessing import active_children

    tasks, submitted, other_children = iter(tasks), deque["Future[_R]"](), set(active_children())
    finished = SimpleQueue[object]()  # unlike a wait on a Future, a wait on this is safe to interrupt
    with ProcessPoolExecutor(jobs, initializer=_prepare_worker, initargs=(clean_up,)) as pool:
        try:
            while True:
                for task in islice(tasks, _TASKS_PER_WORKER * jobs - len(submitted)):
                    submitted.append(pool.submit(work, task))
                    submitted[-1].add_done_callback(finished.put)
                if not submitted:
                    return
                with suppress(Empty):
                    finished.get(timeout=POLL_SECONDS)
                while submitted and submitted[0].done():
                    yield submitted.popleft().result()
        except BrokenExecutor:
            yield from (each.result() for each in submitted if each.done() and not each.exception())
            raise click.ClickException(translate("worker-lost")) from None
        finally:
            # Stop the workers, or the pool's shutdown would wait for the busy ones.
            workers = set(active_children()) - other_children
            for worker in workers:
                worker.terminate()
            for worker in workers:
                worker.join(_CLEAN_UP_SECONDS)
                worker.kill()
