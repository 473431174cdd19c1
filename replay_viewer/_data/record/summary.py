"""What is known of a record without its positions: enough for a list, a link or a match."""

from __future__ import annotations

from collections.abc import Mapping

import attrs

import notation
from apsaras_core import Goal, Score
from apsaras_core._words import phrase

from ..i18n import as_is, in_both, said, tag_words
from ..schema import Localized, Problem

Finding = notation.NotationError | notation.NotationWarning

_LONGEST_NAME = 200
_GRADES = ("1", "2", "3", "4", "5")
# These are about the file or the tags, so their words tell nothing of a puzzle's moves.
_HARMLESS = ("invalid-", "duplicate-tag", "newer-format", "bad-encoding", "guessed-encoding", "unreadable")


@attrs.frozen(kw_only=True)
class Listing:
    url: str
    number: int  # in its file, from 1
    tags: Mapping[str, str] = attrs.field(factory=dict)
    result: str = "*"
    score: Score | None = None  # a record with an error has none
    errors: tuple[Finding, ...] = ()
    warnings: tuple[Finding, ...] = ()
    goal: Goal | None = None
    has_goal: bool = False  # even one that cannot be read

    def name(self, tag: str) -> Localized | None:
        """A tag's value, fit for a heading."""
        words = tag_words(self.tags, tag)
        return words and in_both(lambda lang: notation.printable(words[lang][:_LONGEST_NAME]))

    @property
    def title(self) -> Localized:
        number = self.name("Round")
        if number and number["en"][0].isdecimal():
            number = said(phrase("round.number", number=number["en"]))
        parts = list(filter(None, [self.name("Event"), self.name("Match"), number])) or [
            as_is(f"#{self.number}")
        ]
        return self.name("Title") or in_both(lambda lang: " · ".join(part[lang] for part in parts))

    @property
    def is_puzzle(self) -> bool:
        return bool(self.goal) and not self.errors

    @property
    def difficulty(self) -> int | None:
        grade = self.tags.get("Difficulty", "").strip()
        return int(grade) if grade in _GRADES else None

    def spoils(self, finding: Finding) -> bool:
        return self.has_goal and not finding.code.startswith(_HARMLESS)

    def words_of(self, finding: Finding) -> Localized:
        """Cheap enough for a list, and safe to show before a puzzle is solved."""
        return said(phrase("withheld")) if self.spoils(finding) else in_both(finding.text)

    def problem(self, finding: Finding, *, with_solution: bool) -> Problem:
        """Only for the record that is open: an error's advice may take a search."""
        is_withheld = self.has_goal and not with_solution
        lines = [] if is_withheld else finding.report().split("\n")[1:3]
        return Problem(
            line=finding.line,
            column=finding.column,
            text=self.words_of(finding) if is_withheld else in_both(finding.text),
            advice=None if is_withheld else in_both(finding.advice),
            excerpt="\n".join(line for line in lines if " |" in line),
            isWithheld=is_withheld,
        )
