"""Summarises the match that a record belongs to."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import count, pairwise, takewhile

import notation

from ..i18n import localize, translate, untranslated
from ..messages import phrase
from ..schema import Localized, MatchSummary, RoundLink
from .summary import RecordSummary

SummaryLookup = Callable[[int], RecordSummary | None]
"""Returns the summary of the record with the given number in a file, or None if there is no such record."""

_MAX_LINKS = 25


def _round_number(summary: RecordSummary) -> int | None:
    text = summary.tags.get("Round", "").strip()
    return int(text) if text.isdecimal() and len(text) < 9 else None


def _lacks_rounds(rounds: Sequence[RecordSummary], current: int, is_excerpt: bool) -> bool:
    """Return whether the Round tags show that rounds before the one at index `current` are missing."""
    numbers = [number for each in rounds if (number := _round_number(each))]
    if len(numbers) < len(rounds):
        return is_excerpt and len(rounds) == 1
    # Rounds with equal numbers are numbered by a tournament's round, which says nothing about the match.
    return all(one < other for one, other in pairwise(numbers)) and numbers[current] != current + 1


def _standing(rounds: Sequence[RecordSummary]) -> Localized:
    def sentence(lang: notation.Language) -> str:
        board = notation.Scoreboard()
        for each in rounds:
            names = {color: name[lang] for color in ("Red", "Blue") if (name := each.name(color))}
            board = board.after(names, each.score)
        return phrase("round.standing", standing=notation.word(board, lang)).text(lang)

    return localize(sentence) if rounds else translate(phrase("round.first"))


def round_label(summary: RecordSummary, ordinal: int, *, with_result: bool = False) -> Localized:
    """Return a round's label. Without a Round tag it uses `ordinal`, the round's position in the match from 1."""
    number = (summary.name("Round") or untranslated(str(ordinal)))["en"]
    red, blue = (summary.name(color) for color in ("Red", "Blue"))
    if with_result and red and blue and red != blue:
        return localize(
            lambda lang: phrase(
                "round.players",
                number=number,
                red=red[lang][:20],
                result=summary.result,
                blue=blue[lang][:20],
            ).text(lang)
        )
    return translate(
        phrase("round.result" if with_result else "round.number", number=number, result=summary.result)
    )


def match_summary(
    current: RecordSummary, lookup: SummaryLookup, *, is_excerpt: bool = False
) -> MatchSummary | None:
    """Summarise the match up to `current` without revealing later results. Return None if there is no match.

    `is_excerpt` means that the records were taken out of their file, so a lone round need not be the first.
    """
    if "Match" not in current.tags:
        return None

    def belongs(other: RecordSummary | None) -> bool:
        return other is not None and other.tags.get("Match") == current.tags["Match"]

    before = list(takewhile(belongs, map(lookup, count(current.number - 1, -1))))
    following = filter(belongs, [lookup(current.number + 1)])
    rounds, current_index = list(filter(None, [*reversed(before), current, *following])), len(before)
    unknown = translate(phrase("round.missing")) if _lacks_rounds(rounds, current_index, is_excerpt) else None
    return MatchSummary(
        name=current.name("Match") or untranslated(""),
        before=unknown or _standing(rounds[:current_index]),
        after=unknown or _standing(rounds[: current_index + 1]),
        rounds=[
            RoundLink(
                url=each.url,
                label=round_label(each, index + 1, with_result=index < current_index),
                current=index == current_index,
            )
            for index, each in enumerate(rounds)
            if index > current_index - _MAX_LINKS
        ],
    )
