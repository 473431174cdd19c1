"""Lines of moves with their marks, comments and variations."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache
from operator import attrgetter

import attrs

from apsaras_core import Dance, Move, Pass, Placement

from .._errors import error_of
from .._text import limits
from .._text.normalising import SURROGATE, normalise_line_ends

MARKS = ("", "!", "?", "!!", "??", "!?", "?!")

_variations_of = attrgetter("variations")


def checked_text(text: str) -> str:
    """A comment or a tag's value with its line ends normalised. Raises TypeError or ValueError if it is not text."""
    if not isinstance(text, str):
        raise TypeError(f"comments and tags are text, not {text!r}")
    if SURROGATE.search(text):
        raise ValueError(f"{text!a} is not valid text: it holds a lone surrogate")
    return normalise_line_ends(text)


def _comments(comments: str | Iterable[str]) -> tuple[str, ...]:
    if isinstance(comments, str):
        return (checked_text(comments),)
    return tuple(map(checked_text, comments)) if comments else ()


def _variations(lines: Iterable[Line | Iterable[Ply | Move]]) -> tuple[Line, ...]:
    if not lines:
        return ()
    variations = tuple(line if isinstance(line, Line) else Line(line) for line in lines)
    if not all(line.plies for line in variations):
        raise ValueError("a variation is never empty")
    return variations


def _plies(moves: Iterable[Ply | Move]) -> tuple[Ply, ...]:
    return tuple([move if isinstance(move, Ply) else Ply(move) for move in moves])


@attrs.frozen
class Ply:
    """A move with its annotations. Raises ValueError for an unknown mark or an empty variation."""

    move: Move
    """The move itself."""
    mark: str = ""
    """Empty, or one of `!`, `?`, `!!`, `??`, `!?` and `?!`."""
    comments: tuple[str, ...] = attrs.field(default=(), converter=_comments)
    """The comments after the move. The constructor takes one string too."""
    variations: tuple[Line, ...] = attrs.field(default=(), converter=_variations)
    """Alternatives to this move, each from the position before it."""

    def __attrs_post_init__(self) -> None:
        if not isinstance(self.move, (Dance, Placement, Pass)):
            raise TypeError(f"a move is a Placement, a Dance or a Pass, not {self.move!r}")
        if self.mark not in MARKS:
            raise ValueError(f"a mark is one of {' '.join(MARKS[1:])}, not {self.mark!r}")


@lru_cache(maxsize=16384)
def shared_ply(move: Move) -> Ply:
    """A ply without annotations. The reader shares these between records, which saves time and memory."""
    return Ply(move)


@attrs.frozen
class Line:
    """A flat tuple of plies, with the comments `before` its first move and `after` its `)` or its result.

    Raises NotationError if it has more moves, or variations that nest deeper, than a file allows. Whether the moves
    are legal is checked by a Record.
    """

    plies: tuple[Ply, ...] = attrs.field(default=(), converter=_plies)
    """The moves with their annotations. The constructor takes bare moves too."""
    before: tuple[str, ...] = attrs.field(default=(), converter=_comments)
    after: tuple[str, ...] = attrs.field(default=(), converter=_comments)

    def __attrs_post_init__(self) -> None:
        if len(self.plies) <= limits.MAX_MOVES and not any(map(_variations_of, self.plies)):
            return  # most lines, for which the counting below would be wasted time
        if self._depth > limits.MAX_DEPTH:
            raise error_of(limits.too_deep())
        if self.move_count > limits.MAX_MOVES:
            raise error_of(limits.too_many_moves())

    @cached_property
    def _depth(self) -> int:
        """How deep its variations nest."""
        return max([line._depth + 1 for ply in self.plies for line in ply.variations], default=0)  # noqa: SLF001

    @cached_property
    def move_count(self) -> int:
        """How many moves it holds, counting those in all its variations."""
        return len(self.plies) + sum([line.move_count for ply in self.plies for line in ply.variations])

    @property
    def moves(self) -> tuple[Move, ...]:
        """The plies' moves, without their annotations."""
        return tuple([ply.move for ply in self.plies])


def with_edited_ply(line: Line, path: tuple[int, ...], edit: Callable[[Ply], Ply]) -> Line:
    """The line with `edit` applied to the ply at `path`. Raises IndexError if there is none."""
    if len(path) % 2 == 0:
        raise IndexError("a path is a ply's index, then for each variation its index and a ply's")
    plies = list(line.plies)
    ply = plies[path[0]]
    if len(path) > 1:
        variations = list(ply.variations)
        variations[path[1]] = with_edited_ply(variations[path[1]], path[2:], edit)
        plies[path[0]] = attrs.evolve(ply, variations=variations)
    else:
        plies[path[0]] = edit(ply)
    return Line(plies, line.before, line.after)
