"""Search on top of the core's public names: the puzzle solver, the bots and puzzle mining."""

from ._bots.ladder import BOTS, Bot, bot, play_round
from ._puzzles.mining import Puzzle, mine
from ._puzzles.solver import Flaw, Solution, Verdict, judge, solve

__all__ = [
    "BOTS",
    "Bot",
    "Flaw",
    "Puzzle",
    "Solution",
    "Verdict",
    "bot",
    "judge",
    "mine",
    "play_round",
    "solve",
]
