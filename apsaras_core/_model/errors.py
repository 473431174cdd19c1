"""What the core raises. Each is a ValueError that survives pickle and deepcopy."""

from __future__ import annotations

from collections.abc import Iterable

from .terms import Word


class Reason(Word):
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


class IllegalMove(ValueError):
    """A move that the rules refuse: `code` says which rule, `str(error)` says it to a player."""

    def __init__(self, code: Reason, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message


class InvalidPosition(ValueError):
    """Cards, dice and markers that make no position. `defects` has a sentence for each fault."""

    def __init__(self, defects: Iterable[str]) -> None:
        self.defects = tuple(defects)
        super().__init__(self.defects)

    def __str__(self) -> str:
        return "; ".join(self.defects)


class InvalidRules(ValueError):
    """A card, deck, wheel, range or option that the game cannot be played with."""
