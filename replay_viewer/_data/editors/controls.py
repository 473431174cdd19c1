"""What the three pages are made of: buttons, settings and notes; and the acts and drafts that come back."""

from __future__ import annotations

import io
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Literal

import notation
from apsaras_core import Color, Refusal
from apsaras_core._words import Phrase, phrase, why

from ..i18n import said
from ..schema import Button, Localized, Note, Setting

Action = Mapping[str, str]
"""What the user did: `do` is its kind, and the rest are its details."""

LONGEST_DRAFT = 200_000


def button(do: str, label: Phrase | None = None, *, primary: bool = False, **details: str) -> Button:
    return Button(
        id=do, label=said(label or phrase(f"do.{do}")), action={"do": do, **details}, isPrimary=primary
    )


def setting(
    name: str, label: Phrase, value: object, options: Iterable[tuple[object, Phrase]] = ()
) -> Setting:
    """None is spelled as an empty text."""
    return Setting(
        name=name,
        label=said(label),
        value=str(value or ""),
        options=[(str(option or ""), said(words)) for option, words in options],
    )


def plainly(term: object) -> Phrase:
    return phrase("set.plainly", term=term)


def color_setting(name: str, label: Phrase, value: Color = Color.RED) -> Setting:
    return setting(name, label, value, [(color, plainly(color)) for color in Color])


def note(text: Phrase | Localized, kind: Literal["plain", "good", "bad"] = "plain") -> Note:
    return Note(kind=kind, text=said(text) if isinstance(text, Phrase) else text)


def senseless() -> Refusal:
    return Refusal(phrase("draft.senseless"))


@contextmanager
def taken_apart() -> Iterator[None]:
    """Around the reading of a draft or an act, which may be of any shape, since they come from a browser."""
    try:
        yield
    except (LookupError, TypeError, AttributeError, RecursionError) as error:
        raise senseless() from error


def record_of(entry: notation.Entry) -> notation.Record:
    """Raises ValueError, with the first error's place and advice."""
    if entry.record:
        return entry.record
    error = entry.errors[0]
    raise Refusal(phrase("draft.unreadable", line=error.line, why=why(error), advice=error._advice()))


def records_in(text: str) -> list[notation.Record]:
    """As `loads`, without its warnings, which a name that is half typed would print at each keystroke."""
    return list(map(record_of, notation.scan(io.StringIO(text))))


def within_limit(draft: str) -> str:
    if len(draft) > LONGEST_DRAFT:
        raise Refusal(phrase("draft.too-long"))
    return draft
