"""Spreading work over all cores.

Each worker has a pipe of its own. A Pool waits for ever for a worker that was killed, and an executor cannot
stop one that is busy.
"""

from __future__ import annotations

import math
import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from ._words import said

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

_T = TypeVar("_T")
_R = TypeVar("_R")

_MOST_JOBS = 60  # Windows can wait on no more
_AHEAD = 4  # tasks for each worker that may be finished before an earlier one is
_MOST_COUNTED = 5_000
_PATIENCE = 0.2  # seconds: on Windows, Ctrl+C is noticed only between waits


def usable_cores() -> int:
    """Those that this process may run on, within its container's quota."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    try:
        quota, period = map(int, Path("/sys/fs/cgroup/cpu.max").read_text().split())
    except (OSError, ValueError):
        return cores
    return min(cores, math.ceil(quota / period))


def counted_ahead(tasks: Iterable[_T]) -> tuple[Iterator[_T], int | None]:
    """The tasks, and how many they are, for a progress bar; None if they are too many to hold."""
    rest = iter(tasks)
    first = list(islice(rest, _MOST_COUNTED))
    return chain(first, rest), len(first) if len(first) < _MOST_COUNTED else None


def _serve(work: Callable[[Any], Any], pipe: Connection) -> None:
    from multiprocessing import parent_process

    def end_with_the_parent() -> None:
        if parent := parent_process():
            parent.join()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=end_with_the_parent, daemon=True).start()
    try:
        while True:
            pipe.send(work(pipe.recv()))
    except (EOFError, ConnectionError):
        return


def in_parallel(work: Callable[[_T], _R], tasks: Iterable[_T], jobs: int | None) -> Iterator[_R]:
    """`map`, in order, on `jobs` processes. It reads only a little ahead, so `tasks` may be a long stream.

    If a worker is lost, it gives the results that are finished, and then ends the command.
    """
    jobs = jobs or min(usable_cores(), _MOST_JOBS)
    if jobs == 1:
        yield from map(work, tasks)
        return
    from multiprocessing import Pipe, Process

    workers, pipes = [], []
    try:
        for _ in range(jobs):
            ours, theirs = Pipe()
            workers.append(Process(target=_serve, args=(work, theirs), daemon=True))
            workers[-1].start()
            theirs.close()
            pipes.append(ours)
        yield from _shared_out(tasks, pipes)
    finally:
        for worker in workers:
            if worker.pid:
                worker.kill()
                worker.join()


def _shared_out(tasks: Iterable[Any], idle: list[Any]) -> Iterator[Any]:
    from multiprocessing.connection import wait

    waiting, most_ahead = enumerate(tasks), _AHEAD * len(idle)
    busy: dict[Any, int] = {}
    finished: dict[int, Any] = {}
    due = 0
    while True:
        try:
            for number, task in islice(waiting, len(idle) if len(finished) < most_ahead else 0):
                busy[pipe := idle.pop()] = number
                pipe.send(task)
            if not busy:
                return
            ready: list[Any] = wait(list(busy), _PATIENCE)
            for pipe in ready:
                finished[busy.pop(pipe)] = pipe.recv()
                idle.append(pipe)
        except (EOFError, ConnectionError):
            yield from (finished[number] for number in sorted(finished))
            raise click.ClickException(said("worker-lost")) from None
        while due in finished:
            yield finished.pop(due)
            due += 1
