"""Spreading work over all cores."""

from __future__ import annotations

import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

import click

_T = TypeVar("_T")
_R = TypeVar("_R")

jobs_option = click.option(
    "--jobs", metavar="N", type=click.IntRange(1, 60), help="Processes to use; default: all cores."
)


def _leave_interrupts_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def in_parallel(work: Callable[[_T], _R], tasks: Iterable[_T], jobs: int | None) -> Iterator[_R]:
    """`map`, in order, on `jobs` processes. It reads only a little ahead, so `tasks` may be a long stream."""
    jobs = jobs or min(os.cpu_count() or 1, 60)  # Windows can wait on no more processes than that
    if jobs == 1:
        yield from map(work, tasks)
        return
    from multiprocessing.pool import AsyncResult, Pool

    with Pool(jobs, _leave_interrupts_to_the_parent) as pool:
        running: deque[AsyncResult[_R]] = deque()
        for task in tasks:
            running.append(pool.apply_async(work, (task,)))
            if len(running) > 4 * jobs:
                yield running.popleft().get()
        for result in running:
            yield result.get()
