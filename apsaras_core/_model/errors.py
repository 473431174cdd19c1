"""The core's exceptions. Each is a ValueError that can be pickled and deep-copied."""

from __future__ import annotations

from collections.abc import Iterable

from .._messages import LocalizedError, Phrase, as_phrase, phrase
from .terms import StrEnum


class Reason(StrEnum):
    """Why a move is illegal. The values are stable codes."""

    ROUND_OVER = "round-over"
    NO_SUCH_MOVE = "no-such-move"
    SET_UP_OVER = "set-up-over"
    SET_UP_NOT_OVER = "set-up-not-over"
    NOT_IN_HAND = "not-in-hand"
    CARD_NOT_NAMED = "card-not-named"
    TOO_MANY_FACE_DOWN = "too-many-face-down"
    CELL_TAKEN = "cell-taken"
    NO_NEIGHBOUR = "no-neighbour"
    NOT_YOUR_APSARA = "not-your-apsara"
    NOT_ON_WHEEL = "not-on-wheel"
    NOTHING_TO_LEAP = "nothing-to-leap"
    BLOCKED = "blocked"
    SPLITS_GROUP = "splits-group"
    MUSIC_MISSING = "music-missing"
    MUSIC_AFTER_SIX = "music-after-six"
    SILENT = "silent"
    OUT_OF_RANGE = "out-of-range"
    WRONG_EFFECT = "wrong-effect"
    CANNOT_PASS = "cannot-pass"


class Refusal(LocalizedError, ValueError):
    """Something that the game does not allow, such as a next round too soon.

    Where a docstring says that the game's own limits raise ValueError, it is one of these. `text(lang)` is its message,
    and `details` its facts. To raise one of your own, pass it a Phrase.
    """

    def __init__(self, *args: object) -> None:
        super().__init__(*(each.text() if isinstance(each, Phrase) else each for each in args))
        self.phrase = next((each for each in args if isinstance(each, Phrase)), None) or as_phrase(str(self))
        self.code: str = self.phrase.code
        """The kind of error, which stays the same in later releases."""


class IllegalMove(Refusal):
    """A move that the rules refuse. `code` names the broken rule, and `str(error)` explains it to a player."""

    def __init__(self, code: Reason, message: str | Phrase) -> None:
        super().__init__(code, as_phrase(message))
        self.code: Reason = code
        """The broken rule."""
        self.message: str = self.args[1]
        """The sentence in English, as `str(error)` gives it."""

    def __str__(self) -> str:
        return self.message


def illegal(reason: Reason, case: str = "", /, **facts: object) -> IllegalMove:
    """Build the error for an illegal move. `case` picks the message, for a reason that has several."""
    return IllegalMove(reason, phrase(f"{reason}.{case}" if case else str(reason), **facts))


class InvalidPosition(Refusal):
    """Cards, dice and markers that do not form a valid position. `defects` has a sentence for each problem."""

    def __init__(self, defects: Iterable[str | Phrase]) -> None:
        by_sentence = {each.text(): each for each in map(as_phrase, defects)}
        self.defects = tuple(by_sentence)
        super().__init__(self.defects)
        self.phrase = phrase("invalid-position.defects", defects=tuple(by_sentence.values()))
        self.code = self.phrase.code
        """Always `invalid-position`. `details["defects"]` has each defect's own code and facts."""

    def __str__(self) -> str:
        return "; ".join(self.defects)


class InvalidRules(Refusal):
    """A card, deck, wheel, range or option that the game cannot be played with."""


def invalid_rules(case: str, /, **facts: object) -> InvalidRules:
    return InvalidRules(phrase(f"invalid-rules.{case}", **facts))
