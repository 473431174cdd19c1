"""Everything built on game-tree search: the puzzle solver, analysis, review, the bots and puzzle mining.

A long search calls `progress(done, total)`, where the total may be None, and asks `cancel()` many times a second:
pass `threading.Event().is_set`. Its result's `stopped` is then `cancelled`. That can also be `time`, `positions`, or
`depth` for a goal too deep to search.

A *key* is a first move that meets a goal, and a *world* is a State that a View can be.
"""

from ._analysis import Analysis, Candidate, analyse
from ._bots.ladder import BOTS, Bot, BotName, Player, bot, play_round
from ._puzzles.mining import Puzzle, mine
from ._puzzles.solver import Flaw, Solution, solve
from ._puzzles.themes import Theme
from ._puzzles.verdict import Miss, Verdict, judge
from ._review.round import Review, review
from ._review.turn import Finding, TurnReview

__all__ = [
    "BOTS",
    "Analysis",
    "Bot",
    "BotName",
    "Candidate",
    "Finding",
    "Flaw",
    "Miss",
    "Player",
    "Puzzle",
    "Review",
    "Solution",
    "Theme",
    "TurnReview",
    "Verdict",
    "analyse",
    "bot",
    "judge",
    "mine",
    "play_round",
    "review",
    "solve",
]
