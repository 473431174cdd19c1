"""The log of one round at a real table. Cards may be unknown until the final reveal, and moves can be corrected."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property

import attrs

from apsaras_core import Color, Move, Placement, Position, View
from notation import (
    Language,
    Line,
    NotationError,
    Record,
    dumps,
    loads,
    parse_move,
    translate_move,
    without_review,
)

from .controls import unavailable_action, with_tags
from .logged_moves import LoggedMove, legal_start, logged_line, positions_as_known, with_notes


def _with_result_of(record: Record, original: Record) -> Record:
    """`record` with the early ending or the stated score of `original`, if that still fits."""
    with suppress(NotationError):
        if original.termination or record.final.is_over:
            return Record(record.start, record.line, record.tags, original.result)
    return record


def _result_text(record: Record) -> str:
    return f"{record.termination or ''} {record.score}".strip()


def as_logged(record: Record) -> Record:
    """The record without any Deal, so that its hands are known only from its placements."""
    return _with_result_of(Record.of_log(record.start.mover, record.line, record.tags, record.rules), record)


def _with_bare_moves(record: Record, moves: Sequence[Move]) -> Record:
    """`record` with other moves, which have no notes, and without its result."""
    return Record.of_log(
        record.start.mover, attrs.evolve(record.line, plies=moves), record.tags, record.rules
    )


def _logged_moves(record: Record) -> tuple[LoggedMove, ...]:
    return logged_line(record).moves


def _without_empty_comments(record: Record) -> Record:
    """A draft keeps a comment that was emptied, so that the fields of the others stay where they are."""
    plies = [attrs.evolve(ply, comments=[*filter(str.strip, ply.comments)]) for ply in record.line.plies]
    line = Line(plies, [*filter(str.strip, record.line.before)], record.line.after)
    return record if line == record.line else Record(record.start, line, record.tags, record.result)


def loggable_moves(position: Position) -> list[Move]:
    """The legal moves, plus face-down placements of named cards: the person logging may know their own cards."""
    moves = position.legal_moves()
    placements = [move for move in moves if isinstance(move, Placement)]
    if not (unknown := [move for move in placements if not move.card]):
        return list(moves)
    named = [move for move in placements if not move.face_down]
    return [*unknown, *named, *(attrs.evolve(move, face_down=True) for move in named)]


@attrs.frozen
class RoundLog:
    """The `record` of a round as it was entered. It is immutable: each method gives a new one.

    `shown` has the cards revealed at the end, by apsara, spelled as in a Shown tag. They are kept out of `record`,
    so that they can be corrected.

    Correcting a move can make a later one illegal. That move and all after it are then `waiting`, and `waiting_end`
    is any result that followed them, such as `red resigns 0-1`. The moves after a forgotten one wait too.

    Two rounds of a match differ in `is_swapped` if the players changed colours between them.
    """

    record: Record
    shown: Mapping[str, str] = attrs.Factory(dict)
    waiting: tuple[LoggedMove, ...] = ()
    waiting_end: str = ""
    is_swapped: bool = False

    @cached_property
    def saved(self) -> Record:
        """The round as the saved text has it."""
        return _without_empty_comments(self.revealed())

    def _with(self, record: Record, waiting: Sequence[LoggedMove] = (), end: str = "") -> RoundLog:
        return attrs.evolve(self, record=record, waiting=tuple(waiting), waiting_end=end)

    def _end(self) -> str:
        """The result, if the moves do not give it."""
        record = self.record
        is_stated = record.termination or (record.score and record.moves and len(record.final.scores()) > 1)
        return _result_text(record) if is_stated else self.waiting_end

    @property
    def lacks_move(self) -> bool:
        """Whether what waits can only follow a move that has been left out."""
        if not self.waiting:
            return bool(self.waiting_end)
        return self.waiting[0].text[:2] in self.record.final.mover.opponent.apsara_names

    def play(self, move: Move, index: int) -> RoundLog:
        """Put `move` at that index of the line, then replay the later moves for as long as they are legal.

        At the end of the line, `move` replaces the first waiting move, unless one is missing before that. Every move
        keeps its notes, except a review's, which judged other positions. Raises IllegalMove.
        """
        if self.record.moves[index : index + 1] == (move,):
            return self
        position = positions_as_known(self.record)[index].play(move)
        old = without_review(self.record, index)
        inserted = [LoggedMove("")] * (self.lacks_move and index == len(old.moves))
        notes = [*_logged_moves(old), *inserted, *self.waiting]
        replayed = (each for each, _ in legal_start(notes[index + 1 :], position))
        moves = [*old.moves[:index], move, *replayed]
        record = with_notes(_with_bare_moves(old, moves), [*notes, LoggedMove("")])
        if later := notes[len(moves) :]:
            return self._with(record, later, self._end())
        if end := self._end():
            with suppress(NotationError):
                record = Record(record.start, record.line, record.tags, end)
        return self._with(record)

    def without_move(self, index: int) -> RoundLog:
        """The log as if that move had been forgotten: the later moves and the result wait."""
        old = without_review(self.record, index)
        notes = _logged_moves(old)
        record = with_notes(_with_bare_moves(old, old.moves[:index]), notes)
        return self._with(record, notes[index + 1 :], _result_text(old) if old.score else "")

    def without_waiting(self) -> RoundLog:
        return self._with(self.record)

    def waiting_moves(self, words: Language) -> list[str]:
        return [translate_move(each.text, words, self.record.rules) for each in self.waiting]

    def why_waiting(self, lang: Language) -> str | None:
        """What is wrong with the first waiting move, if anything is."""
        try:
            for text in self.waiting_moves(lang)[:1]:
                parse_move(text, positions_as_known(self.record)[-1])
        except NotationError as error:
            return error.text(lang)
        return None

    def undo(self) -> RoundLog:
        """Remove the last entry: an early ending or a move. Raises ValueError if there is none."""
        moves = self.record.undo().moves
        old = without_review(self.record, len(moves))
        notes = _logged_moves(old)
        log = attrs.evolve(self, record=with_notes(_with_bare_moves(old, moves), notes))
        if not self.waiting:
            return log.without_waiting()
        return attrs.evolve(log, waiting=(*notes[len(moves) :], *self.waiting))

    def ended(self, result: str) -> RoundLog:
        """`result` is an early ending, a score that the unknown cards allow, or empty for neither."""
        old = self.record
        return attrs.evolve(self, record=Record(old.start, old.line, old.tags, result))

    def tagged(self, tags: Mapping[str, str]) -> RoundLog:
        return attrs.evolve(self, record=with_tags(self.record, tags))

    def started_by(self, starter: Color) -> RoundLog:
        """Raises ValueError once a card is placed."""
        old = self.record
        if old.moves:
            raise unavailable_action()
        empty = Record.of_log(starter, old.line, old.tags, old.rules)
        return attrs.evolve(self, record=Record(empty.start, empty.line, empty.tags, old.result))

    def comments(self, count: int) -> tuple[str, ...]:
        """The comments after `count` moves. Raises IndexError if there are fewer."""
        return self.record.line.plies[count - 1].comments if count else self.record.line.before

    def commented(self, count: int, number: int, text: str) -> RoundLog:
        """With `text` as the comment at index `number` of those after `count` moves. Raises as `comments` does."""
        record, old = self.record, self.comments(count)
        comments, plies = (*old[:number], text, *old[number + 1 :]), list(record.line.plies)
        if count:
            plies[count - 1] = attrs.evolve(plies[count - 1], comments=comments)
        line = Line(plies, record.line.before if count else comments, record.line.after)
        return attrs.evolve(self, record=Record(record.start, line, record.tags, record.result))

    def revealed(self, without: str = "") -> Record:
        """The record with the `shown` cards filled in where they fit, except for the apsara named `without`."""
        if not self.shown or not self.record.final.is_over:
            return self.record
        record = _with_bare_moves(self.record, self.record.moves)
        for name, spelled in self.shown.items():
            if name != without and spelled in _possible_reveals(record.final, name):
                (record,) = loads(f'[Shown "{name}={spelled}"]\n{dumps(record)}')
        return _with_result_of(with_notes(record, _logged_moves(self.record)), self.record)

    def ways_to_reveal(self, name: str) -> dict[str, Placement]:
        """A face-down apsara's possible cards and orientations at the end, given all the others."""
        return _possible_reveals(self._with_unknown_card(name).revealed(without=name).final, name)

    def with_revealed_card(self, name: str, spelled: str) -> RoundLog:
        """An empty `spelled` makes the card unknown. A card that the record names already is corrected there."""
        unknown = self._with_unknown_card(name)
        if unknown is self:
            return attrs.evolve(self, shown={**self.shown, name: spelled})
        return attrs.evolve(self, record=attrs.evolve(unknown, shown={name: spelled}).revealed())

    def _with_unknown_card(self, name: str) -> RoundLog:
        if not self.record.final.apsara(name).card:
            return self
        old = without_review(self.record)
        played = zip(old.moves, old.states, strict=False)
        moves = [move.public() if before.next_name == name else move for move, before in played]
        record = with_notes(_with_bare_moves(old, moves), _logged_moves(old))
        return attrs.evolve(self, record=_with_result_of(record, old))


def _possible_reveals(position: Position, name: str) -> dict[str, Placement]:
    unknown = {each.name: each.cell for each in position.apsaras if not each.card}
    if not isinstance(position, View) or name not in unknown:
        return {}
    return {
        card.name + "'" * turned: Placement(card, unknown[name], turned)
        for card in position.candidates(name)
        for turned in (False, True)
    }
