"""The board game Flying Apsaras (飞天) by Roychen, as immutable values and pure functions.

>>> state = new_round(seed=7)
>>> while not state.is_over:
...     state = state.play(state.legal_moves()[0])
>>> state.legal_moves(), state.outcome is None
((), False)

The values are immutable attrs classes, so `attrs.evolve` and `attrs.asdict` work on them. Names that begin with `_`
are private. All others, with their arguments, and the error codes keep working in every later release.
"""

from ._game.deal import new_round
from ._game.goal import Goal
from ._game.known_deal import KnownDeal
from ._game.position import Position, State, View
from ._game.preview import DieChange, Preview, Slide
from ._model.apsara import Apsara
from ._model.cards import Card
from ._model.errors import IllegalMove, InvalidPosition, InvalidRules, Reason, Refusal
from ._model.moves import Dance, Move, Pass, Placement
from ._model.ruleset import FAR, STANDARD, Rules
from ._model.score import Ending, Outcome, Score
from ._model.terms import HAND_SIZE, TOP_DIE, Cell, Color, Direction, Effect, Step
from ._rules.match import Match

# isort: split
from . import messages, search  # last, because `search` imports the names above

__all__ = [
    "FAR",
    "HAND_SIZE",
    "STANDARD",
    "TOP_DIE",
    "Apsara",
    "Card",
    "Cell",
    "Color",
    "Dance",
    "DieChange",
    "Direction",
    "Effect",
    "Ending",
    "Goal",
    "IllegalMove",
    "InvalidPosition",
    "InvalidRules",
    "KnownDeal",
    "Match",
    "Move",
    "Outcome",
    "Pass",
    "Placement",
    "Position",
    "Preview",
    "Reason",
    "Refusal",
    "Rules",
    "Score",
    "Slide",
    "State",
    "Step",
    "View",
    "messages",
    "new_round",
    "search",
]
