"""Reading the values of the Format, Goal, Deal, Position and Shown tags. `rule_tags` reads the rules."""

from __future__ import annotations

from collections.abc import Mapping

import attrs

from apsaras_core import Card, Color, Goal, InvalidPosition, Position, Rules, View
from apsaras_core.messages import as_phrase

from .._grammar import start_of
from .._text.fault import Fault
from .._write.position_text import format_position, hand_text
from .position_reader import apsara_named, card_in, read_hand, read_standalone, split_card
from .result import color_of
from .value_parser import parse

FORMAT = 1

Hands = Mapping[Color, tuple[Card | None, ...]]


def read_format(text: str) -> str:
    (number,) = parse(text, "version")
    if int(number) > FORMAT:
        raise Fault("newer-format", start_of(number), len(number), format=number.value, known=FORMAT)
    if int(number) < 1:
        raise Fault("syntax.format", start_of(number), len(number))
    return str(int(number))


def read_goal(text: str, start: Position | None) -> Goal:
    """Read a Goal tag. If `start` is given, also check that the goal is valid in that position."""
    (color,), *tokens = parse(text, "goal")
    parts = {token.type.removesuffix("_ZH"): token for token in tokens}
    try:
        goal = Goal(
            color_of(color.type),
            int(parts["COUNT"]),
            int(parts.get("MARGIN", 1)),
            kind="survives" if "SURVIVES" in parts else "wins",
        )
        if start is not None:
            goal.solver_view(start)
    except ValueError as error:
        raise Fault.of(error, 0, len(text)) from None
    return goal


def parse_goal(text: str) -> Goal:
    """The goal that the text of a Goal tag states, as `str(goal)` writes it or in Chinese. Raises NotationError.

    >>> parse_goal("blue wins by 3 in 1").margin
    3
    """
    return read_standalone(text, lambda text: read_goal(text, None))


def read_deal(text: str, rules: Rules) -> Hands:
    hands = {color: read_hand(hand, rules) for color, hand in zip(Color, parse(text, "deal"), strict=True)}
    try:
        dealt = View((), Color.RED, hands=hands, rules=rules)
    except InvalidPosition as error:
        raise Fault("invalid-deal", 0, len(text), why=as_phrase(error)) from None
    return hands_of(dealt)


def hands_of(position: Position) -> Hands:
    return {color: position.hand(color) for color in Color}


def deal_text(hands: Hands) -> str:
    return " / ".join(hand_text(hands[color]) for color in Color)


def check_deal(deal: Hands, position: Position) -> None:
    """A record may have both a Deal and a Position, if they agree."""
    for color in Color:
        both = {card for card in (*deal[color], *position.cards_of(color)) if card}
        others = (*deal[color.opponent], *position.cards_of(color.opponent))
        if len(both) > len(deal[color]) or both.intersection(others):
            raise Fault("invalid-deal.position", color=color)


def position_tag_value(position: Position, typed: str) -> str:
    """The value of a Position tag: a diagram stays a diagram, and one line stays one line."""
    if "\n" not in typed.strip():
        return format_position(position)
    return "".join(f"\n  {line}" for line in format_position(position, multiline=True).split("\n"))


@attrs.frozen
class ShownCard:
    """One entry of a Shown tag, with its offset and length in the tag's value."""

    card: Card
    turned: bool
    at: int
    length: int


def read_shown(text: str, rules: Rules) -> dict[str, ShownCard]:
    shown: dict[str, ShownCard] = {}
    for token in parse(text, "shown"):
        written, _, card_text = token.replace(" ", "").partition("=")
        name = apsara_named(written)
        card_name, turned, _ = split_card(card_text)
        card = card_in(token, card_name, rules)
        assert card is not None
        if name in shown:
            raise Fault("invalid-shown.twice", start_of(token), len(token), apsara=name)
        shown[name] = ShownCard(card, turned, start_of(token), len(token))
    return shown
