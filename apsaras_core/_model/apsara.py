"""An apsara as a front end sees it."""

from __future__ import annotations

import attrs

from .cards import Card, as_card
from .moves import as_cell
from .score import counted
from .terms import Cell, Color, Effect, as_count


@attrs.frozen
class Apsara:
    """A card on the table with its die.

    In a View, `card` is None for an unknown card; `turned` is then False, and `effect` is None until the
    card is `heard`. Only face-down cards are ever heard: a face-up card's effect is always known.
    The constructor checks only the types; a State or a View checks the rest.
    """

    name: str
    """R1 to R4 or B1 to B4, numbered in the order placed."""
    card: Card | None = attrs.field(converter=as_card)
    """Her card; None if it is unknown."""
    cell: Cell = attrs.field(converter=as_cell)
    """Where she lies."""
    die: int = attrs.field(default=1, converter=as_count)
    """What her die shows, 1 to 6."""
    turned: bool = attrs.field(default=False, converter=bool)
    """Whether the card lies with its `turned` lotus count on top. A spin changes that."""
    face_down: bool = attrs.field(default=False, converter=bool)
    """Whether the card lies face down. It stays true after the reveal at the round's end."""
    heard: bool = attrs.field(default=False, converter=bool)
    """Whether she lies face down and has played music."""
    effect: Effect | None = attrs.field(converter=attrs.converters.optional(Effect))
    """What her music does; None for an unknown card that has not been heard."""

    @effect.default
    def _default_effect(self) -> Effect | None:
        return self.card.effect if self.card else None

    @property
    def color(self) -> Color:
        """Whose apsara she is."""
        return Color.of_apsara(self.name)

    @property
    def lotus(self) -> int | None:
        """The count on top of the card: the die value that scores as a 6. None on an unknown card."""
        return self.card.lotus(self.turned) if self.card else None

    @property
    def counts_as(self) -> int | None:
        """What the die would count if the round ended now; None on an unknown card."""
        return None if self.lotus is None else counted(self.die, self.lotus)

    @property
    def is_lotus_six(self) -> bool:
        """Whether her die shows less than 6 but counts as 6, because it equals her lotus count. False if unknown."""
        return self.counts_as not in (None, self.die)
