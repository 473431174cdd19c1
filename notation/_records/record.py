"""A record: one round with its tags, its tree of moves and its result."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import attrs

from apsaras_core import STANDARD, Color, Goal, Move, Placement, Position, Rules, Score

from . import tags as _tags
from .._errors import Fault, NotationError, Source
from .line import Line, Ply, edited, plain_text
from .replay import Named, Replay, implied_hands, named_in, opening
from .._syntax.rule_tags import RULE_TAGS, read_rule_tag, rule_tags
from .tags import KNOWN_TAGS, TAG_NAME, Hands, Tags


@attrs.frozen
class Visit:
    """A ply of a record with the positions around it: `before.play(ply.move) == after`.

    `path` is the ply's index in the main line, then for each variation entered, its index and the ply's.
    """

    path: tuple[int, ...]
    ply: Ply
    before: Position
    after: Position


@attrs.frozen(init=False, repr=False)
class Record:
    """One round. Every move is checked, variations too, so whatever can be built can be written and read.

    >>> from apsaras_core import new_round
    >>> start = new_round(seed=7)
    >>> record = Record(start, start.legal_moves()[:1], tags={"Red": "strong"})
    >>> record.result, list(record.tags)
    ('*', ['Red', 'Deal'])

    `moves` are Moves or Plies, or a Line. The tags that describe `start` (Deal, Position and the rules') are
    added or rewritten to match it. `result` is only needed where the moves leave it open. Raises IllegalMove,
    or NotationError for a tag or a result that does not fit.
    """

    tags: Mapping[str, str]
    start: Position
    line: Line
    """The main line with its marks, comments and variations."""
    score: Score | None
    """The points; None if the round is unfinished, or unknown cards leave them open."""
    final: Position = attrs.field(eq=False)
    """The position at the main line's end."""
    goal: Goal | None = attrs.field(eq=False)
    # Empty until asked for in a record that was read: most are only checked, and positions are most of its size.
    _states: tuple[Position, ...] = attrs.field(eq=False)

    def __init__(
        self,
        start: Position,
        moves: Line | Iterable[Move | Ply] = (),
        tags: Mapping[str, str] | None = None,
        result: str | None = None,
    ) -> None:
        if not isinstance(start, Position):
            raise TypeError(f"a record starts from a State or a View, not {start!r}")
        line = moves if isinstance(moves, Line) else Line(moves)
        start = opening(start, any(isinstance(m, Placement) and not m.card for m in line.moves[:8]))
        named = named_in(line.moves, start.mover)
        try:
            values = _described(_checked(tags or {}), start, named, has_moves=bool(line.plies))
            replay = Replay(start, named, _deal(values, start))
            for _ in _visits(line, replay):
                pass
            score = replay.score(
                _tags.read_score(result) if result else None,
                any_allowed=not line.plies and "Position" not in values,
            )
            goal = _tags.read_goal(values["Goal"], start) if "Goal" in values else None
        except Fault as fault:
            raise Source("").place(NotationError, fault) from None
        _fill(self, values, start, line, score, replay.states[-1], goal)
        object.__setattr__(self, "_states", tuple(replay.states))

    @property
    def rules(self) -> Rules:
        return self.start.rules

    @property
    def moves(self) -> tuple[Move, ...]:
        """The main line."""
        return self.line.moves

    @property
    def states(self) -> tuple[Position, ...]:
        """`start`, then the position after each move of the main line. Views if any card is unknown."""
        if not self._states:
            object.__setattr__(self, "_states", self._first_states(len(self.line.plies)))
        return self._states

    def _first_states(self, plies: int) -> tuple[Position, ...]:
        if self._states:
            return self._states[: plies + 1]
        replay = self._replay()
        for ply in self.line.plies[:plies]:
            replay.play(ply.move)
        return tuple(replay.states)

    def _replay(self) -> Replay:
        return Replay(self.start, named_in(self.moves, self.start.mover), _deal(self.tags, self.start))

    @property
    def result(self) -> str:
        """The score as written, red's points first (`2-1`), or `*`."""
        return str(self.score or "*")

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

        line = edited(self.line, (path,) if isinstance(path, int) else tuple(path), edit)
        return Record(self.start, line, self.tags, self.result)

    def seen_by(self, color: Color | None) -> Record:
        """The record as that player, or an onlooker, may know it. A finished round hides nothing.

        Otherwise the other side's hand and face-down cards become unknown, and comments, variations and
        unknown tags are left out, since they can give cards away.
        """
        if self.final.is_over:
            return self
        plies = [
            Ply(ply.move if state.mover == color else ply.move.public(), ply.mark)
            for ply, state in zip(self.line.plies, self.states, strict=False)
        ]
        start = self.start.view(color)
        tags = {name: value for name, value in self.tags.items() if name in KNOWN_TAGS}
        if "Position" in tags:
            tags.pop("Deal", None)
        if self.goal and not all(each.card for each in start.apsaras if each.color is self.goal.color):
            del tags["Goal"]
        return Record(start, plies, tags, self.result)

    def __reduce__(self) -> tuple[Any, ...]:
        return Record, (self.start, self.line, dict(self.tags), self.result)

    def __deepcopy__(self, memo: object) -> Record:
        return self

    def __repr__(self) -> str:
        return f"<Record {self.tags!r}, {len(self.line.plies)} plies, {self.result}>"


def _fill(
    record: Record,
    tags: dict[str, str],
    start: Position,
    line: Line,
    score: Score | None,
    final: Position,
    goal: Goal | None,
) -> Record:
    if "Result" in tags:
        tags["Result"] = str(score or "*")
    if goal:
        tags["Goal"] = str(goal)
    record.__attrs_init__(Tags(tags), start, line, score, final, goal, ())
    return record


def replayed_record(
    tags: dict[str, str], line: Line, score: Score | None, replay: Replay, goal: Goal | None
) -> Record:
    """A record from the reader, which has checked all of this already."""
    return _fill(object.__new__(Record), tags, replay.states[0], line, score, replay.states[-1], goal)


def _visits(line: Line, replay: Replay, path: tuple[int, ...] = ()) -> Iterator[Visit]:
    # A Line refuses to nest more than 32 deep, which bounds this recursion.
    for index, ply in enumerate(line.plies):
        before = replay.play(ply.move)
        yield Visit((*path, index), ply, before, replay.states[-1])
        for number, variation in enumerate(ply.variations):
            branch = replay.branch(named_in(variation.moves, before.mover))
            yield from _visits(variation, branch, (*path, index, number))


def _checked(tags: Mapping[str, str]) -> dict[str, str]:
    values: dict[str, str] = {}
    for typed, value in tags.items():
        name = _tags.tag_name(typed)
        if not TAG_NAME.fullmatch(name):
            raise Fault(
                "syntax", f"{typed!a} cannot name a tag: a name is one word, and starts with a letter"
            )
        if name in values:
            raise Fault("duplicate-tag", f"the tag {name} is given twice")
        if name == "Shown":
            raise Fault("invalid-shown", "Shown is for typed logs: name the cards in the moves instead")
        values[name] = _tags.read_format(value) if name == "Format" else plain_text(value)
    return values


def _described(tags: dict[str, str], start: Position, named: Named, *, has_moves: bool) -> dict[str, str]:
    """The tags, with those that lead a reader to `start`."""
    rules, given = STANDARD, {}
    for name in RULE_TAGS:
        if name in tags:
            rules, given[name] = read_rule_tag(rules, name, tags[name])
    needed = given if rules == start.rules else rule_tags(start.rules)
    tags = {name: value for name, value in tags.items() if name in needed or name not in RULE_TAGS} | needed

    hands = _tags.hands_of(start)
    implied = implied_hands(named)
    if "Position" in tags or start.cells or (start.mover is Color.BLUE and not has_moves):
        tags["Position"] = _tags.position_value(start, tags.get("Position", ""))
        if deal := _deal(tags, start):
            tags["Deal"] = _tags.deal_text(deal)
    elif "Deal" in tags or any(set(hands[color]) != set(implied[color]) for color in Color):
        tags["Deal"] = _tags.deal_text(hands)
    return tags


def _deal(tags: Mapping[str, str], start: Position) -> Hands | None:
    """A Deal that stands beside a Position, and so may say more than `start` does."""
    if "Deal" not in tags or "Position" not in tags:
        return None
    deal = _tags.read_deal(tags["Deal"], start.rules)
    _tags.check_deal(deal, start)
    return deal
