"""From one record's text to a Record: play every line, and stop at the first thing that is wrong."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

from apsaras_core import IllegalMove, Pass, Position, Score

from .._parsing.move_reader import WrittenPlacement, placement, refused, resolve
from .._parsing.record_parser import Notes, ParsedRecord, WrittenLine, syntax_of
from .._parsing.result import Termination, read_score, score_of, termination_of
from .._parsing.suggestions import nearest
from .._records.line import Line, Ply, bare_ply
from .._records.record import Record, replayed_record
from .._records.replay import Replay
from .._splitting.buffer import TextBuffer
from .._splitting.split import split_records
from .._splitting.splitter import RecordText, Token
from .._text import limits
from .._text.escapes import read_comment
from .._text.fault import Fault, Source
from .header import Header, TypedTags, named_by, opening_placements, read_header
from .near_misses import near_misses, runaway_comments
from .slips import SlipFinder

_PASS = Pass()


@dataclass
class ReadResult:
    """A record if there are no `faults`; otherwise as much of one as comes before the first, if any does."""

    tags: dict[str, str]
    record: Record | None = None
    faults: list[Fault] = field(default_factory=list)
    warnings: list[Fault] = field(default_factory=list)


class _LinePlayer:
    """Plays the written lines of one record."""

    def __init__(self, text: str, moves: int) -> None:
        self._text = text
        self._moves = moves  # those written, and the passes put in so far
        self.reached: dict[int, Position] = {}  # by depth: where the latest line that deep ended

    def comments(self, tokens: Iterable[Token]) -> list[str]:
        return [read_comment(token.typed(self._text)) for token in tokens]

    def play(
        self,
        line: WrittenLine,
        placements: list[WrittenPlacement],
        replay: Replay,
        plies: list[Ply],
        depth: int,
    ) -> None:
        """Appends to `plies`, so that they hold what was played even if a Fault ends this."""
        states, notes, set_up = replay.states, line.notes, len(placements)
        for index, (text, at) in enumerate(line.moves):
            try:
                move = (
                    placement(placements[index], states[-1]) if index < set_up else resolve(text, states[-1])
                )
                has_passed = replay.play_after_any_pass(move)
            except (Fault, IllegalMove) as error:
                plies += [Ply(_PASS)] * (len(states) - 1 - len(plies))
                raise refused(error, self._text[at : at + len(text)], at, states[-1]) from None
            if has_passed:
                self._note_pass(plies, at)
            plies.append(bare_ply(move))
            if index in notes:
                self._annotate(notes[index], replay, plies, depth)
        self.reached[depth] = states[-1]

    def _note_pass(self, plies: list[Ply], at: int) -> None:
        self._moves += 1
        if self._moves > limits.MOST_MOVES:
            raise limits.too_many_moves(at)
        plies.append(Ply(_PASS))

    def _annotate(self, notes: Notes, replay: Replay, plies: list[Ply], depth: int) -> None:
        # The cutter has refused anything over 32 deep, which bounds this recursion.
        lines = []
        try:
            for variation in notes.variations:
                placements, played = opening_placements(variation.moves), list[Ply]()
                branch = replay.branch(named_by(placements, replay.states[0].rules))
                self.play(variation, placements, branch, played, depth + 1)
                lines.append(Line(played, self.comments(variation.before), self.comments(variation.after)))
        finally:
            plies[-1] = Ply(plies[-1].move, notes.mark, self.comments(notes.comments), lines)


def _score(
    syntax: ParsedRecord, tags: TypedTags, replay: Replay, termination: Termination | None
) -> Score | None:
    any_allowed = not syntax.line.moves and "Position" not in tags.values

    def checked(stated: Score | None) -> Score | None:
        return replay.score(stated, termination, any_allowed=any_allowed)

    tagged = tags.read("Result", lambda text: (stated := read_score(text)) and checked(stated))
    last = syntax.result or syntax.ending
    if last is None:
        return tagged or checked(None)
    try:
        stated = score_of(syntax.result.text) if syntax.result else None
        score = checked(stated or (tagged if termination else None))
        if score and tagged and score != tagged:
            raise Fault("wrong-result.tag", stated=str(score), tagged=str(tagged))
    except Fault as fault:
        fault.at, fault.length, fault.position = last.at, len(last.text), replay.states[-1]
        raise
    return score or tagged


def _reads(text: str) -> bool:
    first, *rest = split_records(TextBuffer(iter([text])))
    return len(rest) == 1 and not read_record(first).faults


def _slip_finder(
    source: Source, syntax: ParsedRecord, tags: TypedTags, header: Header, fault: Fault
) -> SlipFinder | None:
    """For a log that fails on its main line, or on its result."""
    moves = syntax.line.moves
    failed_at = next((index for index, (_, at) in enumerate(moves) if at == fault.at), None)
    if fault.code == "wrong-result" and not syntax.ending:
        failed_at = len(moves)
    if failed_at is None or header.goal or not moves:
        return None
    try:
        stated = (score_of(syntax.result.text) if syntax.result else None) or tags.read("Result", read_score)
    except Fault:
        return None
    shown = tags.normalised_value("Shown")
    return SlipFinder(source, header, moves, failed_at, None if syntax.ending else stated, shown, _reads)


def read_record(record_text: RecordText) -> ReadResult:
    text = record_text.source.text
    tokens = record_text.tokens
    if record_text.over_limit:  # refuse it quickly: a few tags to know it by, and no moves
        tokens = [token for token in tokens[:100] if token.type == "TAG"]
    syntax = syntax_of(tokens, record_text.fault)
    tags = TypedTags(text, syntax)
    reading = ReadResult(
        tags.values,
        faults=[syntax.fault] if syntax.fault else [],
        warnings=[*near_misses(tags), *runaway_comments(tokens)],
    )
    try:
        header = read_header(tags, syntax.line.moves)
    except Fault as fault:
        # Tags that were cut short by a syntax error may only seem wrong, and a newer format has its own syntax.
        if fault.code == "newer-format":
            reading.faults = [fault]
        elif not syntax.fault or (syntax.line.moves and fault.code != "invalid-shown"):
            reading.faults.insert(0, fault)
        return reading

    player = _LinePlayer(text, sum(len(token.moves) for token in tokens))
    plies, replay, score = list[Ply](), header.replay, None
    termination = termination_of(syntax.ending.text) if syntax.ending else None
    try:
        player.play(syntax.line, header.placements, replay, plies, 0)
        if not syntax.fault:
            score = _score(syntax, tags, replay, termination)
        elif syntax.fault.code == "syntax" and (plies or "Position" in tags.values):
            stray = text[syntax.fault.at : syntax.fault.at + syntax.fault.length]
            syntax.fault.position = player.reached[syntax.depth]
            syntax.fault.suggestions = nearest(stray, syntax.fault.position, 0.6)
    except Fault as fault:
        if not syntax.fault:
            fault.find_slips = _slip_finder(record_text.source, syntax, tags, header, fault)
        reading.faults = sorted([fault, *reading.faults], key=lambda each: each.at)

    before = [record_text.title] * bool(record_text.title) + player.comments(syntax.line.before)
    line = Line(plies, before, player.comments(syntax.line.after))
    reading.record = replayed_record(
        tags.values, line, score, termination if score else None, replay, header.goal
    )
    return reading
