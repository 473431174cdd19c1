"""The signals that ask a process to end."""

from __future__ import annotations

import signal
import sys
from collections.abc import Callable
from typing import NoReturn


class Terminated(SystemExit):
    """The process was asked to end. Unlike a plain SystemExit, this cannot have come from a user's bot."""


def raise_terminated(number: int, frame: object) -> NoReturn:
    """A signal handler that unwinds the stack, so that workers are stopped and finished work is saved."""
    signal.signal(number, signal.SIG_IGN)
    raise Terminated(128 + number)


def on_termination(handler: Callable[[int, object], object]) -> None:
    signal.signal(signal.SIGTERM, handler)
    # SIGHUP means that the terminal was closed. If it is ignored, as under nohup, leave it ignored.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, handler)
