"""Reading rules from tags: Deck, Wheel, Range and Options."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache, partial
from typing import Any

import attrs
from lark import Token

from apsaras_core import FAR, STANDARD, Card, Cell, InvalidRules, Rules, Step
from apsaras_core.messages import as_phrase

from .._grammar import start_of
from .._text.fault import Fault
from .._text.normalising import normalise_keeping_case
from .._text.tag_names import RULE_TAGS
from .._text.terminal import excerpt
from .._write.rules_text import deck_text
from .position_reader import read_standalone
from .value_parser import parse

# The fields of Rules that a tag changes, and the tag's value in canonical form.
_TagResult = tuple[dict[str, Any], str]


@contextmanager
def _report_errors_at(token: Token) -> Iterator[None]:
    """Turn InvalidRules into a Fault that points at `token`."""
    try:
        yield
    except InvalidRules as error:
        message = as_phrase(error)
        facts = {
            name: excerpt(str(fact)) if len(str(fact)) > 120 else fact for name, fact in message.facts.items()
        }
        raise Fault(attrs.evolve(message, facts=facts), start_of(token), len(token)) from None


def _refuse_duplicates(entries: list[list[Token]]) -> Iterator[list[Token]]:
    seen = set()
    for entry in entries:
        if entry[0].value in seen:
            raise Fault("invalid-rules.twice", start_of(entry[0]), len(entry[0]), name=entry[0].value)
        seen.add(entry[0].value)
        yield entry


def _read_deck(text: str) -> _TagResult:
    entries = parse(text, "deck")
    # Names keep their letter case, unless Caps Lock was on for the effects too.
    typed = normalise_keeping_case(
        text.lower() if text.isupper() and len(text.lower()) == len(text) else text
    )
    cards = []
    for name, effect, upright, turned in entries:
        with _report_errors_at(name):
            cards.append(Card(typed[start_of(name) : name.end_pos], effect.value, int(upright), int(turned)))
    with _report_errors_at(entries[0][0]):
        deck = Rules(deck=cards).deck
    return {"deck": deck}, deck_text(deck)


def _per_step_text(entries: list[list[Token]]) -> str:
    return ", ".join(f"{step}: {' '.join(words)}" for step, *words in entries)


def _read_wheel(text: str) -> _TagResult:
    entries = parse(text, "wheel")
    wheel = {
        Step(step.value): {Step(to.value) for to in arrows} for step, *arrows in _refuse_duplicates(entries)
    }
    return {"wheel": wheel}, _per_step_text(entries)


def _read_ranges(text: str) -> _TagResult:
    entries = parse(text, "ranges")
    ranges: dict[Step, set[Cell]] = {}
    for step, *words in _refuse_duplicates(entries):
        cells = ranges[Step(step.value)] = set()
        for word in dict.fromkeys(words):
            cell = Cell(word.count("e") - word.count("w"), word.count("s") - word.count("n"))
            if word.type == "FAR":
                cells |= FAR
            elif cell not in cells:
                with _report_errors_at(word):
                    Rules(ranges={Step(step.value): [cell]})
                cells.add(cell)
    return {"ranges": ranges}, _per_step_text(entries)


def _read_options(text: str) -> _TagResult:
    options = {}
    for option, value in _refuse_duplicates(parse(text, "options")):
        with _report_errors_at(value):
            Rules(**{option.value: value.value})
        options[option.value] = value.value
    return options, " ".join(f"{name}={options[name]}" for name in STANDARD.options if name in options)


_READERS: dict[str, Callable[[str], _TagResult]] = {
    "Deck": _read_deck,
    "Wheel": _read_wheel,
    "Range": _read_ranges,
    "Options": _read_options,
}


def read_rule_tag(rules: Rules, name: str, text: str) -> tuple[Rules, str]:
    """`rules` with that tag applied, and the tag's value in canonical form. Raises Fault."""
    # The records of a file often repeat the same rules. With the cache they share one Rules value and its move
    # tables.
    return (_apply_tag_cached if len(text) < 1000 else _apply_tag)(rules, name, text)


def _apply_tag(rules: Rules, name: str, text: str) -> tuple[Rules, str]:
    changes, canonical = _READERS[name](text)
    return attrs.evolve(rules, **changes), canonical


_apply_tag_cached = lru_cache(maxsize=64)(_apply_tag)


def parse_rules(tags: Mapping[str, str]) -> Rules:
    """The rules that the RULE_TAGS among `tags` give; STANDARD if there are none. Raises NotationError.

    >>> parse_rules({"Event": "Friday", "Options": "push=chain"})
    Rules(push='chain')
    """
    rules = STANDARD
    for name in RULE_TAGS:
        if name in tags:
            rules, _ = read_standalone(tags[name], partial(read_rule_tag, rules, name))
    return rules
