"""Lark's lexer and parser for grammar.lark, which is the only definition of the syntax."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from pathlib import Path

import platformdirs
from lark import Lark, Token

from apsaras_core import STANDARD

_START_RULES = [
    *("record", "move", "move_parts", "apsara", "position"),
    *("deal", "shown", "goal", "score", "result", "version", "deck", "wheel", "ranges", "options"),
    *("tokens", "token_runs", "tag_starts"),
]


@cache
def parser() -> Lark:
    """Built on first use. Threads may share it: each parse has a state of its own."""
    grammar = Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")
    grammar += rf"%override OPTION: /(?:{'|'.join(STANDARD.options)})\b/"
    return Lark(grammar, parser="lalr", start=_START_RULES, cache=_cache_file())


def _cache_file() -> str | bool:
    """The file in which Lark caches its tables, or False for no cache.

    Lark's default is the shared temporary folder, which is not a safe place to load a pickle from.
    """
    try:
        folder = platformdirs.user_cache_path("flying-apsaras", appauthor=False, ensure_exists=True)
    except OSError:
        return False
    return str(folder / "grammar.cache")


def lex(normalised: str, start: str = "tokens") -> Iterator[Token]:
    """The tokens of a text, lazily. The start rule `tokens` accepts any text."""
    return parser().parse_interactive(normalised, start=start).iter_parse()


def start_of(token: Token) -> int:
    assert token.start_pos is not None
    return token.start_pos
