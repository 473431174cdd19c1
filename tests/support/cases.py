"""The case files, and a few rounds and positions that many tests share."""

import json
import random
from pathlib import Path

from apsaras_core import STANDARD, Color, Goal, new_round

ROOT = Path(__file__).parents[2]
CASES = ROOT / "tests" / "cases"
CLEAN = (CASES / "files" / "clean.aps").read_text(encoding="utf-8")
# The cases whose encoding cannot be guessed.
NEEDS_ENCODING = {"windows-1252.aps": "windows-1252", "gbk-that-is-valid-utf-8.aps": "gb18030"}
# Enough Chinese to guess an encoding from. With a name alone, the guess differs between releases of chardet.
CHINESE_EVENT = '[Event "北京桌游社周五晚上的第一场比赛"]'
SET_UP = """1. R1=sheng' B1=(paiban')@R1nw
2. R2=(ruan')@B1nw B2=(pipa')@B1ne
3. R3=konghou'@R1sw B3=tongbo'@R3se
4. R4=yaogu@B2ne B4=dizi@B3e
"""
SIDES = {"red": Color.RED, "blue": Color.BLUE, "onlooker": None}

# Blue wins in 2 by B3:spin+B1 alone; R2 is unknown to blue.
PUZZLE_POSITION = (
    ". . . . B3=pipa':4 B4=ruan:3 / . . . . B1=(yaogu):1 . / . B2=tongbo':3 R2=(?+):3 R1=paiban':1 . . / "
    "R4=dizi':2 . . . R3=paixiao':5 .; blue; spin / rest"
)
PUZZLE = f'[Position "{PUZZLE_POSITION}"]\n[Goal "blue wins in 2"]\n'


def cases(name):
    return [json.loads(line) for line in (CASES / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()]


def goal_of(text):
    words = text.split()
    if "survives" in words:
        return Goal(Color(words[0]), int(words[-1]), kind="survives")
    return Goal(Color(words[0]), int(words[-1]), int(words[3]) if "by" in words else 1)


def random_round(seed, rules=STANDARD, most=200):
    """The states and moves of a round of random play."""
    chance = random.Random(seed)
    states, moves = [new_round(seed=seed, starter=chance.choice(list(Color)), rules=rules)], []
    while not states[-1].is_over and len(moves) < most:
        moves.append(chance.choice(states[-1].legal_moves()))
        states.append(states[-1].play(moves[-1]))
    return states, moves
