"""What a record's tags and placements say about where it starts."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import islice
from typing import TypeVar

import attrs

from apsaras_core import STANDARD, Card, Color, Goal, InvalidPosition, Position, Rules, State, View

from .._records import tags as _tags
from .._errors import Fault
from .._text.escapes import read_value
from .._grammar import Written, start_of, typed
from .._stream.lexemes import split_tag
from .._syntax.move_reader import Placing, color_of, placing
from .._syntax.position_reader import read_position, rebuilt
from .._records.replay import Named, Replay, implied_hands, opening
from .._syntax.rule_tags import RULE_TAGS, read_rule_tag
from .._syntax.record_tree import Syntax
from .._text.terminal import excerpt

_T = TypeVar("_T")


class TypedTags:
    """A record's tags: `values` by name, which become canonical as they are read."""

    def __init__(self, text: str, syntax: Syntax) -> None:
        self.values: dict[str, str] = {}
        self._typed: dict[str, tuple[str, int]] = {}
        for token in syntax.tags:
            at = start_of(token)
            name, begin, end = split_tag(typed(token, text))
            self._typed[name] = text[at + begin : at + end], at + begin
            self.values[name] = read_value(self._typed[name][0])

    def read(self, name: str, reader: Callable[[str], _T]) -> _T | None:
        """What `reader` makes of a tag's value, if there is such a tag; its faults get their place."""
        if name not in self._typed:
            return None
        text, at = self._typed[name]
        try:
            return reader(text)
        except Fault as fault:
            fault.at += at
            fault.message = f"{name} tag: {fault.message}"
            raise


@dataclass
class Header:
    replay: Replay
    goal: Goal | None
    placings: list[Placing]
    """The main line's opening placements, with the Shown tag's cards put in."""


def placings_in(moves: list[Written]) -> list[Placing]:
    """The placements that a line begins with."""
    found = []
    for text, _ in moves[:8]:
        if not (written := placing(text)):
            break
        found.append(written)
    return found


def named_by(placings: list[Placing], rules: Rules) -> Named:
    """The cards that placements name. One that is wrong or comes again is left for the replay to refuse."""
    named: dict[Color, list[Card]] = {Color.RED: [], Color.BLUE: []}
    seen = set()
    for each in placings:
        if (card := _card(each, rules)) and card.name not in seen:
            seen.add(card.name)
            named[color_of(each.name)].append(card)
    return named


def _read_rules(tags: TypedTags) -> Rules:
    if version := tags.read("Format", _tags.read_format):
        tags.values["Format"] = version
    rules = STANDARD
    for name in RULE_TAGS:
        if read := tags.read(name, partial(read_rule_tag, rules, name)):
            rules, tags.values[name] = read
    return rules


@lru_cache(maxsize=2048)  # a deck has 630 deals
def _empty_table(red: frozenset[Card], blue: frozenset[Card], starter: Color, rules: Rules) -> Position:
    hands = implied_hands({Color.RED: red, Color.BLUE: blue})
    return (State if len(red | blue) == 8 else View)((), starter, hands=hands, rules=rules)


def read_header(tags: TypedTags, moves: list[Written]) -> Header:
    """Raises Fault."""
    rules = _read_rules(tags)
    placings = placings_in(moves)
    position = tags.read("Position", lambda text: read_position(text, rules, View))
    deal = tags.read("Deal", lambda text: _tags.read_deal(text, rules))
    starter = color_of(placings[0].name) if placings else Color.RED
    start: Position | None = position
    if position is None and deal:
        start = View((), starter, hands=deal, rules=rules)
    if revealed := tags.read("Shown", lambda text: _reveal(text, rules, start, placings, moves)):
        start, placings = revealed
        del tags.values["Shown"]

    named = named_by(placings, rules)
    if start is None:
        red, blue = (frozenset(islice(cards, 4)) for cards in named.values())
        start = _empty_table(red, blue, starter, rules)
    else:
        start = opening(start, any(each.card == "?" for each in placings))
    first = start
    if position is not None:
        tags.values["Position"] = _tags.position_value(first, tags.values["Position"])
    if deal:
        if position is not None:
            tags.read("Deal", lambda _: _tags.check_deal(deal, first))
        tags.values["Deal"] = _tags.deal_text(_tags.hands_of(first) if position is None else deal)
    goal = tags.read("Goal", lambda text: _tags.read_goal(text, first))
    return Header(Replay(first, named, None if position is None else deal), goal, placings)


def _reveal(
    text: str, rules: Rules, start: Position | None, placings: list[Placing], moves: list[Written]
) -> tuple[Position | None, list[Placing]]:
    """Put a Shown tag's cards into the placements and the start, as they lay before any spin."""
    apsaras = {each.name: each for each in start.apsaras} if start else {}
    placed = {each.name: each for each in reversed(placings)}
    spins = [written.replace(" ", "")[:7].upper() for written, _ in moves]

    for name, shown in _tags.read_shown(text, rules).items():
        turned = shown.turned ^ (spins.count(f"{name}:SPIN") % 2 == 1)
        lying = {each.name: (each.card, each.turned) for each in apsaras.values()}
        lying |= {each.name: (_card(each, rules), each.turned) for each in placed.values()}
        elsewhere = [other for other, (card, _) in lying.items() if card == shown.card and other != name]
        heard = apsaras[name].effect if name in apsaras else None
        problem = None
        if name not in lying:
            problem = f"{excerpt(name)} is shown, but never placed"
        elif elsewhere:
            problem = f"{name} is shown as {shown.card}, but that card is {elsewhere[0]}"
        elif lying[name][0] and lying[name] != (shown.card, turned):
            problem = f"{name} is shown otherwise than the record names it, counting its spins"
        elif heard not in (None, shown.card.effect):
            problem = f"{name} is shown as {shown.card}, but was heard to play {heard}"
        if problem:
            raise Fault("invalid-shown", problem, shown.at, shown.length)
        if name in apsaras:
            apsaras[name] = attrs.evolve(
                apsaras[name], card=shown.card, turned=turned, effect=shown.card.effect
            )
        else:
            placed[name] = placed[name]._replace(card=shown.card.name, turned=turned)

    placings = [placed[each.name] if each.card == "?" else each for each in placings]
    if start is None:
        return None, placings
    named = named_by(placings, rules)
    hands = {}
    for color in Color:
        hand = start.hand(color)
        known = dict.fromkeys([*filter(None, hand), *named[color]])
        hands[color] = [*known, *[None] * len(hand)][: len(hand)]
    try:
        return rebuilt(start, View, apsaras=apsaras.values(), hands=hands), placings
    except InvalidPosition as error:
        raise Fault(
            "invalid-shown", f"with these cards there is no position: {error}", 0, len(text)
        ) from None


def _card(each: Placing, rules: Rules) -> Card | None:
    try:
        return rules.card(each.card)
    except KeyError:
        return None
