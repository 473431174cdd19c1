"""A record: one round with its tags, its tree of moves and its result."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate
from typing import Any

import attrs

from apsaras_core import (
    STANDARD,
    Color,
    Goal,
    IllegalMove,
    KnownDeal,
    Move,
    Placement,
    Position,
    Reason,
    Refusal,
    Rules,
    Score,
    State,
    View,
)
from apsaras_core.messages import Phrase

from .._draw.frame import Frame, fixed_frames
from .._errors import error_of
from .._messages import phrase
from .._parsing import tag_values
from .._parsing.result import Termination, read_result
from .._text.fault import Fault
from .._text.tag_names import KNOWN_TAGS, RULE_TAGS, SOLVER_TAGS, tag_name
from .._write.position_text import format_position
from .._write.sentences import score_phrase, status_phrase
from .line import Line, Ply, with_edited_ply
from .replay import Replay, cards_named_in_moves, implied_start, start_position
from .start_tags import checked_tags, known_deal_from_tags, with_start_tags
from .tags import Tags


@attrs.frozen
class Visit:
    """A ply of a record with the positions around it: `before.play(ply.move) == after`.

    `path` is the ply's index in the main line, then for each variation entered, its index and the ply's.
    """

    path: tuple[int, ...]
    ply: Ply
    """The move with its annotations."""
    before: Position
    """The position in which it is played."""
    after: Position
    """The position that it leads to."""


class _EarlyResult(str):
    """A result string that carries its termination, so that `Record(r.start, r.line, r.tags, r.result) == r`."""

    termination: Termination

    def __new__(cls, text: str, termination: Termination) -> _EarlyResult:
        result = super().__new__(cls, text)
        result.termination = termination
        return result

    def __reduce__(self) -> tuple[Any, ...]:
        return _EarlyResult, (str(self), self.termination)


# The fields that `attrs.asdict` lists. `attrs.evolve` passes `line`, not `moves`, as the constructor's `moves`
# argument, so that changing another field keeps the annotations.
_FIELDS = {
    "start": attrs.field(),
    "moves": attrs.field(init=False),
    "line": attrs.field(alias="moves"),
    "tags": attrs.field(),
    "result": attrs.field(),
}


@attrs.frozen(these=_FIELDS, init=False, eq=False, repr=False, slots=False)
class Record:
    """One round. Every move is checked, variations too, so whatever can be built can be written and read.

    >>> from apsaras_core import new_round
    >>> start = new_round(seed=7)
    >>> record = Record(start, start.legal_moves()[:1], tags={"Red": "strong"})
    >>> record.result, list(record.tags)
    ('*', ['Red', 'Deal'])

    `moves` are Moves or Plies, or a Line; a `line`, if given, takes their place. The tags that describe `start`
    (Deal, Position and the rules') are added or rewritten to match it. `result` is needed only if the moves
    do not decide it: `2-1`, `red resigns` or `agreed 1-1`. Raises IllegalMove, or NotationError for a tag or a
    result that does not fit.
    """

    __slots__ = ("__weakref__", "_states", "final", "goal", "line", "score", "start", "tags", "termination")

    tags: Mapping[str, str]
    """The tags, in the order written. They cannot be changed, and known names match in any letter case."""
    start: Position
    """The position before the first move: a State if every card is known, otherwise a View."""
    line: Line
    """The main line with its marks, comments and variations."""
    score: Score | None
    """The points; None if the round is unfinished, or unknown cards leave them open."""
    termination: Termination | None
    """Why the round stopped early, if it did. Its hidden cards then stay hidden."""
    final: Position
    """The position at the main line's end."""
    goal: Goal | None
    """The Goal tag's value, which makes the record a puzzle; None without one."""
    # In a record that was read, this is empty until `states` is used: most records are only checked, and positions
    # would take up most of their memory.
    _states: tuple[Position, ...]

    def __init__(
        self,
        start: Position,
        moves: Line | Iterable[Move | Ply] = (),
        tags: Mapping[str, str] | None = None,
        result: str | None = None,
        *,
        line: Line | None = None,
    ) -> None:
        if not isinstance(start, Position):
            raise TypeError(f"a record starts from a State or a View, not {start!r}")
        given = moves if line is None else line
        line = given if isinstance(given, Line) else Line(given)
        start = start_position(start, any(isinstance(m, Placement) and not m.card for m in line.moves[:8]))
        named = cards_named_in_moves(line.moves, start.mover)
        try:
            values = with_start_tags(checked_tags(tags or {}), start, named, has_moves=bool(line.plies))
            replay = Replay(start, named, known_deal_from_tags(values, start))
            for _ in _visits(line, replay):
                pass
            termination, stated = read_result(result) if result else (None, None)
            termination = termination or getattr(result, "termination", None)
            score = replay.score(
                stated, termination, allow_any_score=not line.plies and "Position" not in values
            )
            goal = tag_values.read_goal(values["Goal"], start) if "Goal" in values else None
        except Fault as fault:
            raise error_of(fault) from None
        _set_fields(self, values, start, line, score, termination, replay.states[-1], goal)
        object.__setattr__(self, "_states", tuple(replay.states))

    @property
    def rules(self) -> Rules:
        """The rules that the round is played under."""
        return self.start.rules

    @property
    def moves(self) -> tuple[Move, ...]:
        """The main line."""
        return self.line.moves

    @property
    def states(self) -> tuple[Position, ...]:
        """`start`, then the position after each move of the main line. Views if any card is unknown."""
        if not self._states:
            object.__setattr__(self, "_states", self._states_up_to(len(self.line.plies)))
        return self._states

    def _states_up_to(self, plies: int) -> tuple[Position, ...]:
        if self._states:
            return self._states[: plies + 1]
        moves = self.moves[:plies]
        # With no card unknown, there is nothing for a replay to keep track of.
        if isinstance(self.start, State):
            return tuple(accumulate(moves, State.play, initial=self.start))
        replay = self._replay()
        for move in moves:
            replay.play(move)
        return tuple(replay.states)

    def _replay(self) -> Replay:
        return Replay(
            self.start,
            cards_named_in_moves(self.moves, self.start.mover),
            known_deal_from_tags(self.tags, self.start),
        )

    def known_deal(self, colors: Color | Iterable[Color] = tuple(Color)) -> KnownDeal:
        """Everything that the record says about which cards those players were dealt.

        That is secret while the round goes on, so for one player's eyes pass only their colour.
        """
        deal = known_deal_from_tags(self.tags, self.start)
        colors = [colors] if isinstance(colors, Color) else colors
        return KnownDeal(
            {color: (*self.start.cards_of(color), *deal.cards.get(color, ())) for color in colors}
        )

    @property
    def result(self) -> str:
        """The score as written, red's points first (`2-1`), or `*`."""
        text = str(self.score or "*")
        return _EarlyResult(text, self.termination) if self.termination else text

    def play(self, move: Move) -> Record:
        """The record with one more move on its main line, keeping its annotations. Raises IllegalMove."""
        if self.score and not self.final.is_over:
            raise self._round_over_error(self.score)
        return self._with_plies((*self.line.plies, move))

    def undo(self) -> Record:
        """Remove the early ending if there is one, or else the last move. Raises ValueError if there is neither."""
        if self.score and not self.final.is_over:
            return Record(self.start, self.line, self.tags)
        if not self.line.plies:
            raise Refusal(phrase("nothing-to-undo"))
        return self._with_plies(self.line.plies[:-1])

    def _with_plies(self, plies: Sequence[Move | Ply]) -> Record:
        """The record with another main line.

        If it has unknown cards and no Deal or Position tag, its hands are inferred again from the new placements.
        """
        start, line = self.start, attrs.evolve(self.line, plies=plies)
        if isinstance(start, View) and "Deal" not in self.tags and "Position" not in self.tags:
            start = implied_start(line.moves, start.mover, start.rules)
        return Record(start, line, self.tags)

    def stop(self, termination: Termination, score: Score | None = None) -> Record:
        """End the round early. Whoever resigns or forfeits loses by a point, unless `score` says more.

        Raises ValueError if the round has a result already, or the score does not fit.
        """
        if self.score:
            raise self._round_over_error(self.score)
        return Record(self.start, self.line, self.tags, f"{termination} {score or ''}")

    @property
    def has_only_rules(self) -> bool:
        """Whether it has RULE_TAGS but no moves, score, Position or Deal, as a rules file does."""
        has_round = self.line.plies or self.score or "Position" in self.tags or "Deal" in self.tags
        return not has_round and any(name in self.tags for name in RULE_TAGS)

    def _round_over_error(self, score: Score) -> IllegalMove:
        return IllegalMove(Reason.ROUND_OVER, phrase("round-over.stopped", why=self._ending_phrase(score)))

    def _ending_phrase(self, score: Score) -> Phrase:
        if self.termination:
            return phrase("status.stopped", termination=self.termination.phrase, score=score_phrase(score))
        return score_phrase(score)

    @property
    def phrase(self) -> Phrase:
        """What `word` says of it, for use in another message: whose move it is, or how the round ended."""
        if not self.score:
            return status_phrase(self.final)
        message = self._ending_phrase(self.score)
        return message if self.termination else phrase("status.over", score=message)

    @staticmethod
    def of_puzzle(
        view: Position,
        goal: Goal,
        line: Line | Iterable[Move | Ply] = (),
        tags: Mapping[str, str] | None = None,
    ) -> Record:
        """A puzzle with its solution, as its solver sees it. Unless `tags` have one, Position is multi-line.

        Raises as `Goal.solver_view` and the constructor do.
        """
        start, given = goal.solver_view(view), dict(tags or {})
        given.setdefault("Position", format_position(start, multiline=True))
        return Record(start, line, {**given, "Goal": str(goal)})

    @staticmethod
    def of_log(
        starter: Color,
        line: Line | Iterable[Move | Ply] = (),
        tags: Mapping[str, str] | None = None,
        rules: Rules = STANDARD,
    ) -> Record:
        """A round from its first card, as it is logged at a table: the hands are known only from the placements.

        Any Deal or Position among `tags` is left out. Raises as the constructor does.
        """
        line = line if isinstance(line, Line) else Line(line)
        kept = {
            name: value for name, value in (tags or {}).items() if tag_name(name) not in ("Deal", "Position")
        }
        return Record(implied_start(line.moves, starter, rules), line, kept)

    def frames(self) -> tuple[Frame, ...]:
        """A frame for each of `states`. All show one part of the table, so a card that stays does not move."""
        visits = [visit for visit in self.walk() if len(visit.path) == 1]
        return fixed_frames([*(visit.before for visit in visits), self.final], self.moves)

    def walk(self) -> Iterator[Visit]:
        """Every ply in the order written: each move, then its variations, then the next move."""
        return _visits(self.line, self._replay())

    def annotated(
        self,
        path: int | tuple[int, ...],
        *,
        mark: str | None = None,
        comment: str | None = None,
        variation: Line | Iterable[Move | Ply] | None = None,
    ) -> Record:
        """The record with a new mark, one more comment or one more variation on the ply at `path`.

        `path` is an index into `moves`, or a Visit's path. Raises IndexError if there is no such ply.
        """

        def edit(ply: Ply) -> Ply:
            comments = ply.comments if comment is None else (*ply.comments, comment)
            variations = ply.variations if variation is None else (*ply.variations, variation)
            return Ply(ply.move, ply.mark if mark is None else mark, comments, variations)

        line = with_edited_ply(self.line, tuple(path) if isinstance(path, Iterable) else (path,), edit)
        return Record(self.start, line, self.tags, self.result)

    def seen_by(self, color: Color | None) -> Record:
        """The record as that player, or an onlooker, may know it. A finished round hides nothing.

        Otherwise the other side's hand and face-down cards become unknown, and comments, variations and
        unknown tags are left out, since they can give cards away. A puzzle's solver keeps its title and hint.
        """
        if self.final.is_over:
            return self
        plies = [
            Ply(ply.move if state.mover == color else ply.move.public(), ply.mark)
            for ply, state in zip(self.line.plies, self.states, strict=False)
        ]
        start = self.start.view(color)
        kept = KNOWN_TAGS + SOLVER_TAGS * bool(self.goal and self.goal.color == color)
        tags = {name: value for name, value in self.tags.items() if name in kept}
        if "Position" in tags:
            tags.pop("Deal", None)
        if self.goal and None in start.cards_of(self.goal.color):
            # This side cannot see the solver's cards, so the goal is dropped. The moves go too: they are the
            # solution, and without the goal they would look like a game.
            del tags["Goal"]
            return Record(start, (), tags)
        return Record(start, plies, tags, self.result)

    def _comparison_key(self) -> tuple[object, ...]:
        return self.tags, self.start, self.line, self.score, self.termination

    def __eq__(self, other: object) -> bool:
        return (
            self._comparison_key() == other._comparison_key() if isinstance(other, Record) else NotImplemented
        )

    def __hash__(self) -> int:
        return hash(self._comparison_key())

    def __reduce__(self) -> tuple[Any, ...]:
        return Record, (self.start, self.line, dict(self.tags), self.result)

    def __deepcopy__(self, memo: object) -> Record:
        return self

    def __repr__(self) -> str:
        return f"<Record {self.tags!r}, {len(self.line.plies)} plies, {self.result}>"


def _set_fields(
    record: Record,
    tags: dict[str, str],
    start: Position,
    line: Line,
    score: Score | None,
    termination: Termination | None,
    final: Position,
    goal: Goal | None,
) -> Record:
    if "Result" in tags:
        tags["Result"] = str(score or "*")
    if goal:
        tags["Goal"] = str(goal)
    values = {"tags": Tags(tags), "start": start, "line": line, "score": score, "termination": termination}
    for name, value in {**values, "final": final, "goal": goal, "_states": ()}.items():
        object.__setattr__(record, name, value)
    return record


def replayed_record(
    tags: dict[str, str],
    line: Line,
    score: Score | None,
    termination: Termination | None,
    replay: Replay,
    goal: Goal | None,
) -> Record:
    """Build a Record without replaying it. This is for the reader, which has already checked all the arguments."""
    return _set_fields(
        object.__new__(Record), tags, replay.states[0], line, score, termination, replay.states[-1], goal
    )


def _visits(line: Line, replay: Replay, path: tuple[int, ...] = ()) -> Iterator[Visit]:
    # A Line refuses to nest more than 32 deep, which bounds this recursion.
    for index, ply in enumerate(line.plies):
        before = replay.play(ply.move)
        yield Visit((*path, index), ply, before, replay.states[-1])
        for number, variation in enumerate(ply.variations):
            branch = replay.branch(cards_named_in_moves(variation.moves, before.mover))
            yield from _visits(variation, branch, (*path, index, number))
