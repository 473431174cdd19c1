"""Tags: their names, the mapping that holds them, and the values that mean something to the reader."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping

import attrs

from apsaras_core import Card, Color, Goal, InvalidPosition, Position, Rules, Score, View

from .._errors import Fault
from .._text.folding import narrow
from .._grammar import parse, start_of
from .._write.position_text import format_position, hand_text
from .._syntax.position_reader import card_named, cards_of, read_hand, split_card
from .._syntax.rule_tags import RULE_TAGS

FORMAT = 1

KNOWN_TAGS = (
    *("Event", "Site", "Date", "Red", "Blue", "Match", "Round"),
    *("Deal", "Shown", "Position", "Goal", "Result", "Format", *RULE_TAGS),
)
_BY_SPELLING = {name.lower(): name for name in KNOWN_TAGS}
TAG_NAME = re.compile(r"[^\W\d][\w-]*")

Hands = Mapping[Color, tuple[Card | None, ...]]


def tag_name(typed: str) -> str:
    """A known name in its usual letter case; any other as it was typed."""
    name = narrow(typed)
    return _BY_SPELLING.get(name.lower(), name)


@attrs.frozen(eq=False, repr=False)
class Tags(Mapping[str, str]):
    """An immutable, hashable mapping in the order written. Known names match in any letter case."""

    _values: dict[str, str]

    def __getitem__(self, name: str) -> str:
        return self._values[_BY_SPELLING.get(name.lower(), name) if isinstance(name, str) else name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __hash__(self) -> int:
        return hash(frozenset(self._values.items()))

    def __repr__(self) -> str:
        return repr(self._values)


def read_format(text: str) -> str:
    (number,) = parse(text, "version")
    if int(number) > FORMAT:
        message = (
            f"this record was written by a newer version: it has format {number}, and this reader knows 1"
        )
        raise Fault("newer-format", message, start_of(number), len(number))
    if int(number) < 1:
        raise Fault("syntax", "formats count from 1", start_of(number), len(number))
    return str(int(number))


def score_of(folded: str) -> Score | None:
    """What the grammar has matched as a result; None for `*`."""
    if folded == "*":
        return None
    try:
        return Score(*map(int, re.split("[-:]", folded)))
    except ValueError as error:
        raise Fault("wrong-result", str(error), 0, len(folded)) from None


def read_score(text: str) -> Score | None:
    return score_of(parse(text, "score")[0].value)


def read_goal(text: str, start: Position) -> Goal:
    color, margin, turns = parse(text, "goal")
    try:
        goal = Goal(Color(color.value), int(turns), int(margin or 1))
        goal.solver_view(start)
    except ValueError as error:
        raise Fault("invalid-goal", str(error), 0, len(text)) from None
    return goal


def read_deal(text: str, rules: Rules) -> Hands:
    hands = {color: read_hand(hand, rules) for color, hand in zip(Color, parse(text, "deal"), strict=True)}
    try:
        dealt = View((), Color.RED, hands=hands, rules=rules)
    except InvalidPosition as error:
        raise Fault("invalid-deal", f"this is no deal: {error}", 0, len(text)) from None
    return hands_of(dealt)


def hands_of(position: Position) -> Hands:
    return {color: position.hand(color) for color in Color}


def deal_text(hands: Hands) -> str:
    return " / ".join(hand_text(hands[color]) for color in Color)


def check_deal(deal: Hands, position: Position) -> None:
    """A record may have both a Deal and a Position, if they agree."""
    for color in Color:
        both = {card for card in (*deal[color], *cards_of(position, color)) if card}
        others = (*deal[color.opponent], *cards_of(position, color.opponent))
        if len(both) > len(deal[color]) or both.intersection(others):
            raise Fault("invalid-deal", f"the Deal and the Position give {color} different cards")


def position_value(position: Position, typed: str) -> str:
    """The value of a Position tag: a diagram stays a diagram, and one line stays one line."""
    if "\n" not in typed.strip():
        return format_position(position)
    return "".join(f"\n  {line}" for line in format_position(position, multiline=True).split("\n"))


@attrs.frozen
class Reveal:
    """One entry of a Shown tag, and its place in the value."""

    card: Card
    turned: bool
    at: int
    length: int


def read_shown(text: str, rules: Rules) -> dict[str, Reveal]:
    shown: dict[str, Reveal] = {}
    for token in parse(text, "shown"):
        name, _, lying = token.replace(" ", "").partition("=")
        card_name, turned, _ = split_card(lying)
        card = card_named(card_name, rules, start_of(token) + token.index(card_name, token.index("=")))
        assert card is not None
        if name.upper() in shown:
            raise Fault("invalid-shown", f"{name.upper()} is shown twice", start_of(token), len(token))
        shown[name.upper()] = Reveal(card, turned, start_of(token), len(token))
    return shown
