"""Finding slips: a move that was written down wrongly, or left out.

After a wrong move, the log usually fails only many moves later. Each candidate change is first tested by playing the
rest of the main line, which is quick. Only if that works is the change made in the text, and the whole record read
again.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from copy import copy
from itertools import islice, takewhile
from typing import NamedTuple

import attrs

from apsaras_core import (
    Dance,
    Direction,
    IllegalMove,
    Move,
    Placement,
    Position,
    Score,
)

from .._errors import Slip
from .._parsing.move_reader import (
    WrittenPlacement,
    color_of_move,
    resolve_move,
    resolve_placement,
    written_placement,
)
from .._parsing.record_parser import WrittenMove
from .._parsing.suggestions import language_of
from .._records.replay import Replay, implied_start
from .._text.fault import Fault, Source
from .._write.move_text import move_text, placement_text
from .header import Header

_BUDGET = 12_000  # the work allowed for one record, counted in moves played
_REREAD_COST = 60  # the cost of reading a record again, in addition to its moves
_ILLEGAL_MOVE_COST = 5  # the cost of building the error for an illegal move
_MAX_MOVES_BACK = 100
_MAX_SLIPS = 12


class _Change(NamedTuple):
    """A candidate fix: replace `length` characters at offset `at` with `text`, which means `move`."""

    move_index: int | None  # the written move's index; None for a card of the Shown tag
    at: int
    length: int
    text: str
    move: Move | WrittenPlacement | None = None
    missing: str | None = None  # the text of `move`, if it is inserted before the written one


@attrs.define
class SlipFinder:
    """Looks for single changes to a failed record after which it reads without an error."""

    source: Source
    header: Header
    moves: list[WrittenMove]
    failed_at: int  # the index of the refused move, or `len(moves)` if the result was refused
    stated: Score | None
    result: tuple[str, int] | None  # the text and the offset of the result below the moves
    shown: tuple[int, str] | None  # the offset and the text of the Shown tag's value
    is_valid_record: Callable[[str], bool]
    _budget_left: int = attrs.field(init=False, default=_BUDGET)

    def __call__(self) -> tuple[Slip, ...]:
        """The moves that may be missing, and the smallest changes that fix the log, in the order written."""
        replays = dict(self._replays())
        found = self._fitting(self._insertions(replays[self.failed_at].states[-1]), replays)
        found += self._fitting(self._small_changes(replays), replays, _MAX_SLIPS)
        found = found or self._fitting(self._larger_changes(replays), replays, _MAX_SLIPS)
        return tuple(self._slip(change, replays) for change in sorted(found, key=lambda each: each.at))

    def _fitting(
        self, changes: Iterator[_Change], replays: dict[int, Replay], most: int | None = None
    ) -> list[_Change]:
        affordable = takewhile(lambda _: self._budget_left >= 0, changes)
        fitting = (
            each
            for each in affordable
            if self._main_line_fits(each, replays) and self._whole_record_fits(each)
        )
        return list(islice(fitting, most))

    def _replays(self) -> Iterator[tuple[int, Replay]]:
        """For each written move that may be the slip, and for a refused result: its index, and the replay up to it."""
        replay = self.header.replay.restarted()
        for index in range(self.failed_at + 1):
            if index > self.failed_at - _MAX_MOVES_BACK:
                yield index, copy(replay)
            if index < self.failed_at:
                replay.play_inserting_pass(self._move_at(index, replay.states[-1]))

    def _move_at(self, index: int, position: Position) -> Move:
        placements = self.header.placements
        return (
            resolve_placement(placements[index], position)
            if index < len(placements)
            else resolve_move(self.moves[index][0], position)
        )

    def _suspect_moves(self, replays: dict[int, Replay]) -> Iterator[tuple[int, Position]]:
        """The index and the position of each move that may be the slip, latest first.

        If the last move fails and no result follows, any legal move would fix it, so it is left out. If that
        happens during set-up, there are no suspects at all.
        """
        if not self._is_open_ended or not replays[self.failed_at].states[-1].in_set_up:
            for index in reversed(replays):
                if index < len(self.moves) - self._is_open_ended:
                    yield index, replays[index].states[-1]

    @property
    def _is_open_ended(self) -> bool:
        return self.stated is None and self.failed_at == len(self.moves) - 1

    def _insertions(self, position: Position) -> Iterator[_Change]:
        """Each move that may have been left out in `position`, where the log fails."""
        is_at_end = self.failed_at == len(self.moves)
        text, at = self.result if is_at_end and self.result else self.moves[self.failed_at - is_at_end]
        color = None if is_at_end else color_of_move(text)
        is_first_card = color is position.mover and not position.cells
        if is_first_card:  # the reader has taken the wrong player for the starter
            position = implied_start((), position.mover.opponent, position.rules)
        if color is position.mover or (position.in_set_up and self._is_open_ended):
            return
        typed, words = self.source.text[at : at + len(text)], language_of(self.moves[0][0])
        for move in _with_named_face_down_cards(position.legal_moves()):
            missing = move_text(move, position, words)
            both = f"{typed} {missing}" if is_at_end and not self.result else f"{missing} {typed}"
            yield _Change(self.failed_at, at, len(text), both, None if is_first_card else move, missing)

    def _small_changes(self, replays: dict[int, Replay]) -> Iterator[_Change]:
        """Changes to a single detail: a direction, a target, a dancer, a card's orientation or a shown card."""
        for index, position in self._suspect_moves(replays):
            if position.in_set_up:
                yield from self._placement_changes(index)
            else:
                yield from self._dance_changes(index, position, is_small=True)
        yield from self._shown_tag_changes()

    def _shown_tag_changes(self) -> Iterator[_Change]:
        """Changes to the Shown tag. If the result failed, try turning each card; if a move did, try other cards.

        A card's orientation affects only the score, while the card itself also decides which music is legal.
        """
        at, text = self.shown or (0, "")
        for card in re.finditer(r"([^ \n,、=]+ *= *\(? *)([^ \n,、()']+)('?)", text):
            name, typed = (self.source.text[at + card.start(part) : at + card.end(part)] for part in (1, 2))
            if self.failed_at == len(self.moves):
                others = [typed + "'" * (not card[3])]
            else:
                deck = self.header.replay.states[0].rules.deck
                others = [
                    (each.name if typed.isascii() else each.chinese or each.name) + card[3] for each in deck
                ]
            for other in others:
                yield _Change(None, at + card.start(), len(card[0]), name + other)

    def _larger_changes(self, replays: dict[int, Replay]) -> Iterator[_Change]:
        for index, position in self._suspect_moves(replays):
            if not position.in_set_up:
                yield from self._dance_changes(index, position, is_small=False)

    def _placement_changes(self, index: int) -> Iterator[_Change]:
        text, at = self.moves[index]
        written = written_placement(text)
        if written is None or index >= len(self.header.placements):
            return
        ways = [way for way in Direction if written.way and way is not written.way]
        changed = [
            (written._replace(way=way), self.header.placements[index]._replace(way=way)) for way in ways
        ]
        if written.card != "?" and self.failed_at == len(self.moves):  # this affects only the score
            changed.append((turned := written._replace(turned=not written.turned), turned))
        for other, move in changed:
            card = other.card + "'" * other.turned
            beside = (other.anchor, other.way) if other.anchor and other.way else None
            new = placement_text(
                other.name, f"({card})" if other.face_down else card, beside, language_of(text)
            )
            yield _Change(index, at, len(text), new, move)

    def _dance_changes(self, index: int, position: Position, *, is_small: bool) -> Iterator[_Change]:
        text, at = self.moves[index]
        try:
            written = resolve_move(text, position)
        except (Fault, IllegalMove):
            return
        if isinstance(written, Dance):
            for move in position.legal_moves():
                if (
                    isinstance(move, Dance)
                    and move != written
                    and (_differences(move, written) <= 1) == is_small
                ):
                    yield _Change(index, at, len(text), move_text(move, position, language_of(text)), move)

    def _main_line_fits(self, change: _Change, replays: dict[int, Replay]) -> bool:
        if change.move_index is None or change.move is None:
            return True
        replay, first = copy(replays[change.move_index]), change.move
        try:
            replay.play(
                resolve_placement(first, replay.states[-1]) if isinstance(first, WrittenPlacement) else first
            )
            for index in range(change.move_index + (not change.missing), len(self.moves)):
                self._budget_left -= 1
                replay.play_inserting_pass(self._move_at(index, replay.states[-1]))
        except (Fault, IllegalMove):
            self._budget_left -= _ILLEGAL_MOVE_COST
            return False
        # Adding or removing a spin changes how the shown cards lay at the start. Only a full read works that out, so
        # with a Shown tag the score is not checked here.
        final = replay.states[-1]
        return self.stated is None or (final.is_over and (bool(self.shown) or self.stated in final.scores()))

    def _whole_record_fits(self, change: _Change) -> bool:
        self._budget_left -= _REREAD_COST + len(self.moves)
        text = self.source.text
        return self.is_valid_record(text[: change.at] + change.text + text[change.at + change.length :])

    def _slip(self, change: _Change, replays: dict[int, Replay]) -> Slip:
        line, column = self.source.line_and_column(change.at)
        ply = None if change.move_index is None else len(replays[change.move_index].states)
        written = self.source.text[change.at : change.at + change.length]
        return Slip(line, column, ply, written, change.text, change.missing)


def _with_named_face_down_cards(moves: tuple[Move, ...]) -> Iterable[Move]:
    """From a hand that is not known, a View lays only unknown cards face down. A log may name them."""
    named = (attrs.evolve(move, face_down=True) for move in moves if isinstance(move, Placement))
    return dict.fromkeys([*moves, *named])


def _differences(one: Dance, other: Dance) -> int:
    """How many of dancer, step and music differ. With a different dancer, a different effect does not count."""
    is_same_music = one.target == other.target and (one.effect is other.effect or one.dancer != other.dancer)
    return (
        (one.dancer != other.dancer)
        + ((one.step, one.direction) != (other.step, other.direction))
        + (not is_same_music)
    )
