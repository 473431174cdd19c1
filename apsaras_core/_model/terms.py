"""The game's basic terms: colours, steps, directions, effects, cells and the apsaras' names."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum
from numbers import Integral
from typing import Any, NamedTuple, cast


class StrEnum(str, Enum):
    """An enum that prints and serialises as its value on every Python version."""

    def __str__(self) -> str:
        return str.__str__(self)

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"

    @property
    def _message_key(self) -> str:
        return f"{type(self).__name__.lower()}.{self.value}"


class _Pair(NamedTuple):
    x: int
    y: int


class Cell(_Pair):
    """A place on the table, or an offset between two: `x` grows to the east and `y` to the south.

    In a position, the westmost card has x = 0 and the northmost has y = 0. Cells add, subtract and scale:

    >>> Cell(1, 1) + 2 * Direction.N.offset
    Cell(x=1, y=-1)
    """

    __slots__ = ()

    def __new__(cls, x: int | Sequence[int], y: int | None = None) -> Cell:
        # `attrs.asdict` rebuilds a tuple by calling its class with one list of the items, so accept that too.
        first, second = (x, y) if y is not None else cast("Sequence[int]", x)
        return tuple.__new__(cls, (first, second))

    def __add__(self, offset: tuple[int, int]) -> Cell:  # type: ignore[override]
        dx, dy = offset
        return Cell(self.x + dx, self.y + dy)

    def __radd__(self, cell: tuple[int, int]) -> Cell:
        return self + cell

    def __sub__(self, other: tuple[int, int]) -> Cell:
        x, y = other
        return Cell(self.x - x, self.y - y)

    def __mul__(self, times: int) -> Cell:  # type: ignore[override]
        return Cell(self.x * times, self.y * times)

    def __rmul__(self, times: int) -> Cell:  # type: ignore[override]
        return self * times


class Color(StrEnum):
    """One of the two players."""

    RED = "red"
    BLUE = "blue"

    @property
    def opponent(self) -> Color:
        """The other player."""
        return Color.BLUE if self is Color.RED else Color.RED

    @property
    def apsara_names(self) -> tuple[str, ...]:
        """The names of this player's apsaras, in the order in which they are placed: R1 to R4, or B1 to B4."""
        return NAMES_OF[self]

    @staticmethod
    def of_apsara(name: str) -> Color:
        """Whose apsara that is, by the first letter of her name: red's for R, and otherwise blue's."""
        return COLORS[not name.startswith("R")]


class Step(StrEnum):
    """A step of the dance, in the wheel's order."""

    SPIN = "spin"
    DIAGONAL = "diagonal"
    LEAP = "leap"
    STRAIGHT = "straight"
    REST = "rest"


class Direction(StrEnum):
    """A point of the compass. North is the same for both players."""

    N = "n"
    NE = "ne"
    E = "e"
    SE = "se"
    S = "s"
    SW = "sw"
    W = "w"
    NW = "nw"

    @property
    def offset(self) -> Cell:
        """One cell this way: `Direction.NE.offset == Cell(1, -1)`."""
        return _OFFSETS[self]

    @property
    def step(self) -> Step:
        """The step that moves one cell this way: straight or diagonal."""
        return Step.STRAIGHT if len(self) == 1 else Step.DIAGONAL


class Effect(StrEnum):
    """What an apsara's music does to the dice."""

    RAISE = "raise"
    LOWER = "lower"
    SWAP = "swap"
    MATCH = "match"

    @property
    def sign(self) -> str:
        """One of `+ - ~ =`."""
        return _SIGNS[self]


_OFFSETS = {way: Cell(("e" in way) - ("w" in way), ("s" in way) - ("n" in way)) for way in Direction}
_SIGNS = dict(zip(Effect, "+-~=", strict=True))

HAND_SIZE = 4
"""How many cards each player is dealt. A round also has that many columns of dice, and points at most."""
MOST_FACE_DOWN = 2
TOP_DIE = 6
"""The highest number on a die, which ends the round."""
FARTHEST = 7  # no two of eight connected cards are further apart

COLORS = tuple(Color)
NAMES_OF = {Color.RED: ("R1", "R2", "R3", "R4"), Color.BLUE: ("B1", "B2", "B3", "B4")}
NAMES = (*NAMES_OF[Color.RED], *NAMES_OF[Color.BLUE])

# A motion is a step with its direction. These are all the valid ones.
MOTIONS: tuple[tuple[Step, Direction | None], ...] = (
    (Step.SPIN, None),
    *((Step.DIAGONAL, way) for way in Direction if way.step is Step.DIAGONAL),
    *((Step.LEAP, way) for way in Direction),
    *((Step.STRAIGHT, way) for way in Direction if way.step is Step.STRAIGHT),
    (Step.REST, None),
)

# The values of a marker: its player's last step, or None before their first dance.
MARKERS = (*Step, None)


def as_color(color: Color) -> Color:
    try:
        return COLORS[COLORS.index(color)]
    except ValueError:
        raise ValueError(f"a colour is red or blue, not {color!r}") from None


def as_count(value: int) -> int:
    """`as_int` for an attrs field, whose type in the constructor is taken from here."""
    return cast("int", as_int(value))


def as_int(value: Any) -> Any:
    """Convert any kind of integer, NumPy's too, to an int. Other values pass through; the caller validates them."""
    return value if type(value) in (int, bool) or not isinstance(value, Integral) else int(value)
