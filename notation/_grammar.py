"""The way to grammar.lark: its parser, its terminals, and its complaints in the game's words."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cache
from importlib import resources
from typing import Any

from lark import Lark, Token, Transformer, Tree, UnexpectedCharacters, UnexpectedToken

from ._text import limits as _limits
from ._errors import Fault
from ._text.folding import fold
from ._text.terminal import excerpt

# For each thing that can be parsed alone, how it is written.
_FORMS = {
    "move": "a move is like R1=pipa, B1=(dizi')@R1ne, R1:n, R1^ne, R1:spin+B2 or pass",
    "position": "a position is BOARD; MOVER; RED'S MARKER / BLUE'S MARKER, and in set-up also ; HAND / HAND",
    "deal": "a Deal is like pipa ruan dizi yaogu / ? ? ? ?",
    "shown": "a Shown tag is like B1=paixiao' B2=paiban",
    "goal": "a Goal is like red wins in 2, or blue wins by 3 in 1",
    "score": "a result is the points, like 2-1, or *",
    "version": "a Format is a number",
    "deck": "a Deck is nine cards like pipa raise 2/4, with commas",
    "wheel": "a Wheel is like spin: leap rest, rest: spin",
    "ranges": "a Range is like spin: n s nne, leap: far",
    "options": "Options are like push=chain music=may",
}
_IN_WORDS = {
    "CELL": "a cell like R1=pipa:1",
    "EMPTY": '"."',
    "COLOR": "red or blue",
    "STEP": "a step (spin, diagonal, leap, straight, rest)",
    "CARD": "a card's name",
    "EFFECT": "an effect (raise, lower, swap, match)",
    "OFFSET": "a cell like nne",
    "FAR": "far",
    "OPTION": "an option (push, leap, music, hidden)",
    "SETTING": "the option's value",
    "COUNT": "a number",
    "NOTHING": '"-"',
    "SEMICOLON": '";"',
    "SLASH": '"/"',
    "COLON": '":"',
    "EQUAL": '"="',
    "_COMMA": '","',
    "WINS": '"wins"',
    "BY": '"by"',
    "IN": '"in"',
}
MOVE_FORM = _FORMS["move"]


def start_of(token: Token) -> int:
    assert token.start_pos is not None
    return token.start_pos


def typed(token: Token, text: str) -> str:
    """A folded token as it stands in the text."""
    return text[start_of(token) : start_of(token) + len(token)]


# A move as it is written, not yet played: its folded text and its offset.
Written = tuple[str, int]


@dataclass(slots=True)
class Notes:
    mark: str = ""
    comments: list[Token] = field(default_factory=list)
    variations: list[WrittenLine] = field(default_factory=list)


@dataclass(slots=True)
class WrittenLine:
    moves: list[Written] = field(default_factory=list)
    notes: dict[int, Notes] = field(default_factory=dict)  # by the move's index
    before: list[Token] = field(default_factory=list)
    after: list[Token] = field(default_factory=list)

    def last_notes(self) -> Notes:
        return self.notes.setdefault(len(self.moves) - 1, Notes())


class _Inline(Transformer[Token, Any]):
    """Runs as the parser reduces, so no tree is built, however deep the variations nest. It has no state."""

    def __default__(self, data: str, children: list[Any], meta: object) -> Any:
        # Lark gathers repetitions in helper rules whose names begin with "_", and flattens those itself.
        return Tree(data, children) if data.startswith("_") else children

    def begin(self, parts: list[Any]) -> WrittenLine:
        return self.extend([WrittenLine(), *parts])

    def extend(self, parts: list[Any]) -> WrittenLine:
        line: WrittenLine = parts[0]
        line.moves += parts[1].value
        if len(parts) > 2:
            line.last_notes().mark = parts[2].value
        return line

    def comment(self, parts: list[Any]) -> WrittenLine:
        line: WrittenLine = parts[0]
        notes = line.last_notes()
        (notes.variations[-1].after if notes.variations else notes.comments).append(parts[1])
        return line

    def branch(self, parts: list[Any]) -> WrittenLine:
        line: WrittenLine = parts[0]
        parts[3].before = parts[2]
        line.last_notes().variations.append(parts[3])
        return line


@cache
def parser() -> Lark:
    """Built on first use. Threads may share it: each parse has a state of its own."""
    grammar = resources.files(__package__).joinpath("grammar.lark").read_text(encoding="utf-8")
    return Lark(grammar, parser="lalr", start=["record", "lexeme", *_FORMS], transformer=_Inline())


def pattern(terminal: str) -> str:
    """A terminal's regular expression."""
    return parser().get_terminal(terminal).pattern.to_regexp()


def parse(text: str, start: str) -> list[Any]:
    """Parse a move, a position or a tag's value into nested lists of folded tokens. Raises Fault."""
    if _limits.is_too_long(text):
        raise _limits.too_long()
    folded = fold(text)
    if fault := _limits.long_number(folded):
        raise fault
    parsing = parser().parse_interactive(folded, start=start)
    try:
        for count, token in enumerate(parsing.iter_parse()):
            if count == _limits.MOST_TOKENS:
                raise _limits.too_many_tokens(start_of(token))
        parsed: list[Any] = parsing.feed_eof()  # type: ignore[no-untyped-call]
        return parsed
    except (UnexpectedCharacters, UnexpectedToken) as error:
        ended = isinstance(error, UnexpectedToken) and error.token.type == "$END"
        at = len(folded.rstrip()) if ended else error.pos_in_stream or 0
        acceptable = parsing.accepts()  # type: ignore[no-untyped-call]
    word = text[at : at + len([*folded[at : at + 100].split(), "."][0])]
    found = "the text ends too soon" if ended else f'cannot read "{excerpt(word)}"'
    expected = " or ".join(words for name, words in _IN_WORDS.items() if name in acceptable)
    hint = f"; expected {expected}" if expected else ""
    raise Fault("syntax", f"{found}{hint} ({_FORMS[start]})", at, len(word))
