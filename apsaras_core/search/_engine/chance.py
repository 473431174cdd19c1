"""Converting a search value to the mover's expected result: 1 for a win, 0.5 for a draw and 0 for a loss.

The corrections were fitted by logistic regression to 700 rounds of `strong`: `selfplay --games 700 --seed 11`.
"""

from __future__ import annotations

import math

from ..._game.position import View
from ..._model.terms import MOST_FACE_DOWN
from .evaluation import WIN

# The contempt at which estimated chances match actual results. It is negative because a search of one player's view
# is too optimistic: it lets the opponent play as if they did not know their own cards.
CALIBRATED_CONTEMPT = -18

# Both are indexed by the highest die. Early on, a lead counts for less than it seems, so the log odds are scaled
# down. Near the end, an opponent with hidden cards knows better than the search when to finish, so a penalty is
# subtracted from the log odds.
_LOG_ODDS_SCALE = (1, 0.6, 0.6, 1, 1, 1)
_HIDDEN_CARD_PENALTY = (0, 0, 0, 0, 0.1, 0.65)


def chance_of(value: int, view: View, *, ends_round: bool) -> float:
    """The chance for a move of that value in `view`. A move that ends the round needs no correction."""
    share = min(1.0, max(0.0, (value + WIN) / (2 * WIN)))
    if not ends_round and 0 < share < 1:
        highest = max(view.dice.values())
        hidden = sum(not each.card for each in view.apsaras) / MOST_FACE_DOWN
        log_odds = (
            _LOG_ODDS_SCALE[highest] * math.log(share / (1 - share)) - _HIDDEN_CARD_PENALTY[highest] * hidden
        )
        share = 1 / (1 + math.exp(-log_odds))
    return round(share, 3)
