"""A `cmd:` player: a program that answers `choose`, in a new process for each round."""

from __future__ import annotations

import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from queue import Empty, SimpleQueue

import notation
from apsaras_core import Move, Refusal, View

from .._json_lines import MAX_LINE_BYTES, Json, decode, encode, is_too_long, read_line
from .._messages import phrase
from .._workers import POLL_SECONDS
from .referee import CannotStart, Choose, Forfeit

_SECONDS_TO_START = 1.0  # added to the time for a round's first move
_SECONDS_TO_ANSWER = 0.2  # added to the time for every move, so that a bot may search for all of it
_SECONDS_TO_EXIT = 0.5
_MAX_QUOTE_LENGTH = 200

_running: set[subprocess.Popen[bytes]] = set()


def _kill(process: subprocess.Popen[bytes]) -> None:
    """Where there are process groups, this ends the processes that it has started too."""
    with suppress(OSError):
        if sys.platform == "win32":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGKILL)


def kill_all() -> None:
    for process in tuple(_running):
        _kill(process)


class _Program:
    """A running bot. A thread of its own uses the pipes, since a bot can make any read or write wait for ever."""

    def __init__(self, process: subprocess.Popen[bytes], seconds: float) -> None:
        self._process, self._seconds, self._asked = process, seconds, 0
        self._requests, self._answers = SimpleQueue[bytes | None](), SimpleQueue[bytes]()
        threading.Thread(target=self._use_pipes, daemon=True).start()

    def _use_pipes(self) -> None:
        stdin, stdout = self._process.stdin, self._process.stdout
        assert stdin and stdout
        with suppress(OSError), stdin:
            while request := self._requests.get():
                with suppress(OSError):  # a bot that has ended may still have written something
                    stdin.write(request)
                    stdin.flush()
                self._answers.put(read_line(stdout))
        self._process.wait()  # or a bot that is still writing would report a broken pipe, and mislead its author
        stdout.close()

    def let_exit(self) -> int | None:
        """Close its input, and wait a moment. Returns its exit status, or None if it still runs."""
        self._requests.put(None)
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_SECONDS_TO_EXIT)
        return self._process.returncode

    def _exchange(self, request: Json) -> bytes:
        allowed = self._seconds + _SECONDS_TO_ANSWER + (_SECONDS_TO_START if self._asked == 1 else 0)
        deadline = time.monotonic() + allowed
        self._requests.put(encode(request).encode())
        while (left := deadline - time.monotonic()) > 0:
            with suppress(Empty):
                return self._answers.get(timeout=min(left, POLL_SECONDS))
        raise Forfeit("timeout", phrase("selfplay.timeout", seconds=f"{self._seconds:g}"))

    def _move_text(self, line: bytes) -> str:
        if not line:
            status = self.let_exit()
            raise Forfeit(
                "crash", phrase("selfplay.closed" if status is None else "selfplay.ended", status=status)
            )
        if is_too_long(line):
            raise Forfeit("flood", phrase("selfplay.flood", most=MAX_LINE_BYTES))
        with suppress(Refusal):
            answer = decode(line)
            if answer.get("id") == self._asked and isinstance(text := answer.get("move"), str):
                return text
        quote = line.decode(errors="replace").strip()[:_MAX_QUOTE_LENGTH]
        raise Forfeit("bad-answer", phrase("selfplay.bad-answer", id=self._asked, line=quote))

    def choose(self, view: View, history: Sequence[str]) -> Move:
        self._asked += 1
        position = notation.to_json(view)
        request = {
            "do": "choose",
            "id": self._asked,
            "position": position["text"],
            "view": position,
            "rules": position["rules"],
            "moves": [notation.format_move(move, view) for move in view.legal_moves()],
            "history": history,
            "seconds": self._seconds,
        }
        text = self._move_text(self._exchange(request))
        try:
            return notation.parse_move(text, view)
        except notation.NotationError as error:
            raise Forfeit("illegal-move", phrase("selfplay.illegal", why=error.phrase)) from None


@dataclass(frozen=True)
class CommandPlayer:
    name: str
    command: str | Sequence[str]
    """As `Popen` takes it without a shell: one string on Windows, and elsewhere the words."""

    @contextmanager
    def for_round(self, seed: str, seconds: float) -> Iterator[Choose]:
        try:
            process = subprocess.Popen(
                self.command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
            )
        except OSError as error:
            raise CannotStart(self.name, error) from None
        _running.add(process)
        try:
            program = _Program(process, seconds)
            yield program.choose
            program.let_exit()
        finally:
            _kill(process)
            _running.discard(process)
            process.wait()
