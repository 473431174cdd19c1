"""Replaying a parsed record: its lines of moves, and its result."""

from __future__ import annotations

from collections.abc import Iterable

from lark import Token

from apsaras_core import Color, IllegalMove, Pass, Position, Score

from .._grammar import start_of
from .._parsing.move_reader import (
    WrittenPlacement,
    color_of_move,
    move_fault,
    resolve_move,
    resolve_placement,
    written_placement,
)
from .._parsing.record_parser import Notes, ParsedRecord, WrittenLine, WrittenMove
from .._parsing.result import Termination, read_score, score_of
from .._records.line import Line, Ply, shared_ply
from .._records.replay import Replay
from .._text import limits
from .._text.escapes import read_comment
from .._text.fault import Fault
from .header import WrittenTags, cards_named_in_text, opening_placements

_PASS = Pass()


def _whose_move_is_missing(moves: list[WrittenMove], index: int, position: Position) -> Color | None:
    """The player whose move was left out before the refused one at `index`, if the moves around it show that.

    One side then moves twice, after which the sides alternate again. A mistyped colour would make three in a row.
    """
    text = moves[index][0]
    color, *following = (color_of_move(each) for each, _ in moves[index : index + 3])
    if not color or position.is_over or (index and text == moves[index - 1][0]):
        return None
    placement = written_placement(text)
    lacks_first_card = placement and placement.anchor and not position.cells
    is_out_of_turn = color is not position.mover or lacks_first_card
    return (
        color.opponent
        if is_out_of_turn and following in ([color.opponent], [color.opponent, color])
        else None
    )


class LinePlayer:
    """Plays the written lines of one record."""

    def __init__(self, text: str, move_count: int) -> None:
        self._text = text
        self._move_count = move_count  # the written moves, plus the passes inserted so far
        self.final_positions: dict[int, Position] = {}  # for each depth, where its latest line ended

    def comments(self, tokens: Iterable[Token]) -> list[str]:
        return [read_comment(self._text[start_of(token) : token.end_pos]) for token in tokens]

    def play(
        self,
        line: WrittenLine,
        placements: list[WrittenPlacement],
        replay: Replay,
        plies: list[Ply],
        depth: int,
    ) -> None:
        """Play a line and its variations. It appends to `plies`, so the caller keeps them if a Fault is raised."""
        states, notes, placement_count = replay.states, line.notes, len(placements)
        for index, (text, at) in enumerate(line.moves):
            try:
                move = (
                    resolve_placement(placements[index], states[-1])
                    if index < placement_count
                    else resolve_move(text, states[-1])
                )
                has_passed = replay.play_inserting_pass(move)
            except (Fault, IllegalMove) as error:
                plies += [Ply(_PASS)] * (len(states) - 1 - len(plies))
                missing = _whose_move_is_missing(line.moves, index, states[-1])
                raise move_fault(error, self._text[at : at + len(text)], at, states[-1], missing) from None
            if has_passed:
                self._insert_pass(plies, at)
            plies.append(shared_ply(move))
            if index in notes:
                self._annotate(notes[index], replay, plies, depth)
        self.final_positions[depth] = states[-1]

    def _insert_pass(self, plies: list[Ply], at: int) -> None:
        self._move_count += 1
        if self._move_count > limits.MAX_MOVES:
            raise limits.too_many_moves(at)
        plies.append(Ply(_PASS))

    def _annotate(self, notes: Notes, replay: Replay, plies: list[Ply], depth: int) -> None:
        # The splitter limits the depth to 32, which bounds this recursion.
        lines = []
        try:
            for variation in notes.variations:
                placements, played = opening_placements(variation.moves), list[Ply]()
                branch = replay.branch(cards_named_in_text(placements, replay.states[0].rules))
                self.play(variation, placements, branch, played, depth + 1)
                lines.append(Line(played, self.comments(variation.before), self.comments(variation.after)))
        finally:
            plies[-1] = Ply(plies[-1].move, notes.mark, self.comments(notes.comments), lines)


def checked_score(
    parsed: ParsedRecord, tags: WrittenTags, replay: Replay, termination: Termination | None
) -> Score | None:
    """The score that the result, the Result tag and the moves agree on. Raises Fault if they do not."""
    allow_any_score = not parsed.line.moves and "Position" not in tags.values

    def checked(stated: Score | None) -> Score | None:
        return replay.score(stated, termination, allow_any_score=allow_any_score)

    tagged = tags.read("Result", lambda text: (stated := read_score(text)) and checked(stated))
    last = parsed.result or parsed.ending
    if last is None:
        return tagged or checked(None)
    try:
        stated = score_of(parsed.result.value) if parsed.result else None
        score = checked(stated or (tagged if termination else None))
        if score and tagged and score != tagged:
            raise Fault("wrong-result.tag", stated=str(score), tagged=str(tagged))
    except Fault as fault:
        fault.at, fault.length, fault.position = start_of(last), len(last), replay.states[-1]
        raise
    return score or tagged
