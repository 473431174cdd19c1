"""What the three pages are made of: buttons, settings and notes; and the acts and drafts that come back."""

from __future__ import annotations

import io
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Literal

import notation
from apsaras_core import Color, Refusal
from apsaras_core._words import Phrase, phrase, why

from ..i18n import translate
from ..schema import Button, Localized, Note, Setting

Action = Mapping[str, str]
"""What the user did: `do` is its kind, and the rest are its details."""

MAX_DRAFT_LENGTH = 200_000


def button(do: str, label: Phrase | None = None, *, primary: bool = False, **details: str) -> Button:
    return Button(
        id=do, label=translate(label or phrase(f"do.{do}")), action={"do": do, **details}, isPrimary=primary
    )


def setting(
    name: str, label: Phrase, value: object, options: Iterable[tuple[object, Phrase]] = ()
) -> Setting:
    """None is spelled as an empty text."""
    return Setting(
        name=name,
        label=translate(label),
        value=str(value or ""),
        options=[(str(option or ""), translate(localized)) for option, localized in options],
    )


def term_label(term: object) -> Phrase:
    return phrase("set.term", term=term)


def color_setting(name: str, label: Phrase, value: Color = Color.RED) -> Setting:
    return setting(name, label, value, [(color, term_label(color)) for color in Color])


def note(text: Phrase | Localized, kind: Literal["plain", "good", "bad"] = "plain") -> Note:
    return Note(kind=kind, text=translate(text) if isinstance(text, Phrase) else text)


def unavailable_action() -> Refusal:
    return Refusal(phrase("draft.unavailable"))


@contextmanager
def untrusted_input() -> Iterator[None]:
    """Around the reading of a draft or an act, which may be of any shape, since they come from a browser."""
    try:
        yield
    except (LookupError, TypeError, AttributeError, RecursionError) as error:
        raise unavailable_action() from error


def record_of(entry: notation.Entry) -> notation.Record:
    """Raises ValueError, with the first error's place and advice."""
    if entry.record:
        return entry.record
    error = entry.errors[0]
    raise Refusal(phrase("draft.unreadable", line=error.line, why=why(error), advice=error._advice()))


def parse_records(text: str) -> list[notation.Record]:
    """As `loads`, without its warnings, which a name that is half typed would print at each keystroke."""
    return list(map(record_of, notation.scan(io.StringIO(text))))


def check_draft_length(draft: str) -> str:
    if len(draft) > MAX_DRAFT_LENGTH:
        raise Refusal(phrase("draft.too-long"))
    return draft
