"""The viewer as it runs in Pyodide, which has no sockets, no threads and no lasting files."""

from __future__ import annotations

import json
from collections.abc import Callable, Hashable, Mapping
from typing import Protocol

from werkzeug.test import Client

from .._storage.file_index import FileIndex, short_hash
from .._storage.library import Library
from .._storage.match_store import MatchStore
from .._web.app import app_for
from .._web.jobs import Job, JobRunner
from .._web.request_helpers import Viewer


class Caller(Protocol):
    """What the sender of a request offers to a search, which runs before the response is returned."""

    def is_interrupted(self) -> bool: ...

    def report(self, done: int, total: int | None) -> None: ...


class _PublishedLibrary(Library):
    """Files are known by their names, so that a link to a record outlives an update of the site."""

    def __init__(self, texts: Mapping[str, str]) -> None:
        super().__init__((), None)
        files = (
            FileIndex(name, text.encode(), "utf-8", short_hash(name.encode())) for name, text in texts.items()
        )
        self._streams = {file.key: file for file in files}

    def index_in_background(self) -> None:
        """There is no background, so records are read when they are needed."""


class _MatchesInDrafts(MatchStore):
    """The visitor's browser has all cards anyway. So the token is the draft itself, which the page stores."""

    def __init__(self) -> None:
        pass

    def load(self, token: str) -> str | None:
        return token

    def is_on_disk(self, token: str) -> bool:
        return True

    def save(self, draft: str, previous: str = "") -> str:
        return draft


class _ForegroundJob(Job):
    def __init__(self, caller: Caller) -> None:
        super().__init__(lambda: None)
        self._caller = caller

    def cancel(self) -> bool:
        self.is_abandoned = self.is_abandoned or self._caller.is_interrupted()
        return self.is_abandoned

    def report(self, done: int, total: int | None) -> None:
        super().report(done, total)
        self._caller.report(done, total)


class _ForegroundRunner(JobRunner):
    """Runs a job to its end at once. One that is interrupted counts as still running, so its page asks again."""

    def __init__(self, caller: Caller) -> None:
        super().__init__()
        self._caller = caller

    def poll(self, key: Hashable, work: Callable[[Job], object]) -> Job:
        job = _ForegroundJob(self._caller)
        result = work(job)
        if not job.is_abandoned:
            job.future.set_result(result)
        return job


class Site:
    """`records` is JSON: the texts of the files by name, for the owner's in `own` and for the examples in `bundled`."""

    def __init__(self, records: str, caller: Caller) -> None:
        texts = json.loads(records)
        bundled = _PublishedLibrary(texts["bundled"])
        library = _PublishedLibrary(texts["own"]) if texts["own"] else bundled
        viewer = Viewer(library, bundled, _MatchesInDrafts(), _ForegroundRunner(caller), is_site=True)
        self._client = Client(app_for(viewer), use_cookies=False)

    def respond(self, method: str, url: str, body: bytes, language: str) -> tuple[int, str, str]:
        """Return the status, the text, and the address that a redirect leads to."""
        headers = {"Accept-Language": language, "Content-Type": "application/json"}
        response = self._client.open(url, method=method, data=body, headers=headers)
        return response.status_code, response.text, response.location or ""
