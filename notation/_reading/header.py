"""Working out a record's rules and start position from its tags and placements."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import islice
from typing import TypeVar

import attrs

from apsaras_core import STANDARD, Card, Color, Goal, InvalidPosition, KnownDeal, Position, Rules, State, View
from apsaras_core.messages import as_phrase

from .._grammar import start_of
from .._parsing import tag_values
from .._parsing.move_reader import WrittenPlacement, spinning_dancer, written_placement
from .._parsing.position_reader import as_state_or_view, read_position
from .._parsing.record_parser import ParsedRecord, WrittenMove
from .._parsing.rule_tags import read_rule_tag
from .._records.replay import PlacedCards, Replay, implied_hands, start_position
from .._text.escapes import read_value
from .._text.fault import Fault
from .._text.normalising import normalise
from .._text.tag_names import RULE_TAGS, split_tag
from .._text.terminal import excerpt

_T = TypeVar("_T")


class WrittenTags:
    """A record's tags with their offsets. `values` has them by name; `read_header` makes those values canonical."""

    def __init__(self, text: str, parsed: ParsedRecord) -> None:
        self.values: dict[str, str] = {}
        self._typed: dict[str, tuple[str, int]] = {}
        self._token_spans: dict[str, tuple[int, int]] = {}
        for token in parsed.tags:
            at = start_of(token)
            name, begin, end = split_tag(text[at : token.end_pos])
            self._typed[name] = text[at + begin : at + end], at + begin
            self._token_spans[name] = at, len(token)
            self.values[name] = read_value(self._typed[name][0])

    def offset_and_length(self, name: str) -> tuple[int, int]:
        return self._token_spans[name]

    def normalised_value(self, name: str) -> tuple[int, str] | None:
        """The offset of a tag's value, and its text."""
        return (self._typed[name][1], normalise(self._typed[name][0])) if name in self._typed else None

    def read(self, name: str, reader: Callable[[str], _T]) -> _T | None:
        """Call `reader` on a tag's value; None if there is no such tag. A Fault gets the tag's offset and name."""
        if name not in self._typed:
            return None
        text, at = self._typed[name]
        try:
            return reader(text)
        except Fault as fault:
            fault.at += at
            raise fault.about("tag", tag=name) from None


@attrs.frozen
class Header:
    replay: Replay
    goal: Goal | None
    placements: list[WrittenPlacement]
    """The main line's opening placements, with the cards from the Shown tag filled in."""


def opening_placements(moves: list[WrittenMove]) -> list[WrittenPlacement]:
    """The placements that a line begins with."""
    found = []
    for text, _ in moves[:8]:
        if not (written := written_placement(text)):
            break
        found.append(written)
    return found


def cards_named_in_text(placements: list[WrittenPlacement], rules: Rules) -> PlacedCards:
    """The cards that the placements name. Unknown and repeated names are skipped: the replay reports them."""
    named: dict[Color, list[Card]] = {Color.RED: [], Color.BLUE: []}
    seen = set()
    for each in placements:
        if (card := _card_or_none(each, rules)) and card.name not in seen:
            seen.add(card.name)
            named[Color.of_apsara(each.name)].append(card)
    return named


def _read_rules(tags: WrittenTags) -> Rules:
    if version := tags.read("Format", tag_values.read_format):
        tags.values["Format"] = version
    rules = STANDARD
    for name in RULE_TAGS:
        if read := tags.read(name, partial(read_rule_tag, rules, name)):
            rules, tags.values[name] = read
    return rules


@lru_cache(maxsize=2048)  # a deck has 630 deals
def _implied_start(red: frozenset[Card], blue: frozenset[Card], starter: Color, rules: Rules) -> Position:
    if len(red | blue) == 8:
        return State((), starter, hands={Color.RED: red, Color.BLUE: blue}, rules=rules)
    return View((), starter, hands=implied_hands({Color.RED: red, Color.BLUE: blue}), rules=rules)


def read_header(tags: WrittenTags, moves: list[WrittenMove]) -> Header:
    """Read the tags that define the start of a record, and make their values canonical. Raises Fault."""
    rules = _read_rules(tags)
    placements = opening_placements(moves)
    position = tags.read("Position", lambda text: read_position(text, rules, View))
    deal = tags.read("Deal", lambda text: tag_values.read_deal(text, rules))
    starter = Color.of_apsara(placements[0].name) if placements else Color.RED
    start: Position | None = position
    if position is None and deal:
        start = View((), starter, hands=deal, rules=rules)
    if revealed := tags.read("Shown", lambda text: _apply_shown_tag(text, rules, start, placements, moves)):
        start, placements = revealed
        del tags.values["Shown"]

    named = cards_named_in_text(placements, rules)
    if start is None:
        red, blue = (frozenset(islice(cards, 4)) for cards in named.values())
        start = _implied_start(red, blue, starter, rules)
    else:
        start = start_position(start, any(each.card == "?" for each in placements))
    first = start
    if position is not None:
        tags.values["Position"] = tag_values.position_tag_value(first, tags.values["Position"])
    if deal:
        if position is not None:
            tags.read("Deal", lambda _: tag_values.check_deal(deal, first))
        tags.values["Deal"] = tag_values.deal_text(tag_values.hands_of(first) if position is None else deal)
    goal = tags.read("Goal", lambda text: tag_values.read_goal(text, first))
    known = KnownDeal(deal if deal and position is not None else {})
    return Header(Replay(first, named, known), goal, placements)


def _apply_shown_tag(
    text: str,
    rules: Rules,
    start: Position | None,
    placements: list[WrittenPlacement],
    moves: list[WrittenMove],
) -> tuple[Position | None, list[WrittenPlacement]]:
    """Fill a Shown tag's cards into the placements and the start position.

    The tag shows each card as it lies after the last move, so the spins in `moves` are undone first.
    """
    apsaras = {each.name: each for each in start.apsaras} if start else {}
    placement_of = {each.name: each for each in reversed(placements)}
    spins = [spinning_dancer(written) for written, _ in moves]

    for name, shown in tag_values.read_shown(text, rules).items():
        turned = shown.turned ^ (spins.count(name) % 2 == 1)
        card_of = {each.name: (each.card, each.turned) for each in apsaras.values()}
        card_of |= {each.name: (_card_or_none(each, rules), each.turned) for each in placement_of.values()}
        elsewhere = [other for other, (card, _) in card_of.items() if card == shown.card and other != name]
        heard = apsaras[name].effect if name in apsaras else None
        where = shown.at, shown.length
        if not card_of:
            raise Fault("invalid-shown.no-moves", *where)
        if name not in card_of:
            if len(card_of) < 8 and len(moves) > len(placements):
                continue  # a dance comes too soon, and the replay will say where the placement is missing
            raise Fault("invalid-shown.never-placed", *where, apsara=excerpt(name))
        if elsewhere:
            raise Fault("invalid-shown.elsewhere", *where, apsara=name, card=shown.card, other=elsewhere[0])
        if card_of[name][0] and card_of[name] != (shown.card, turned):
            raise Fault("invalid-shown.otherwise", *where, apsara=name)
        if heard not in (None, shown.card.effect):
            raise Fault("invalid-shown.heard", *where, apsara=name, card=shown.card, effect=heard)
        if name in apsaras:
            apsaras[name] = attrs.evolve(
                apsaras[name], card=shown.card, turned=turned, effect=shown.card.effect
            )
        else:
            placement_of[name] = placement_of[name]._replace(card=shown.card.name, turned=turned)

    placements = [placement_of[each.name] if each.card == "?" else each for each in placements]
    if start is None:
        return None, placements
    named = cards_named_in_text(placements, rules)
    hands = {}
    for color in Color:
        hand = start.hand(color)
        known = dict.fromkeys([*filter(None, hand), *named[color]])
        hands[color] = [*known, *[None] * len(hand)][: len(hand)]
    try:
        return as_state_or_view(start, View, apsaras=apsaras.values(), hands=hands), placements
    except InvalidPosition as error:
        raise Fault("invalid-shown.no-position", 0, len(text), why=as_phrase(error)) from None


def _card_or_none(each: WrittenPlacement, rules: Rules) -> Card | None:
    try:
        return rules.card(each.card)
    except KeyError:
        return None
