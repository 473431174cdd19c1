"""The match that a record is a round of."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import count, pairwise, takewhile

import notation
from apsaras_core._words import phrase

from ..i18n import as_is, in_both, said
from ..schema import Localized, MatchSummary, RoundLink
from .summary import Listing

Numbered = Callable[[int], Listing | None]
"""Gives the record of a number in one file, if there is one."""

_MOST_LINKS = 25


def _own_number(listing: Listing) -> int | None:
    text = listing.tags.get("Round", "").strip()
    return int(text) if text.isdecimal() and len(text) < 9 else None


def _lacks_rounds(rounds: Sequence[Listing], current: int, is_excerpt: bool) -> bool:
    """Whether rounds before the `current` one are missing, as far as their Round tags tell."""
    numbers = [number for each in rounds if (number := _own_number(each))]
    if len(numbers) < len(rounds):
        return is_excerpt and len(rounds) == 1
    # Equal numbers are a tournament's round, which says nothing of the match.
    return all(one < other for one, other in pairwise(numbers)) and numbers[current] != current + 1


def _standing(rounds: Sequence[Listing]) -> Localized:
    def say(lang: notation.Language) -> str:
        board = notation.Scoreboard()
        for each in rounds:
            names = {color: name[lang] for color in ("Red", "Blue") if (name := each.name(color))}
            board = board.after(names, each.score)
        return phrase("round.standing", standing=notation.word(board, lang)).text(lang)

    return in_both(say) if rounds else said(phrase("round.first"))


def round_label(listing: Listing, place: int, *, with_result: bool = False) -> Localized:
    """`place` counts the rounds at hand from 1, for one that has no number of its own."""
    number = (listing.name("Round") or as_is(str(place)))["en"]
    red, blue = (listing.name(color) for color in ("Red", "Blue"))
    if with_result and red and blue and red != blue:
        return in_both(
            lambda lang: phrase(
                "round.players",
                number=number,
                red=red[lang][:20],
                result=listing.result,
                blue=blue[lang][:20],
            ).text(lang)
        )
    return said(
        phrase("round.result" if with_result else "round.number", number=number, result=listing.result)
    )


def match_summary(current: Listing, numbered: Numbered, *, is_excerpt: bool = False) -> MatchSummary | None:
    """Nothing in it tells how the match goes on. In an excerpt, a lone round may be any of its match."""
    if "Match" not in current.tags:
        return None

    def belongs(other: Listing | None) -> bool:
        return other is not None and other.tags.get("Match") == current.tags["Match"]

    before = list(takewhile(belongs, map(numbered, count(current.number - 1, -1))))
    following = filter(belongs, [numbered(current.number + 1)])
    rounds, here = list(filter(None, [*reversed(before), current, *following])), len(before)
    unknown = said(phrase("round.missing")) if _lacks_rounds(rounds, here, is_excerpt) else None
    return MatchSummary(
        name=current.name("Match") or as_is(""),
        before=unknown or _standing(rounds[:here]),
        after=unknown or _standing(rounds[: here + 1]),
        rounds=[
            RoundLink(
                url=each.url,
                label=round_label(each, index + 1, with_result=index < here),
                current=index == here,
            )
            for index, each in enumerate(rounds)
            if index > here - _MOST_LINKS
        ],
    )
