"""The turns that follow from one player's view, laid out for a search. A property test holds them equal to a View's.

A position is split in two: a *layout* says where the cards lie, and a *tally* says all the rest. Many turns
lead to one layout, and many layouts carry one tally, so what is worked out for either is shared widely.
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
