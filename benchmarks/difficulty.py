"""A puzzle's difficulty beside the level of the weakest bot that finds its key, on puzzles mined from new rounds."""

from __future__ import annotations

import statistics
import sys

from apsaras_core import new_round, search

ROUNDS = 400
LEVELS = search.BOTS[1:]


def puzzles(series):
    for number in range(ROUNDS):
        seed = f"{series}/{number}"
        positions = [new_round(seed=seed)]
        for move in search.play_round(
            positions[0], search.bot("careful", seed), search.bot("careful", f"{seed}'")
        ):
            positions.append(positions[-1].play(move))
        for turns in (1, 2, 3):
            # The bots play to win, and not for a margin.
            yield from (each for each in search.mine(positions[-9:], turns) if each.goal.margin == 1)


def level(puzzle):
    """From 1: the first level that plays the key with two seeds of three."""
    for number, name in enumerate(LEVELS, 1):
        if sum(search.bot(name, seed).choose(puzzle.view) == puzzle.line[0] for seed in range(3)) > 1:
            return number
    return len(LEVELS) + 1


def ranks(values):
    return [sum(other < value for other in values) + values.count(value) / 2 for value in values]


def main(series="difficulty"):
    measured = [(puzzle.difficulty, puzzle.goal.turns, level(puzzle)) for puzzle in puzzles(series)]
    difficulties, turns, levels = map(list, zip(*measured, strict=True))
    for difficulty in sorted(set(difficulties)):
        found = [each for graded, _, each in measured if graded == difficulty]
        print(f"difficulty {difficulty}: {len(found)} puzzles, mean level {statistics.mean(found):.1f}")
    for name, values in (("difficulty", difficulties), ("turns alone", turns)):
        print(f"rank correlation of {name}: {statistics.correlation(ranks(values), ranks(levels)):.2f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
