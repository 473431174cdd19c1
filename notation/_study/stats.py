"""Statistics over many rounds: how the players did, and how fair the rules are."""

from __future__ import annotations

import statistics
from collections import Counter, UserDict, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby

import attrs

from apsaras_core import Card, Color, Dance, Score, Step
from apsaras_core.messages import Language, Phrase

from .._messages import phrase
from .._records.record import Record
from .._records.scoreboard import Scoreboard, latest_players
from .._text.normalising import spelling
from .players import Results, after_round
from .repeats import RepeatFinder, similar_name_warnings
from .shares import MIN_ROUNDS, Share, least_significant, share_of


@attrs.frozen(kw_only=True)
class Stats:
    """What `stats` finds. A player's share of a round is 1 for a win and a half for a draw.

    The balance counts only rounds with a result that are recorded from their first card. A share is None
    if no round counts towards it.
    """

    rounds: int
    """How many rounds were counted, unfinished ones included."""
    unfinished: int
    """How many of them have no result."""
    players: tuple[Results, ...]
    """Each player's results, best first."""
    rule_sets: int
    """How many different rule sets the rounds were played under."""
    median_plies: float | None
    """The median length of a round, set-up included."""
    draws: Share | None
    """The fraction of the rounds that were drawn."""
    starter: Share | None
    """The share of whoever placed the first card."""
    hiding: Share | None
    """The share of whoever hid more cards than the other."""
    face_down: Share | None
    """The fraction of the cards that were laid face down."""
    cards: Mapping[Card, Share]
    """The share of each card's holder, in the rounds that name all cards."""
    steps: Mapping[Step, Share]
    """The fraction of a round's dances that used each step."""
    warnings: tuple[Phrase, ...] = attrs.field(default=(), eq=False)
    """Games that are recorded twice, and names that may be one player's. Each has a `text(lang)`."""

    def findings(self, lang: Language = "en") -> list[str]:
        """What the figures do and do not show, in sentences."""
        sentences = [phrase("stats.mixed", count=self.rule_sets)] * (self.rule_sets > 1)
        if not self.starter or not self.starter.is_telling:
            sentences.append(
                phrase("stats.too-few", rounds=self.starter.rounds if self.starter else 0, fewest=MIN_ROUNDS)
            )
        else:
            shares = {
                phrase("stats.starter").text(lang): self.starter,
                phrase("stats.hider").text(lang): self.hiding,
            }
            shares |= {
                phrase("stats.holder", card=card).text(lang): each for card, each in self.cards.items()
            }
            sentences += [
                phrase("stats.ahead" if share.value > 0.5 else "stats.behind", who=who)
                for who, share in shares.items()
                if share and share.differs_from(0.5)
            ] or [phrase("stats.even", margin=round(100 * least_significant(self.starter.margin)))]
        return [each.text(lang) for each in sentences]


def _result_for(score: Score, color: Color) -> float:
    return 0.5 if score.winner is None else float(score.winner is color)


def _measures(record: Record, score: Score) -> Iterator[tuple[object, float]]:
    """What one round adds to each share."""
    apsaras = record.final.apsaras
    yield "draws", float(score.winner is None)
    yield "starter", _result_for(score, record.start.mover)
    hidden = Counter(each.color for each in apsaras if each.face_down)
    yield "face_down", hidden.total() / len(apsaras)
    if hidden[Color.RED] != hidden[Color.BLUE]:
        yield "hiding", _result_for(score, max(Color, key=hidden.__getitem__))
    # A log that names one player's cards only would credit them with that player's skill.
    if not record.final.in_set_up and all(each.card for each in apsaras):
        yield from ((each.card, _result_for(score, each.color)) for each in apsaras)
    if steps := Counter(move.step for move in record.moves if isinstance(move, Dance)):
        yield from ((step, steps[step] / steps.total()) for step in Step)


def _with_players(
    files: Mapping[str, Iterable[Record]],
) -> Iterator[tuple[str, Record, dict[Color, str | None]]]:
    """Each record with its file and its players' names.

    If a round of a match omits a name, an earlier round supplies it.
    """
    records = ((file, record) for file, in_file in files.items() for record in in_file)
    for match, rounds in groupby(records, lambda each: each[1].tags.get("Match")):
        board = Scoreboard()
        for file, record in rounds:
            if match is None or board.standing.winner:
                board = Scoreboard()
            board = board.after(record.tags, record.score)
            players = zip(Color, latest_players(board), strict=True)
            names = {color: record.tags.get(color.title(), "").strip() or name for color, name in players}
            yield file, record, names


def stats(records: Iterable[Record] | Mapping[str, Iterable[Record]]) -> Stats:
    """The players' results and the balance of any number of rounds. Puzzles and files of rules are left out.

    `records` may also map the names of files to their records. A game that an earlier file holds too, with the same
    players, start and moves, is then left out, with a warning.
    """
    repeats = RepeatFinder()
    players: dict[str, Results] = {}
    values: defaultdict[object, list[float]] = defaultdict(list)
    rule_sets, plies, rounds, unfinished = {}, [], 0, 0
    for file, record, names in _with_players(records if isinstance(records, Mapping) else {"": records}):
        if record.goal or record.has_only_rules or repeats.is_in_earlier_file(file, record, names.values()):
            continue
        rounds, score = rounds + 1, record.score
        if not score:
            unfinished += 1
            continue
        for color, name in names.items():
            if name:
                players[spelling(name)] = after_round(
                    players.get(spelling(name), Results(name)), score, color
                )
        if record.moves and not record.start.cells:
            rule_sets[record.rules] = record.rules.deck
            plies.append(len(record.moves))
            for what, value in _measures(record, score):
                values[what].append(value)
    cards = dict.fromkeys(card for deck in rule_sets.values() for card in deck)
    return Stats(
        rounds=rounds,
        unfinished=unfinished,
        players=tuple(
            sorted(players.values(), key=lambda each: (each.lost - each.won, each.conceded - each.points))
        ),
        rule_sets=len(rule_sets),
        median_plies=statistics.median(plies) if plies else None,
        draws=share_of(values["draws"]),
        starter=share_of(values["starter"]),
        hiding=share_of(values["hiding"]),
        face_down=share_of(values["face_down"]),
        # Not a dict, whose keys `attrs.asdict` would try to turn into dicts.
        cards=UserDict({card: share for card in cards if (share := share_of(values[card]))}),
        steps={step: share for step in Step if (share := share_of(values[step]))},
        warnings=(*repeats.warnings(), *similar_name_warnings(each.name for each in players.values())),
    )
