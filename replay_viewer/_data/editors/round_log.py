"""The log of a match at a real table. Cards may be unknown until the final reveal, and moves can be corrected."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress

import attrs

from apsaras_core import Color, Move, Placement, Position, Refusal, Rules, View
from notation import (
    Language,
    Line,
    MatchRecord,
    NotationError,
    Record,
    dumps,
    loads,
    parse_move,
    translate_move,
    without_review,
)

from ..messages import phrase
from .logged_moves import LoggedMove, legal_start, logged_line, positions_as_known, with_notes


def _with_result_of(record: Record, original: Record) -> Record:
    """`record` with the early ending or the stated score of `original`, if that still fits."""
    with suppress(NotationError):
        if original.termination or record.final.is_over:
            return Record(record.start, record.line, record.tags, original.result)
    return record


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
class MatchLog:
    """The `earlier` rounds, and the `latest` one as it was entered. It is immutable: each method gives a new one.

    `shown` has the cards revealed at the end, by apsara, spelled as in a Shown tag. They are kept out of `latest`,
    so that they can be corrected.

    Correcting a move can make a later one illegal. That move and all after it are then `waiting`, and `waiting_end`
    is any early ending that followed them, such as `red resigns 0-1`.
    """

    latest: Record
    earlier: tuple[Record, ...] = ()
    shown: Mapping[str, str] = attrs.Factory(dict)
    waiting: tuple[LoggedMove, ...] = ()
    waiting_end: str = ""

    @staticmethod
    def new(starter: Color, rules: Rules, tags: Mapping[str, str]) -> MatchLog:
        return MatchLog(Record.of_log(starter, (), tags, rules))

    @staticmethod
    def resumed(records: Sequence[Record]) -> MatchLog:
        """Raises ValueError unless they are the rounds of one match, and the last begins on an empty table."""
        *earlier, last = records
        if (
            last.start.cells
            or len({record.tags.get("Match", index) for index, record in enumerate(records)}) > 1
        ):
            raise Refusal(phrase("log.not-resumed"))
        return MatchLog(
            _with_result_of(Record.of_log(last.start.mover, last.line, last.tags, last.rules), last),
            tuple(earlier),
        )

    @property
    def records(self) -> tuple[Record, ...]:
        return *self.earlier, _without_empty_comments(self.revealed())

    def play(self, move: Move, index: int) -> MatchLog:
        """Put `move` at that index of the line, then replay the later moves for as long as they are legal.

        At the end of the line, `move` replaces the first waiting move, if there is one. Every move keeps its notes,
        except a review's, which judged other positions. Raises IllegalMove.
        """
        if self.latest.moves[index : index + 1] == (move,):
            return self
        position = positions_as_known(self.latest)[index].play(move)
        latest = without_review(self.latest, index)
        notes = [*_logged_moves(latest), *self.waiting]
        replayed = (each for each, _ in legal_start(notes[index + 1 :], position))
        moves = [*latest.moves[:index], move, *replayed]
        record = with_notes(_with_bare_moves(latest, moves), [*notes, LoggedMove("")])
        later = notes[len(moves) :]
        end = f"{latest.termination} {latest.score}" if latest.termination else self.waiting_end
        if later:
            return MatchLog(record, self.earlier, self.shown, tuple(later), end)
        if end and not record.final.is_over:
            record = Record(record.start, record.line, record.tags, end)
        elif len(latest.final.scores()) > 1:
            record = _with_result_of(record, latest)
        return MatchLog(record, self.earlier, self.shown)

    def without_waiting(self) -> MatchLog:
        return MatchLog(self.latest, self.earlier, self.shown)

    def waiting_moves(self, words: Language) -> list[str]:
        return [translate_move(each.text, words, self.latest.rules) for each in self.waiting]

    def why_waiting(self, lang: Language) -> str | None:
        """What is wrong with the first waiting move, if anything is."""
        try:
            for text in self.waiting_moves(lang)[:1]:
                parse_move(text, positions_as_known(self.latest)[-1])
        except NotationError as error:
            return error.text(lang)
        return None

    def undo(self) -> MatchLog:
        """Remove the last entry: an early ending, a move, or a round's start. Raises ValueError if there is none."""
        latest = self.latest
        if self.earlier and not latest.moves and not latest.termination:
            return MatchLog(self.earlier[-1], self.earlier[:-1])
        moves = latest.undo().moves
        latest = without_review(latest, len(moves))
        notes = _logged_moves(latest)
        waiting = (*notes[len(moves) :], *self.waiting) if self.waiting else ()
        record = with_notes(_with_bare_moves(latest, moves), notes)
        return MatchLog(record, self.earlier, waiting=waiting, waiting_end=self.waiting_end)

    def ended(self, result: str) -> MatchLog:
        """`result` is an early ending, a score that the unknown cards allow, or empty for neither."""
        latest = self.latest
        return attrs.evolve(self, latest=Record(latest.start, latest.line, latest.tags, result))

    def tagged(self, name: str, value: str) -> MatchLog:
        latest = self.latest
        tags = {key: text for key, text in {**latest.tags, name: value}.items() if text.strip()}
        return attrs.evolve(self, latest=Record(latest.start, latest.line, tags, latest.result))

    def comments(self, count: int) -> tuple[str, ...]:
        """The comments after `count` moves. Raises IndexError if there are fewer."""
        return self.latest.line.plies[count - 1].comments if count else self.latest.line.before

    def commented(self, count: int, number: int, text: str) -> MatchLog:
        """With `text` as the comment at index `number` of those after `count` moves. Raises as `comments` does."""
        latest, old = self.latest, self.comments(count)
        comments, plies = (*old[:number], text, *old[number + 1 :]), list(latest.line.plies)
        if count:
            plies[count - 1] = attrs.evolve(plies[count - 1], comments=comments)
        line = Line(plies, latest.line.before if count else comments, latest.line.after)
        return attrs.evolve(self, latest=Record(latest.start, line, latest.tags, latest.result))

    def revealed(self, without: str = "") -> Record:
        """The latest round with the `shown` cards filled in where they fit, except for the apsara named `without`."""
        if not self.shown or not self.latest.final.is_over:
            return self.latest
        record = _with_bare_moves(self.latest, self.latest.moves)
        for name, spelled in self.shown.items():
            if name != without and spelled in _possible_reveals(record.final, name):
                (record,) = loads(f'[Shown "{name}={spelled}"]\n{dumps(record)}')
        return _with_result_of(with_notes(record, _logged_moves(self.latest)), self.latest)

    def ways_to_reveal(self) -> dict[str, dict[str, Placement]]:
        """For each apsara that is unknown at the end: her possible cards and orientations, given the others shown."""
        final = self.latest.final
        unknown = [each.name for each in final.apsaras if final.is_over and not each.card]
        return {name: _possible_reveals(self.revealed(without=name).final, name) for name in unknown}

    def next_round(self) -> MatchLog:
        """Raises ValueError if this round has no result, or the match is decided."""
        if not (records := self.records)[-1].score:
            raise Refusal(phrase("match.round-open"))
        *earlier, dealt = MatchRecord(records).next_round().records
        return MatchLog(Record.of_log(dealt.start.mover, (), dealt.tags, dealt.rules), tuple(earlier))


def _possible_reveals(position: Position, name: str) -> dict[str, Placement]:
    unknown = {each.name: each.cell for each in position.apsaras if not each.card}
    if not isinstance(position, View) or name not in unknown:
        return {}
    return {
        card.name + "'" * turned: Placement(card, unknown[name], turned)
        for card in position.candidates(name)
        for turned in (False, True)
    }
