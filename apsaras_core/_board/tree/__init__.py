"""The turns that follow from one player's view, laid out for a search. A property test holds them equal to a View's.

A position is split in two: a *layout* says where the cards lie, and a *tally* says all the rest. Many turns
lead to one layout, and many layouts carry one tally, so what is worked out for either is shared widely.
"""

from .endings import Endings
from .layout import Layout
from .memo import Memo
from .scorer import Guess, Leads, Lotuses, Scorer, every_world
from .tally import Row, Tally, Turn, by_row, has_six, marker_of, side_of
from .tree import Tree

__all__ = [
    "Endings",
    "Guess",
    "Layout",
    "Leads",
    "Lotuses",
    "Memo",
    "Row",
    "Scorer",
    "Tally",
    "Tree",
    "Turn",
    "by_row",
    "every_world",
    "has_six",
    "marker_of",
    "side_of",
]
