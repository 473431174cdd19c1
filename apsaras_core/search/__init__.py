"""One search, and what stands on it: the puzzle solver, analysis, review, the bots and puzzle mining."""

from ._analysis import Analysis, Candidate, analyse
from ._bots.ladder import BOTS, Bot, BotName, Player, bot, play_round
from ._puzzles.mining import Puzzle, mine
from ._puzzles.solver import Flaw, Solution, solve
from ._puzzles.themes import Theme
from ._puzzles.verdict import Miss, Verdict, judge

__all__ = [
    "BOTS",
    "Analysis",
    "Bot",
    "BotName",
    "Candidate",
    "Flaw",
    "Miss",
    "Player",
    "Puzzle",
    "Solution",
    "Theme",
    "Verdict",
    "analyse",
    "bot",
    "judge",
    "mine",
    "play_round",
    "solve",
]
