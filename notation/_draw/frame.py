"""Fixed coordinates for drawing. A position counts cells from its own corner, which shifts as cards move."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

import attrs

from apsaras_core import Cell, Move, Position

_ZERO = Cell(0, 0)


@attrs.frozen
class Frame:
    """Where a position lies on the table, and which part of the table to show.

    >>> from apsaras_core import Placement, new_round
    >>> state = new_round(seed=7)
    >>> first = state.play(state.legal_moves()[0])
    >>> west = Placement(first.hand(first.mover)[0], (-1, 0))
    >>> Frame.around(first).after(first, west).cells(first.play(west))
    {'R1': Cell(x=0, y=0), 'B1': Cell(x=-1, y=0)}
    """

    origin: Cell = _ZERO
    """Add this to a cell of the position to get its place on the table."""
    first: Cell = _ZERO
    """The north-west cell of the part to show, in the table's coordinates."""
    last: Cell = _ZERO
    """Its south-east cell."""

    @staticmethod
    def around(position: Position, margin: int = 0) -> Frame:
        """The first frame of a line, with `margin` empty cells on each side. It has this position's coordinates."""
        tight = including(Frame(), position.cells.values())
        return Frame(_ZERO, tight.first - (margin, margin), tight.last + Cell(margin, margin))

    @property
    def columns(self) -> int:
        """The width of the part to show, in cells."""
        return self.last.x - self.first.x + 1

    @property
    def rows(self) -> int:
        """Its height."""
        return self.last.y - self.first.y + 1

    def cells(self, position: Position) -> dict[str, Cell]:
        """Where each apsara lies on the table."""
        return {name: cell + self.origin for name, cell in position.cells.items()}

    def after(self, before: Position, move: Move) -> Frame:
        """The frame of the position after `move`. The part to show grows only if a card would leave it.

        Raises IllegalMove.
        """
        preview = before.preview(move)
        arrivals = [*filter(None, [preview.cell]), *(slide.end for slide in preview.slides)]
        grown = including(self, arrivals)
        return Frame(self.origin - preview.shift, grown.first, grown.last)


def including(frame: Frame, cells: Iterable[Cell]) -> Frame:
    """The frame, enlarged to show those cells of the position."""
    xs, ys = zip(frame.first, frame.last, *(cell + frame.origin for cell in cells), strict=True)
    return Frame(frame.origin, Cell(min(xs), min(ys)), Cell(max(xs), max(ys)))


def fixed_frames(states: Sequence[Position], moves: Iterable[Move]) -> tuple[Frame, ...]:
    """A frame for each position of a line, all showing the same part of the table."""
    frames = [Frame.around(states[0])]
    for before, move in zip(states, moves, strict=False):
        frames.append(frames[-1].after(before, move))
    return tuple(Frame(each.origin, frames[-1].first, frames[-1].last) for each in frames)
