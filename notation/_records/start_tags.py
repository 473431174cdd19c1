"""The tags of a record that is built in code: checking them, and adding those that describe its start."""

from __future__ import annotations

from collections.abc import Mapping

from apsaras_core import STANDARD, Color, KnownDeal, Position

from .._parsing import tag_values
from .._parsing.rule_tags import read_rule_tag
from .._parsing.tag_values import Hands
from .._text.fault import Fault
from .._text.tag_names import RULE_TAGS, TAG_NAME, tag_name
from .._write.rules_text import rule_tags
from .line import checked_text
from .replay import PlacedCards, implied_hands


def checked_tags(tags: Mapping[str, str]) -> dict[str, str]:
    values: dict[str, str] = {}
    for typed, value in tags.items():
        name = tag_name(typed)
        if not TAG_NAME.fullmatch(name):
            raise Fault("syntax.tag-name", tag=repr(typed))
        if name in values:
            raise Fault("duplicate-tag.given", tag=name)
        if name == "Shown":
            raise Fault("invalid-shown.built")
        values[name] = tag_values.read_format(value) if name == "Format" else checked_text(value)
    return values


def with_start_tags(
    tags: dict[str, str], start: Position, named: PlacedCards, *, has_moves: bool
) -> dict[str, str]:
    """The tags, with the rule, Deal and Position tags added or rewritten so that they read back as `start`."""
    rules, given = STANDARD, {}
    for name in RULE_TAGS:
        if name in tags:
            rules, given[name] = read_rule_tag(rules, name, tags[name])
    needed = given if rules == start.rules else rule_tags(start.rules)
    tags = {name: value for name, value in tags.items() if name in needed or name not in RULE_TAGS} | needed

    hands = tag_values.hands_of(start)
    implied = implied_hands(named)
    if "Position" in tags or start.cells or (start.mover is Color.BLUE and not has_moves):
        tags["Position"] = tag_values.position_tag_value(start, tags.get("Position", ""))
        if deal := _hands_if_deal_and_position(tags, start):
            tags["Deal"] = tag_values.deal_text(deal)
    elif "Deal" in tags or any(set(hands[color]) != set(implied[color]) for color in Color):
        tags["Deal"] = tag_values.deal_text(hands)
    return tags


def _hands_if_deal_and_position(tags: Mapping[str, str], start: Position) -> Hands | None:
    if "Deal" not in tags or "Position" not in tags:
        return None
    deal = tag_values.read_deal(tags["Deal"], start.rules)
    tag_values.check_deal(deal, start)
    return deal


def known_deal_from_tags(tags: Mapping[str, str], start: Position) -> KnownDeal:
    """The Deal of a record that also has a Position. It may name cards that are unknown in `start`."""
    return KnownDeal(_hands_if_deal_and_position(tags, start) or {})
