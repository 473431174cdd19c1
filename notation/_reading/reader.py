"""From one record's frame to a Record: play every line, and stop at the first thing that is wrong."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

from lark import Token

from apsaras_core import Dance, IllegalMove, Move, Pass, Position, Score

from .._text import limits as _limits
from .._records import tags as _tags
from .._stream.record_end import Frame
from .._errors import Fault
from .._text.escapes import read_comment
from .._grammar import Notes, WrittenLine, start_of, typed
from .header import TypedTags, named_by, placings_in, read_header
from .._records.line import Line, Ply
from .._syntax.move_reader import Placing, color_of, nearest, placement, refused, resolve
from .._records.record import Record, replayed_record
from .._records.replay import Replay
from .._syntax.record_tree import Syntax, syntax_of

_PASS = Pass()


@dataclass
class Reading:
    """A record if there are no `faults`; otherwise as much of one as comes before the first, if any does."""

    tags: dict[str, str]
    record: Record | None = None
    faults: list[Fault] = field(default_factory=list)


class _Player:
    """Plays the written lines of one record."""

    def __init__(self, text: str, moves: int) -> None:
        self._text = text
        self._moves = moves  # those written, and the passes put in so far
        self.reached: dict[int, Position] = {}  # by depth: where the latest line that deep ended

    def comments(self, tokens: Iterable[Token]) -> list[str]:
        return [read_comment(typed(token, self._text)) for token in tokens]

    def play(
        self, line: WrittenLine, placings: list[Placing], replay: Replay, plies: list[Ply], depth: int
    ) -> None:
        """Appends to `plies`, so that they hold what was played even if a Fault ends this."""
        states, notes, set_up = replay.states, line.notes, len(placings)
        for index, (text, at) in enumerate(line.moves):
            try:
                ply = placement(placings[index], states[-1]) if index < set_up else resolve(text, states[-1])
                try:
                    replay.play(ply.move)
                except IllegalMove:
                    if not _follows_unwritten_pass(ply.move, states[-1]):
                        raise
                    self._put_in_pass(replay, plies, at)
                    replay.play(ply.move)
            except (Fault, IllegalMove) as error:
                raise refused(error, self._text[at : at + len(text)], at, states[-1]) from None
            plies.append(ply)
            if index in notes:
                self._annotate(notes[index], replay, plies, depth)
        self.reached[depth] = states[-1]

    def _put_in_pass(self, replay: Replay, plies: list[Ply], at: int) -> None:
        self._moves += 1
        if self._moves > _limits.MOST_MOVES:
            raise _limits.too_many_moves(at)
        replay.play(_PASS)
        plies.append(Ply(_PASS))

    def _annotate(self, notes: Notes, replay: Replay, plies: list[Ply], depth: int) -> None:
        # The framing has refused anything over 32 deep, which bounds this recursion.
        lines = []
        try:
            for variation in notes.variations:
                placings, played = placings_in(variation.moves), list[Ply]()
                branch = replay.branch(named_by(placings, replay.states[0].rules))
                self.play(variation, placings, branch, played, depth + 1)
                lines.append(Line(played, self.comments(variation.before), self.comments(variation.after)))
        finally:
            plies[-1] = Ply(plies[-1].move, notes.mark, self.comments(notes.comments), lines)


def _follows_unwritten_pass(move: Move, position: Position) -> bool:
    return (
        isinstance(move, Dance)
        and color_of(move.dancer) is not position.mover
        and position.legal_moves() == (_PASS,)
    )


def _score(syntax: Syntax, tags: TypedTags, replay: Replay) -> Score | None:
    any_allowed = not syntax.line.moves and "Position" not in tags.values

    def checked(stated: Score | None) -> Score | None:
        return replay.score(stated, any_allowed=any_allowed)

    tagged = tags.read("Result", lambda text: checked(_tags.read_score(text)))
    if syntax.result is None:
        return tagged or checked(None)
    try:
        score = checked(_tags.score_of(syntax.result))
        if score and tagged and score != tagged:
            raise Fault("wrong-result", f"the result says {score}, but the Result tag says {tagged}")
    except Fault as fault:
        fault.at, fault.length, fault.position = (
            start_of(syntax.result),
            len(syntax.result),
            replay.states[-1],
        )
        raise
    return score or tagged


def read_frame(frame: Frame) -> Reading:
    text = frame.source.text
    tokens = frame.tokens
    if frame.over_limit:  # refuse it quickly: a few tags to know it by, and no moves
        tokens = [token for token in tokens[:100] if token.type == "TAG"]
    syntax = syntax_of(tokens, frame.fault)
    tags = TypedTags(text, syntax)
    reading = Reading(tags.values, faults=[syntax.fault] if syntax.fault else [])
    try:
        header = read_header(tags, syntax.line.moves)
    except Fault as fault:
        # Tags that were cut short by a syntax error may only seem wrong, and a newer format has its own syntax.
        if fault.code == "newer-format":
            reading.faults = [fault]
        elif not syntax.fault or (syntax.line.moves and fault.code != "invalid-shown"):
            reading.faults.insert(0, fault)
        return reading

    player = _Player(text, sum(len(token.value) for token in tokens if token.type == "MOVE"))
    plies, replay, score = list[Ply](), header.replay, None
    try:
        player.play(syntax.line, header.placings, replay, plies, 0)
        if not syntax.fault:
            score = _score(syntax, tags, replay)
        elif syntax.fault.code == "syntax" and (plies or "Position" in tags.values):
            stray = text[syntax.fault.at : syntax.fault.at + syntax.fault.length]
            syntax.fault.position = player.reached[syntax.depth]
            syntax.fault.suggestions = nearest(stray, syntax.fault.position, 0.6)
    except Fault as fault:
        reading.faults = sorted([fault, *reading.faults], key=lambda each: each.at)

    before = [frame.title] * bool(frame.title) + player.comments(syntax.line.before)
    line = Line(plies, before, player.comments(syntax.line.after))
    reading.record = replayed_record(tags.values, line, score, replay, header.goal)
    return reading
