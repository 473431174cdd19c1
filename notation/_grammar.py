"""The way to grammar.lark: Lark's parser for it, and its terminals and its simplest rules as regular expressions."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache
from importlib import resources
from itertools import compress
from typing import Any

from lark import Lark, Token, Transformer, Tree
from lark.grammar import Symbol
from lark.lexer import PatternRE, TerminalDef

from apsaras_core import STANDARD

# What can be parsed alone, besides a record.
VALUES = (
    "position",
    "deal",
    "shown",
    "goal",
    "score",
    "result",
    "version",
    "deck",
    "wheel",
    "ranges",
    "options",
)


class _AsLists(Transformer[Token, Any]):
    """Runs as the parser reduces, so nothing recurses, however deep the variations nest."""

    def __default__(self, data: str, children: list[Any], meta: object) -> Any:
        # Lark flattens the rules whose names begin with "_" itself.
        return Tree(data, children) if data.startswith("_") else children


def _with_known_options(terminal: TerminalDef) -> None:
    if terminal.name == "OPTION":
        terminal.pattern = PatternRE(rf"(?:{'|'.join(STANDARD.options)})\b")


@cache
def parser() -> Lark:
    """Built on first use. Threads may share it: each parse has a state of its own."""
    grammar = resources.files(__package__).joinpath("grammar.lark").read_text(encoding="utf-8")
    return Lark(
        grammar,
        parser="lalr",
        start=["record", "lexeme", *VALUES],
        transformer=_AsLists(),
        edit_terminals=_with_known_options,
    )


def pattern(terminal: str) -> str:
    return parser().get_terminal(terminal).pattern.to_regexp()


def start_of(token: Token) -> int:
    assert token.start_pos is not None
    return token.start_pos


class RulePattern:
    """A rule without recursion as one regular expression, which reads ten times as fast as the parser.

    Spaces may stand between its terminals, but no line end.
    """

    def __init__(self, rule: str) -> None:
        self._parts: list[tuple[str, str]] = []  # for each group: the rule that it is in, and its terminal
        self.pattern = self._choice(_expansions(rule), rule, is_grouped=False)
        self._grouped = re.compile(self._choice(_expansions(rule), rule, is_grouped=True))

    def parts(self, text: str) -> dict[str, tuple[str, str]]:
        """Take apart text that `pattern` has matched: by each rule's name, its terminal's name and text."""
        found = self._grouped.fullmatch(text)
        assert found is not None
        groups = found.groups()
        named = zip(compress(self._parts, groups), filter(None, groups), strict=True)
        return {rule: (terminal, piece) for (rule, terminal), piece in named}

    def _choice(self, expansions: Sequence[Sequence[Symbol]], rule: str, *, is_grouped: bool) -> str:
        """Expansions that begin alike share that beginning, so that it is matched once."""
        choices = []
        for first in dict.fromkeys(each[0] for each in expansions):
            choice = self._symbol(first, rule, is_grouped=is_grouped)
            tails = [each[1:] for each in expansions if each[0] == first]
            if longer := [tail for tail in tails if tail]:
                optional = "?" * (len(longer) < len(tails))
                choice += f"(?: *{self._choice(longer, rule, is_grouped=is_grouped)}){optional}"
            choices.append(choice)
        return f"(?:{'|'.join(choices)})"

    def _symbol(self, symbol: Symbol, rule: str, *, is_grouped: bool) -> str:
        if not symbol.is_term:
            inner = rule if symbol.name.startswith("_") else symbol.name
            return self._choice(_expansions(symbol.name), inner, is_grouped=is_grouped)
        if not is_grouped or getattr(symbol, "filter_out", False):
            return pattern(symbol.name)
        self._parts.append((str(rule), str(symbol.name)))
        return f"({pattern(symbol.name)})"


def _expansions(rule: str) -> list[Sequence[Symbol]]:
    return [each.expansion for each in parser().rules if each.origin.name == rule]


rule_pattern = cache(RulePattern)
