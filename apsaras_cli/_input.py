"""Reading the files that a command is given."""

from __future__ import annotations

import io
import os
import stat
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from difflib import get_close_matches
from pathlib import Path
from typing import IO, Any

import click

import notation
from apsaras_core import STANDARD, Color, Rules

from . import _output
from ._messages import language, translate
from ._output import about

STDIN = "-"
_MAX_NAMES_LISTED = 8


def is_same_file(stream: IO[Any], other: IO[Any] | Path) -> bool:
    """Whether a stream is open on that regular file, as it can be after a shell's `<` or `>>`."""
    try:
        one = os.fstat(stream.fileno())
        two = other.stat() if isinstance(other, Path) else os.fstat(other.fileno())
    except (OSError, ValueError):
        return False
    return stat.S_ISREG(one.st_mode) and os.path.samestat(one, two)


class _SlipTimeBudget:
    """Limits the time that a command spends on finding slips, so that a thousand bad records still check quickly."""

    def __init__(self, seconds: float) -> None:
        self._seconds_left = seconds
        self._has_warned = False

    def report(self, diagnostic: notation.NotationError | notation.NotationWarning) -> str:
        if self._seconds_left > 0:
            began = time.process_time()
            report = diagnostic.report(language())
            self._seconds_left -= time.process_time() - began
            return report
        if not self._has_warned:
            self._has_warned = True
            _output.print_notice(translate("slips.enough") + "\n")
        return diagnostic.report(language(), slips=False)


_SLIP_TIME_BUDGET = _SlipTimeBudget(2.0)


class _ProgressStream(io.RawIOBase):
    """Tells a progress bar how much of a stream has been read."""

    def __init__(self, stream: IO[bytes], name: str, advance: Callable[[int], None]) -> None:
        self._stream, self.name, self._advance = stream, name, advance

    def readinto(self, buffer: Any) -> int:
        data = self._stream.read(len(buffer))
        buffer[: len(data)] = data
        self._advance(len(data))
        return len(data)


class Reader:
    """Reads files for one command. It reports what is wrong with them, and sets `failed` on an error.

    `player` is the name that `--player` gave, if any.
    """

    def __init__(self, encoding: str | None, player: str | None = None) -> None:
        self._encoding, self._player = encoding, player
        self._has_seen_player = False
        self._names_seen: set[str] = set()
        self.failed = False
        self._bad_records = 0

    def fail(self, message: str) -> None:
        self.failed = True
        _output.error(message)

    def exit_if_failed(self) -> None:
        if self.failed:
            sys.exit(1)

    def colors_wanted(self, entry: notation.Entry) -> tuple[Color, ...]:
        """The player's colours in that round; both if no player was named."""
        return tuple(Color) if self._player is None else entry.colors_of(self._player)

    def exit_if_player_is_missing(self) -> None:
        """Call it once all is read. A mistyped name must not pass for a player without games."""
        if self._player is not None and not self._has_seen_player:
            names = get_close_matches(self._player, self._names_seen, _MAX_NAMES_LISTED, cutoff=0)
            facts = {
                "player": notation.printable(self._player),
                "names": list(map(notation.printable, names)),
            }
            self.fail(translate("no-such-player" if names else "no-such-player.unnamed", **facts))
            self.exit_if_failed()

    def warn_of_bad_records(self) -> None:
        """Say how many bad records were left out. For commands that write the good records to their output."""
        if self._bad_records:
            _output.warn(translate("left-out", count=self._bad_records))

    def files(self, paths: Iterable[str]) -> Iterator[str]:
        for path in paths:
            if path == STDIN or not Path(path).is_dir():
                yield path
            elif found := notation.find_files(path, self._report_skipped):
                yield from map(str, found)
            else:
                self.fail(about(path, translate("empty-folder")))

    def _report_skipped(self, warning: notation.NotationWarning) -> None:
        (self.fail if warning.code == "unreadable" else _output.warn)(
            about(warning.file or "", warning.text(language()))
        )

    def scan(self, file: str, copy: IO[bytes] | None = None) -> Iterator[notation.Entry]:
        """The entries of a file, or of a `copy` of it. Only a failure to read is reported, not the entries' errors."""
        with ExitStack() as stack:
            try:
                stream = copy or (
                    sys.stdin.buffer if file == STDIN else stack.enter_context(Path(file).open("rb"))
                )
                if not copy and is_same_file(stream, sys.stdout):  # it would read its own output for ever
                    self.fail(about(file, translate("reads-its-output")))
                    return
                size = None if file == STDIN else Path(file).stat().st_size
                advance = stack.enter_context(_output.progress(Path(file).name, size or None))
                with_progress: Any = _ProgressStream(stream, file, advance)
                yield from notation.scan(with_progress, self._encoding)
            except OSError as error:
                self.fail(_output.os_error_text(error, file))

    def report(self, entry: notation.Entry) -> notation.Entry:
        for diagnostic in entry.warnings + entry.errors:
            _output.print_notice(_SLIP_TIME_BUDGET.report(diagnostic) + "\n")
        self.failed = self.failed or not entry.ok
        self._bad_records += not entry.ok
        if not self._has_seen_player:
            self._has_seen_player = bool(self.colors_wanted(entry))
            self._names_seen.update(filter(None, (entry.tags.get(color.title()) for color in Color)))
        return entry

    def entries(self, file: str) -> Iterator[notation.Entry]:
        return map(self.report, self.scan(file))

    def entries_of_all(self, paths: Iterable[str]) -> Iterator[tuple[str, notation.Entry]]:
        """The entries of all files, for a command that writes them as one text.

        It warns if one file ends and the next begins with the same Match tag, since the two matches would merge.
        """
        previous_match = None
        for file in self.files(paths):
            for entry in self.entries(file):
                match = entry.tags.get("Match")
                if entry.number == 1 and match is not None and match == previous_match:
                    _output.warn(about(file, translate("matches-join", match=notation.printable(match))))
                previous_match = match
                yield file, entry

    def record(self, file: str, number: int) -> notation.Record:
        """The record with that number in a file. If it is missing or has errors, the command exits."""
        return self._pick_record(self.scan(file), number)

    def _pick_record(self, entries: Iterable[notation.Entry], number: int) -> notation.Record:
        count = 0
        for entry in entries:
            count = entry.number
            if count == number:
                self.report(entry)
                if entry.record:
                    return entry.record
                break
        self.exit_if_failed()
        raise click.BadParameter(
            translate("no-such-record", records=translate("records", count=count)), param_hint="--record"
        )

    def rules(self, file: str) -> Rules:
        """The rules of a file's first record, which must have rule tags, moves or a Position."""
        entries = self.scan(file)
        record = self._pick_record(entries, 1)
        if not (
            record.moves
            or "Position" in record.tags
            or any(name in record.tags for name in notation.RULE_TAGS)
        ):
            self.fail(about(file, translate("no-rules")))
            self.exit_if_failed()
        next_entry = next(entries, None) if record.has_only_rules else None
        if next_entry and (
            tags := [
                name
                for name in notation.RULE_TAGS
                if next_entry.tags.get(name) not in (None, record.tags.get(name))
            ]
        ):
            _output.warn(about(file, translate("rules-left-out", tags=tags, line=next_entry.line)))
        return record.rules


def rules_from(file: str | None, encoding: str | None) -> Rules:
    return STANDARD if file is None else Reader(encoding).rules(file)
