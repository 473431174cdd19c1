"""Runs searches as background jobs, so that they never hold up a page, however many there are.

A request waits briefly for its job. If the job has not finished, the response has its progress, and the page polls
again. Only one job runs at a time, because Python threads share one processor. Jobs take turns, pause while a
request is being served, and stop when nobody polls them any more.
"""

from __future__ import annotations

import threading
import time
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from typing import Any

from .._data.schema import Progress

_REQUEST_WAIT_SECONDS = 0.25  # how long a request waits for its job
_ABANDONED_AFTER_SECONDS = 2.0  # a job stops if it is not polled for this long
_MAX_PAUSE_SECONDS = 0.5  # the longest that a job pauses at a time
_MAX_JOBS = 8


class TooManyJobs(Exception):
    """Raised when the maximum number of jobs is already running."""


class Job:
    """A background job. Its work must pass `cancel` to the search that it runs, and may pass `report` as `progress`."""

    def __init__(self, yield_turn: Callable[[], None]) -> None:
        self.future: Future[Any] = Future()
        self.progress = Progress(done=0, total=None)
        self.last_polled = time.monotonic()
        self.is_abandoned = False
        self._yield_turn = yield_turn

    def cancel(self) -> bool:
        """Let requests and other jobs run, and then return whether this job should stop."""
        self._yield_turn()
        self.is_abandoned = (
            self.is_abandoned or time.monotonic() - self.last_polled > _ABANDONED_AFTER_SECONDS
        )
        return self.is_abandoned

    def report(self, done: int, total: int | None) -> None:
        self.progress = Progress(done=done, total=total)


class JobRunner:
    def __init__(self) -> None:
        self._jobs: dict[Hashable, Job] = {}
        self._active_requests = 0
        self._changed = threading.Condition()
        self._turn = threading.Lock()

    @contextmanager
    def serving_request(self) -> Iterator[None]:
        with self._changed:
            self._active_requests += 1
        try:
            yield
        finally:
            with self._changed:
                self._active_requests -= 1
                self._changed.notify_all()

    def poll(self, key: Hashable, work: Callable[[Job], object]) -> Job:
        """Start the job for `key` unless it is running, wait briefly for it, and return it. Raises TooManyJobs."""
        with self._changed:
            now = time.monotonic()
            self._jobs = {
                other_key: each
                for other_key, each in self._jobs.items()
                if not each.is_abandoned and now - each.last_polled <= _ABANDONED_AFTER_SECONDS
            }
            if not (job := self._jobs.get(key)):
                if len(self._jobs) >= _MAX_JOBS:
                    raise TooManyJobs
                job = self._jobs[key] = Job(self._yield_turn)
                threading.Thread(target=self._run, args=(job, work), daemon=True).start()
            job.last_polled = now
        if wait([job.future], _REQUEST_WAIT_SECONDS).done:
            with self._changed:
                self._jobs.pop(key, None)
        return job

    def _run(self, job: Job, work: Callable[[Job], object]) -> None:
        try:
            with self._turn:
                job.future.set_result(work(job))
        except Exception as error:  # the request that collects the result raises it again
            job.future.set_exception(error)

    def _yield_turn(self) -> None:
        self._turn.release()
        with self._changed:
            self._changed.wait_for(lambda: not self._active_requests, _MAX_PAUSE_SECONDS)
        if len(self._jobs) > 1:
            time.sleep(0.001)  # locks are not fair, so without this the same job would get the next turn
        self._turn.acquire()
