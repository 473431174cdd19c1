"""The game's small words: colours, steps, directions, effects, cells and the apsaras' names."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple


class Word(str, Enum):
    """An enum that prints and serialises as its value on every Python version."""

    def __str__(self) -> str:
        return str.__str__(self)

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"


class Cell(NamedTuple):
    """A place on the table, or an offset between two: `x` grows to the east and `y` to the south.

    In a position, the westmost card has x = 0 and the northmost has y = 0.
    """

    x: int
    y: int


class Color(Word):
    """One of the two players."""

    RED = "red"
    BLUE = "blue"

    @property
    def opponent(self) -> Color:
        return Color.BLUE if self is Color.RED else Color.RED


class Step(Word):
    """A step of the dance, in the wheel's order."""

    SPIN = "spin"
    DIAGONAL = "diagonal"
    LEAP = "leap"
    STRAIGHT = "straight"
    REST = "rest"


class Direction(Word):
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
        return Cell(("e" in self) - ("w" in self), ("s" in self) - ("n" in self))

    @property
    def step(self) -> Step:
        """The step that moves one cell this way: straight or diagonal."""
        return Step.STRAIGHT if len(self) == 1 else Step.DIAGONAL


class Effect(Word):
    """What an apsara's music does to the dice."""

    RAISE = "raise"
    LOWER = "lower"
    SWAP = "swap"
    MATCH = "match"

    @property
    def sign(self) -> str:
        """One of `+ - ~ =`."""
        return _SIGNS[self]


_SIGNS = dict(zip(Effect, "+-~=", strict=True))

# Inside the core a colour is a *side* (0 or 1) and an apsara is a *slot* (0 to 7): indexes into these.
COLORS = tuple(Color)
NAMES = ("R1", "R2", "R3", "R4", "B1", "B2", "B3", "B4")
SLOTS = {name: slot for slot, name in enumerate(NAMES)}
SLOTS_OF = (range(4), range(4, 8))

# A marker is an index into this; the last entry is a player who has not danced yet.
MARKERS = (*Step, None)

# Every way to dance. A *figure* is an index into this.
FIGURES: tuple[tuple[Step, Direction | None], ...] = (
    (Step.SPIN, None),
    *((Step.DIAGONAL, way) for way in Direction if way.step is Step.DIAGONAL),
    *((Step.LEAP, way) for way in Direction),
    *((Step.STRAIGHT, way) for way in Direction if way.step is Step.STRAIGHT),
    (Step.REST, None),
)

HAND_SIZE = 4
MOST_FACE_DOWN = 2
TOP_DIE = 6


def side_of(color: Color) -> int:
    try:
        return COLORS.index(color)
    except ValueError:
        raise ValueError(f"a colour is red or blue, not {color!r}") from None


def listed(words: Iterable[object], conjunction: str = "and") -> str:
    """`R1, R2 and B3`, for sentences."""
    *most, last = map(str, words)
    return f"{', '.join(most)} {conjunction} {last}" if most else last
