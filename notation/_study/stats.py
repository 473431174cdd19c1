"""Statistics over many rounds: how the players did, and how fair the rules are."""

from __future__ import annotations

import statistics
from collections import Counter, UserDict, defaultdict
from collections.abc import Iterable, Iterator, Mapping

import attrs

from apsaras_core import HAND_SIZE, Card, Color, Dance, Position, Score, Step
from apsaras_core.messages import Language, Phrase

from .._messages import phrase
from .._records.record import Record
from .._records.scoreboard import Scoreboard, colors_played, players_of
from .._text.normalising import spelling
from .players import Pair, PlayerTable, Results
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
    """Each player's results, best first: by matches, then by rounds, then by points."""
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
    pairs: tuple[Pair, ...] = ()
    """Each two players who met."""
    median_set_up_width: float | None = None
    """The median width after set-up. A width is the longer side of the rectangle around the cards, in cells."""
    median_width: float | None = None
    """The median of the rounds' greatest widths."""
    greatest_width: int | None = None
    """The greatest width in any round: 3 for the tightest group, and 8 for a single chain."""

    @property
    def is_telling(self) -> bool:
        """Whether there are enough rounds to say anything about the balance."""
        return bool(self.starter and self.starter.is_telling)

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

    def why_blank(self, lang: Language = "en") -> list[str]:
        """Why `hiding` is None or `cards` is empty although some rounds count towards the balance, in sentences."""
        blanks = {"stats.no-hider": self.hiding, "stats.no-cards": self.cards}
        return [phrase(key).text(lang) for key, figure in blanks.items() if self.starter and not figure]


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


def _width(position: Position) -> int:
    # A position's cells are counted from the corner of the rectangle around them.
    return 1 + max(map(max, position.cells.values()))


def _with_scoreboards(files: Mapping[str, Iterable[Record]]) -> Iterator[tuple[str, Record, Scoreboard]]:
    """Each record with its file, and with its match's scoreboard after it.

    Many matches share a name, such as "Match". So one goes on in the next file only if the Round tag there says so.
    """
    board, match = Scoreboard(), None
    for file, records in files.items():
        for index, record in enumerate(records):
            is_next = index > 0 or record.tags.get("Round") == str(board.rounds + 1)
            if match is None or record.tags.get("Match") != match or board.standing.winner or not is_next:
                board, match = Scoreboard(), record.tags.get("Match")
            board = board.after(record.tags, record.score)
            yield file, record, board


def stats(records: Iterable[Record] | Mapping[str, Iterable[Record]], *, player: str | None = None) -> Stats:
    """The players' results and the balance of any number of rounds. Puzzles and files of rules are left out.

    `records` may also map the names of files to their records. A game that an earlier file holds too, with the same
    players, start and moves, is then left out, with a warning. With `player`, only that player's rounds count.
    """
    repeats, table = RepeatFinder(), PlayerTable()
    values: defaultdict[object, list[float]] = defaultdict(list)
    rule_sets, plies, set_up_widths, widths, rounds, unfinished = {}, [], [], [], 0, 0
    # Even those in rounds that `player` leaves out, since one may be theirs, misspelled.
    all_names: dict[str, str] = {}
    for file, record, board in _with_scoreboards(records if isinstance(records, Mapping) else {"": records}):
        names = players_of(record.tags, board)
        all_names |= {
            spelling(name): name for name in names.values() if name and spelling(name) not in all_names
        }
        if record.goal or record.has_only_rules or (player is not None and not colors_played(player, names)):
            continue
        if repeats.is_in_earlier_file(file, record, names.values()):
            continue
        rounds, score = rounds + 1, record.score
        if not score:
            unfinished += 1
            continue
        table.add_round(names, record, score)
        if board.standing.winner:
            table.add_match(board)
        if record.moves and not record.start.cells:
            rule_sets[record.rules] = record.rules.deck
            plies.append(len(record.moves))
            by_ply = list(map(_width, record.states[1:]))
            widths.append(max(by_ply))
            set_up_widths.append(max(by_ply[: 2 * HAND_SIZE]))
            for what, value in _measures(record, score):
                values[what].append(value)
    cards = dict.fromkeys(card for deck in rule_sets.values() for card in deck)
    return Stats(
        rounds=rounds,
        unfinished=unfinished,
        players=table.players(),
        pairs=table.pairs(),
        rule_sets=len(rule_sets),
        median_plies=statistics.median(plies) if plies else None,
        median_set_up_width=statistics.median(set_up_widths) if widths else None,
        median_width=statistics.median(widths) if widths else None,
        greatest_width=max(widths, default=None),
        draws=share_of(values["draws"]),
        starter=share_of(values["starter"]),
        hiding=share_of(values["hiding"]),
        face_down=share_of(values["face_down"]),
        # Not a dict, whose keys `attrs.asdict` would try to turn into dicts.
        cards=UserDict({card: share for card in cards if (share := share_of(values[card]))}),
        steps={step: share for step in Step if (share := share_of(values[step]))},
        warnings=(*repeats.warnings(), *similar_name_warnings(all_names.values())),
    )
