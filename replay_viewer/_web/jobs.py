"""Searches, kept apart from requests, so that no number of them makes a page wait.

A request gives its search a moment, and then answers with the progress; the page asks again. Searches take turns
on the one processor that Python has, stand back while a page is being served, and stop when nobody asks any more.
"""

from __future__ import annotations

import threading
import time
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from typing import Any

from .._data.schema import Progress

_MOMENT = 0.25  # seconds that a request waits
_FORSAKEN_AFTER = 2.0  # seconds without a request
_LONGEST_PAUSE = 0.5  # seconds that a search stands back at a time
_MOST_SEARCHES = 8


class Busy(Exception):
    """As many searches as are allowed are running."""


class Search:
    """One piece of work. It is to pass `cancel`, and may pass `report`, to the library."""

    def __init__(self, give_way: Callable[[], None]) -> None:
        self.answer: Future[Any] = Future()
        self.progress = Progress(done=0, total=None)
        self.asked = time.monotonic()
        self.is_forsaken = False
        self._give_way = give_way

    def cancel(self) -> bool:
        self._give_way()
        self.is_forsaken = self.is_forsaken or time.monotonic() - self.asked > _FORSAKEN_AFTER
        return self.is_forsaken

    def report(self, done: int, total: int | None) -> None:
        self.progress = Progress(done=done, total=total)


class Thinker:
    def __init__(self) -> None:
        self._searches: dict[Hashable, Search] = {}
        self._pages = 0
        self._changed = threading.Condition()
        self._turn = threading.Lock()

    @contextmanager
    def serving_a_page(self) -> Iterator[None]:
        with self._changed:
            self._pages += 1
        try:
            yield
        finally:
            with self._changed:
                self._pages -= 1
                self._changed.notify_all()

    def ask(self, question: Hashable, work: Callable[[Search], object]) -> Search:
        """The search for that question, begun if need be, after a moment's wait. Raises Busy."""
        with self._changed:
            now = time.monotonic()
            self._searches = {
                key: each
                for key, each in self._searches.items()
                if not each.is_forsaken and now - each.asked <= _FORSAKEN_AFTER
            }
            if not (search := self._searches.get(question)):
                if len(self._searches) >= _MOST_SEARCHES:
                    raise Busy
                search = self._searches[question] = Search(self._give_way)
                threading.Thread(target=self._run, args=(search, work), daemon=True).start()
            search.asked = now
        if wait([search.answer], _MOMENT).done:
            with self._changed:
                self._searches.pop(question, None)
        return search

    def _run(self, search: Search, work: Callable[[Search], object]) -> None:
        try:
            with self._turn:
                search.answer.set_result(work(search))
        except Exception as error:  # it is raised again in the request
            search.answer.set_exception(error)

    def _give_way(self) -> None:
        self._turn.release()
        with self._changed:
            self._changed.wait_for(lambda: not self._pages, _LONGEST_PAUSE)
        if len(self._searches) > 1:
            time.sleep(0.001)  # a lock is not fair: without this, the same search would take it again
        self._turn.acquire()
