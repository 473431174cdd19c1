"""Reading the fields of a request. An error names the field at fault."""

from __future__ import annotations

import io
import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import cached_property, lru_cache
from typing import Any, TypeVar

import notation
from apsaras_core import STANDARD, Color, Goal, Move, Position, Refusal, Rules, View
from apsaras_core.messages import LocalizedError, Phrase

from .._json_lines import MAX_SECONDS, Json
from .._messages import phrase

_Text = TypeVar("_Text", bound=str)

_SURROGATE = re.compile("[\ud800-\udfff]")  # JSON can escape one, but it is no character


class FieldError(Exception):
    """An error, with the field that caused it."""

    def __init__(self, field: str, error: LocalizedError | Phrase) -> None:
        self.field = field
        self.error = Refusal(error) if isinstance(error, Phrase) else error


@contextmanager
def blamed_on(field: str) -> Iterator[None]:
    """Inside this block, an error of the library's is that field's fault."""
    try:
        yield
    except LocalizedError as error:
        raise FieldError(field, error) from None


def read_entries(text: str) -> Iterator[tuple[notation.Entry, notation.Record]]:
    """As `notation.loads`, but a warning stays with its entry. Raises the first NotationError."""
    for entry in notation.scan(io.StringIO(text, newline="")):
        if entry.record is None:
            raise entry.errors[0]
        yield entry, entry.record


@lru_cache(maxsize=8)
def _read_rules(text: str) -> Rules:
    if not text.strip():
        return STANDARD
    (entry, record), *others = read_entries(text)
    if entry.warnings:  # such as a misspelled tag, which would go unnoticed
        raise entry.warnings[0]
    if others or not record.has_only_rules:
        raise Refusal(phrase("invalid-rules"))
    return record.rules


def _is_text(value: object) -> bool:
    return isinstance(value, str) and not _SURROGATE.search(value)


def _is_number(value: object) -> bool:
    return type(value) in (int, float)


class Request:
    """A field that is null counts as absent. Asking for an absent field without a default is an error."""

    def __init__(self, fields: Json, defaults: Json) -> None:
        both = (*defaults.items(), *fields.items())
        self._fields = {name: value for name, value in both if value is not None}

    def __contains__(self, field: str) -> bool:
        return field in self._fields

    def _value(self, field: str, default: object = None) -> Any:
        if (value := self._fields.get(field, default)) is None:
            raise FieldError(field, phrase("missing-field", field=field))
        return value

    def text(self, field: str, default: str | None = None) -> str:
        if not _is_text(value := self._value(field, default)):
            is_answer = isinstance(value, dict) and "text" in value
            raise FieldError(
                field, phrase("wrong-type.object" if is_answer else "wrong-type.text", field=field)
            )
        return str(value)

    def texts(self, field: str) -> list[str]:
        """A list of texts; empty if the field is absent."""
        if not (isinstance(value := self._value(field, []), list) and all(map(_is_text, value))):
            raise FieldError(field, phrase("wrong-type.texts", field=field))
        return value

    def one_of(self, field: str, allowed: Collection[_Text], default: _Text | None = None) -> _Text:
        by_text = {str(each): each for each in allowed}
        if (text := self.text(field, default)) not in by_text:
            raise FieldError(field, phrase("wrong-value.choice", field=field, allowed=list(by_text)))
        return by_text[text]

    def number(self, field: str, least: int, most: int) -> float | None:
        if field not in self:
            return None
        if not _is_number(value := self._value(field)):
            raise FieldError(field, phrase("wrong-type.number", field=field))
        if not least <= value <= most:
            raise FieldError(field, phrase("wrong-value.range", field=field, least=least, most=most))
        return float(value)

    @cached_property
    def lang(self) -> notation.Language:
        return self.one_of("lang", notation.LANGUAGES)

    @property
    def seconds(self) -> float | None:
        return self.number("seconds", 0, MAX_SECONDS)

    @property
    def seed(self) -> int | str | None:
        seed = self._fields.get("seed")
        if seed is None or _is_text(seed):
            return seed
        if not _is_number(seed) or seed % 1:
            raise FieldError("seed", phrase("wrong-type.seed"))
        return int(seed)  # some languages write every number with a fraction, as 7.0

    @property
    def starter(self) -> Color:
        return self.one_of("starter", list(Color), Color.RED)

    @property
    def side(self) -> Color | None:
        return notation.SIDES[self.one_of("as", notation.SIDES)]

    @property
    def tags(self) -> dict[str, str]:
        tags = self._value("tags", {})
        if not (isinstance(tags, dict) and all(map(_is_text, (*tags, *tags.values())))):
            raise FieldError("tags", phrase("wrong-type.tags"))
        # A record's rule tags are written from its rules, so different ones would be lost.
        by_name = {name.title(): value for name, value in tags.items()}
        with blamed_on("tags"):
            if by_name.keys() & notation.RULE_TAGS and notation.parse_rules(by_name) != self.rules:
                raise Refusal(phrase("wrong-value.rule-tags"))
        return tags

    @property
    def rules(self) -> Rules:
        with blamed_on("rules"):
            return _read_rules(self.text("rules", ""))

    @property
    def goal(self) -> Goal:
        with blamed_on("goal"):
            return notation.parse_goal(self.text("goal"))

    def position(self, field: str = "position") -> View:
        """A View with no unknown card plays as a State does, so this serves for both."""
        with blamed_on(field):
            return notation.parse_view(self.text(field), self.rules)

    def move(self, position: Position) -> Move:
        with blamed_on("move"):
            return read_move(self.text("move"), position)

    def line(self, position: Position) -> list[Move]:
        """The `moves`, played one after another from `position`."""
        moves = []
        with blamed_on("moves"):
            for text in self.texts("moves"):
                moves.append(read_move(text, position))
                position = position.play(moves[-1])
        return moves


def read_move(text: str, position: Position) -> Move:
    """A legal move. It is judged on the mover's view first, so that a refusal names no card of the opponent's."""
    move = notation.parse_move(text, position.view(position.mover))
    position.play(move)
    return move
