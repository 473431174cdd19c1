"""The three kinds of move. A move is a plain value; `Position.play` checks whether it is legal."""

from __future__ import annotations

from functools import cache
from typing import Any

import attrs

from .cards import Card, as_card
from .errors import Reason, illegal
from .terms import MARKERS, MOTIONS, NAMES, Cell, Direction, Effect, Step, as_int

_MOTION_INDEX = {motion: index for index, motion in enumerate(MOTIONS)}


def as_cell(pair: tuple[int, int]) -> Cell:
    x, y = map(as_int, pair)
    if not isinstance(x, int) or not isinstance(y, int):
        raise TypeError(f"a cell is two whole numbers, not {pair!r}")
    return Cell(x, y)


@attrs.frozen(cache_hash=True)
class Placement:
    """Put a card from the hand on `cell`; the round's first card goes on Cell(0, 0).

    `card` is None for a face-down card that one does not know, and `turned` is then False.
    Raises IllegalMove for an unknown card that is face up or turned.
    """

    card: Card | None = attrs.field(converter=as_card)
    cell: Cell = attrs.field(converter=as_cell)
    turned: bool = attrs.field(default=False, converter=bool)
    """Whether the card's `turned` lotus count is on top."""
    face_down: bool = attrs.field(default=False, converter=bool)
    """Whether the card is hidden from the other player."""

    def __attrs_post_init__(self) -> None:
        if self.card is None and (self.turned or not self.face_down):
            raise illegal(Reason.NO_SUCH_MOVE, "unknown-card")

    def public(self) -> Placement:
        """The move as the other player sees it: face down, the card and whether it is turned are left out."""
        return Placement(None, self.cell, face_down=True) if self.face_down else self


class _Encoded:
    """Gives Dance a `_code` slot that is not an attrs field."""

    __slots__ = ("_code",)

    # The dance as indexes for the move tables: (dancer in NAMES, motion in MOTIONS, step in MARKERS, target in
    # NAMES).
    _code: tuple[int, int, int, int | None]


@attrs.frozen(cache_hash=True)
class Dance(_Encoded):
    """A turn: `dancer` dances `step`, then plays `effect` on `target` if there is music.

    >>> Dance("R1", Step.DIAGONAL, Direction.NE, "B2", Effect.RAISE).without_music().target is None
    True

    Raises IllegalMove for a dance that no position could allow, such as a spin to the north.
    """

    dancer: str
    """The name of the apsara that dances."""
    step: Step = attrs.field(converter=Step)
    direction: Direction | None = attrs.field(default=None, converter=attrs.converters.optional(Direction))
    """Where she goes; None for a spin or a rest."""
    target: str | None = None
    """The name of the apsara that the music is played on; None without music."""
    effect: Effect | None = attrs.field(default=None, converter=attrs.converters.optional(Effect))
    """What the music does; None exactly when `target` is."""

    def __attrs_post_init__(self) -> None:
        for name in (self.dancer,) if self.target is None else (self.dancer, self.target):
            if name not in NAMES:
                raise illegal(Reason.NO_SUCH_MOVE, "apsara", apsara=name)
        motion = _MOTION_INDEX.get((self.step, self.direction))
        if motion is None and self.direction:
            raise illegal(Reason.NO_SUCH_MOVE, "direction", step=self.step, direction=self.direction)
        if motion is None:
            raise illegal(Reason.NO_SUCH_MOVE, "no-direction", step=self.step)
        if (self.target is None) != (self.effect is None):
            raise illegal(Reason.NO_SUCH_MOVE, "music")
        target = None if self.target is None else NAMES.index(self.target)
        object.__setattr__(
            self, "_code", (NAMES.index(self.dancer), motion, MARKERS.index(self.step), target)
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return Dance, (self.dancer, self.step, self.direction, self.target, self.effect)

    def public(self) -> Dance:
        """The move as the other player sees it: a dance hides nothing."""
        return self

    def without_music(self) -> Dance:
        """The dance alone, for `preview` and for grouping the legal moves."""
        return Dance(self.dancer, self.step, self.direction)


# There are under 5,000 dances. The move tables share them, which saves time and memory.
shared_dance = cache(Dance)


@attrs.frozen
class Pass:
    """The move of a player who has no legal dance."""

    def public(self) -> Pass:
        """The move as the other player sees it."""
        return self


Move = Placement | Dance | Pass
"""Any move. Each kind has `public()`, the move as the other player sees it."""
