"""A match in progress."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

import attrs

from apsaras_core import STANDARD, Color, Match, Move, Position, Refusal, Rules, Score, State, new_round
from apsaras_core.messages import Phrase

from .._messages import phrase
from .._parsing.result import Termination
from .._text.tag_names import tag_name
from .record import Record
from .scoreboard import Scoreboard

_DEFAULT_MATCH_TAG = {"Match": "Match"}

# The next round inherits every tag except these.
_PER_ROUND_TAGS = ("Round", "Deal", "Position", "Goal", "Result", "Termination")


@attrs.frozen(init=False)
class MatchRecord:
    """The rounds of a match so far. It is immutable: each method gives a new one.

    >>> match = MatchRecord.new(seed=7, tags={"Red": "greedy"})
    >>> match = match.play(match.state.legal_moves()[0]).resign(Color.BLUE).next_round()
    >>> match.standing.points(Color.RED), match.state.mover
    (1, Color.BLUE)

    `dumps(match.records)` saves it, and `MatchRecord(loads(text))` resumes it. The text names the cards that
    have been dealt, but never the `seed`, which fixes the deals to come. Raises ValueError for records that
    are not one match, or whose open round has unknown cards.
    """

    records: tuple[Record, ...]
    """The rounds, the latest last. They name every card that was dealt."""
    seed: int | str | None = attrs.field(eq=False, repr=False)
    """What fixes the deals to come, and so a secret; None if they are unpredictable."""

    def __init__(self, records: Iterable[Record], *, seed: int | str | None = None) -> None:
        rounds = tuple(records)
        if not all(isinstance(each, Record) for each in rounds):
            raise TypeError("a match is made of Records; to resume one from text, pass loads(text)")
        if not rounds:
            raise Refusal(phrase("match.no-round"))
        if len({each.tags.get("Match") for each in rounds}) > 1:
            raise Refusal(phrase("match.mixed"))
        if not rounds[-1].score and not isinstance(rounds[-1].final, State):
            raise Refusal(phrase("match.unknown-cards"))
        if len(rounds) > 1 and "Match" not in rounds[0].tags:
            rounds = tuple(_with_match_tag(each) for each in rounds)
        if winner := Scoreboard.of(rounds[:-1]).standing.winner:
            raise Refusal(phrase("match-decided", color=winner))
        self.__attrs_init__(rounds, seed)

    @staticmethod
    def new(
        *,
        seed: int | str | None = None,
        starter: Color = Color.RED,
        rules: Rules = STANDARD,
        tags: Mapping[str, str] | None = None,
    ) -> MatchRecord:
        """A match whose first round is dealt, as `new_round` deals it."""
        given = {tag_name(name): value for name, value in (tags or {}).items()}
        start = new_round(seed=seed, starter=starter, rules=rules)
        return MatchRecord([Record(start, tags={**_DEFAULT_MATCH_TAG, **given, "Round": "1"})], seed=seed)

    @property
    def state(self) -> Position:
        """The latest round as it stands. It is a State, unless that round ended with unknown cards."""
        return self.records[-1].final

    @property
    def score(self) -> Score | None:
        """The latest round's score, whether it was played out or stopped early; None while it goes on."""
        return self.records[-1].score

    @property
    def scoreboard(self) -> Scoreboard:
        """The standing with the players' names. A round in progress is not counted yet."""
        return Scoreboard.of(self.records if self.score else self.records[:-1])

    @property
    def standing(self) -> Match:
        """The points and rounds won, in the first round's colours. A round in progress is not counted yet."""
        return self.scoreboard.standing

    def play(self, move: Move) -> MatchRecord:
        """The match with one more move in its latest round. Raises IllegalMove."""
        if not self.score:
            self.state.play(move)  # refuses an unnamed card, which `Record.play` would accept
        return self._with_latest(self.records[-1].play(move))

    def undo(self) -> MatchRecord:
        """Take back the last thing done: a move, an early ending, or a round's deal. Raises ValueError if none."""
        latest = self.records[-1]
        if len(self.records) > 1 and not latest.moves and not latest.score:
            return MatchRecord(self.records[:-1], seed=self.seed)
        return self._with_latest(latest.undo())

    def resign(self, color: Color) -> MatchRecord:
        """That player gives up the round. Raises ValueError if it has a result already."""
        return self.stop(Termination("resigns", color))

    def stop(self, termination: Termination, score: Score | None = None) -> MatchRecord:
        """End the round early, as `Record.stop` does."""
        return self._with_latest(self.records[-1].stop(termination, score))

    def next_round(self) -> MatchRecord:
        """Deal again; the other player starts. Raises ValueError if the round is open, or the match decided."""
        latest, number = self.records[-1], len(self.records) + 1
        if not latest.score:
            raise Refusal(phrase("match.round-open"))
        seed = None if self.seed is None else f"{self.seed}/{number}"
        start = new_round(seed=seed, starter=latest.start.mover.opponent, rules=latest.rules)
        tags = {name: value for name, value in latest.tags.items() if name not in _PER_ROUND_TAGS}
        dealt = Record(start, tags={**tags, "Round": str(number)})
        return MatchRecord([*self.records, dealt], seed=self.seed)

    def _with_latest(self, record: Record) -> MatchRecord:
        return MatchRecord([*self.records[:-1], record], seed=self.seed)

    @property
    def phrase(self) -> Phrase:
        """What `word` says of it, for use in another message: the standing, with the players' names."""
        return self.scoreboard.phrase


def _with_match_tag(record: Record) -> Record:
    """Add a Match tag. Without one, the saved rounds would not be read back as a match."""
    return Record(record.start, record.line, {**_DEFAULT_MATCH_TAG, **record.tags}, record.result)
