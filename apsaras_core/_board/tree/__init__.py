"""The game tree from one player's view, optimised for search. A property test checks it against View.

A position is split in two: a *layout* says where the cards lie, and the *packed dice* are an int that holds
everything else. Many turns lead to the same layout, and the same packed dice occur with many layouts, so results
cached for either are often reused.
"""

from .finishing_moves import FinishingMoves
from .layout import Layout
from .packed_dice import (
    MOST_CACHED,
    PackedDice,
    PlayerDice,
    Turn,
    cached_by_player_dice,
    has_six,
    marker_of,
    side_of,
)
from .scorer import Leads, Lotuses, Scorer, WorldWeights, uniform_weights
from .tree import Tree

__all__ = [
    "MOST_CACHED",
    "FinishingMoves",
    "Layout",
    "Leads",
    "Lotuses",
    "PackedDice",
    "PlayerDice",
    "Scorer",
    "Tree",
    "Turn",
    "WorldWeights",
    "cached_by_player_dice",
    "has_six",
    "marker_of",
    "side_of",
    "uniform_weights",
]
