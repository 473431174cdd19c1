"""Writing rules as tags."""

from __future__ import annotations

from apsaras_core import FAR, STANDARD, Card, Cell, Rules

from .._text.escapes import tag_text


def deck_text(deck: tuple[Card, ...]) -> str:
    return ", ".join(f"{card.name} {card.effect} {card.upright}/{card.turned}" for card in deck)


def _range_text(cells: frozenset[Cell]) -> str:
    far = cells >= FAR
    ordered = sorted(cells - FAR if far else cells, key=lambda cell: (cell.y, cell.x))
    return " ".join(["far"] * far + ["n" * -y + "s" * y + "w" * -x + "e" * x for x, y in ordered])


def rule_tags(rules: Rules) -> dict[str, str]:
    """The tags that say how `rules` differ from the standard ones."""
    if rules is STANDARD:
        return {}
    wheel = {step: arrows for step, arrows in rules.wheel.items() if arrows != STANDARD.wheel[step]}
    ranges = {step: cells for step, cells in rules.ranges.items() if cells != STANDARD.ranges[step]}
    tags = {
        "Deck": deck_text(rules.deck) if rules.deck != STANDARD.deck else "",
        "Wheel": ", ".join(f"{step}: {' '.join(arrows)}" for step, arrows in wheel.items()),
        "Range": ", ".join(f"{step}: {_range_text(cells)}" for step, cells in ranges.items()),
        "Options": " ".join(f"{k}={v}" for k, v in rules.options.items() if v != STANDARD.options[k]),
    }
    return {name: value for name, value in tags.items() if value}


def format_rules(rules: Rules) -> str:
    """The tags that give these rules, one per line; empty for the standard rules."""
    return "".join(tag_text(name, value) + "\n" for name, value in rule_tags(rules).items())
