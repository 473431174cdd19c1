"""Builds the editors' buttons, settings and notes, and validates the drafts and actions that come back."""

from __future__ import annotations

import io
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Literal

import notation
from apsaras_core import Color, Position, Refusal
from apsaras_core.messages import Language, Phrase

from ..i18n import translate
from ..messages import phrase
from ..players import UNNAMED_MATCH
from ..schema import Button, Localized, Note, Setting

Action = Mapping[str, str]
"""Something that the user did. The key `do` names its kind, and the other keys are its arguments."""

MAX_DRAFT_LENGTH = 200_000


def button(
    do: str,
    label: Phrase | None = None,
    *,
    primary: bool = False,
    context: Action | None = None,
    **details: str,
) -> Button:
    action = {"do": do, **(context or {}), **details}
    return Button(id=do, label=translate(label or phrase(f"do.{do}")), action=action, isPrimary=primary)


def setting(
    name: str,
    label: Phrase,
    value: object,
    options: Iterable[tuple[object, Phrase]] = (),
    *,
    size: Literal["short", "wide", "lines"] = "short",
) -> Setting:
    """Build a menu of `options`, or a text field if there are none. None is sent as an empty string."""
    return Setting(
        name=name,
        label=translate(label),
        value=str(value or ""),
        options=[(str(option or ""), translate(localized)) for option, localized in options],
        size=size,
    )


def term_label(term: object) -> Phrase:
    return phrase("set.term", term=term)


def apsara_label(name: str) -> Phrase:
    return phrase("set.apsara", apsara=name)


def color_setting(name: str, label: Phrase, value: Color = Color.RED) -> Setting:
    return setting(name, label, value, [(color, term_label(color)) for color in Color])


def match_name_setting(tags: Mapping[str, str]) -> Setting:
    """Build the field for the match's name. It is empty until someone gives one."""
    name = tags.get("Match")
    return setting("Match", phrase("set.match"), None if name == UNNAMED_MATCH else name)


def note(text: Phrase | Localized, kind: Literal["plain", "good", "bad"] = "plain") -> Note:
    return Note(kind=kind, text=translate(text) if isinstance(text, Phrase) else text)


def context_of(records: Sequence[notation.Record], player: Color, position: Position) -> dict[str, str]:
    """Return the arguments that name the player and the position that an action is made in. They hold no secret."""
    onlookers = notation.format_position(position.view(None))
    return {"player": player.value, "position": f"{len(records)} {len(records[-1].moves)} {onlookers}"}


def check_context(action: Action, context: Mapping[str, str]) -> None:
    """Refuse an action that was made before the page had caught up. Those stored by earlier releases name nothing."""
    if any(action.get(name, value) != value for name, value in context.items()):
        raise Refusal(phrase("draft.overtaken"))


def unavailable_action() -> Refusal:
    return Refusal(phrase("draft.unavailable"))


@contextmanager
def untrusted_input() -> Iterator[None]:
    """Turn the errors that a malformed draft or action causes into a ValueError.

    Both come from the browser, so they may have any structure.
    """
    try:
        yield
    except (LookupError, TypeError, AttributeError, RecursionError, ValueError) as error:
        if hasattr(error, "phrase"):  # one of the library's, with a message for the user
            raise
        raise unavailable_action() from error


def record_of(entry: notation.Entry) -> notation.Record:
    """Return the entry's record. Raises ValueError with the line and advice of its first error, if it has one."""
    if entry.record:
        return entry.record
    error = entry.errors[0]

    def advice(lang: Language) -> str:
        return error.advice(lang).replace("\n", " ")

    raise Refusal(phrase("draft.unreadable", line=error.line, why=error, advice=advice))


def parse_records(text: str) -> list[notation.Record]:
    """Parse like `notation.loads`, but without its warnings, which a half-typed name would print at each keystroke."""
    return list(map(record_of, notation.scan(io.StringIO(text))))


def with_tags(record: notation.Record, tags: Mapping[str, str]) -> notation.Record:
    return record if tags == record.tags else notation.Record(record.start, record.line, tags, record.result)


def check_draft_length(draft: str) -> str:
    if len(draft) > MAX_DRAFT_LENGTH:
        raise Refusal(phrase("draft.too-long"))
    return draft
