"""The balance of a deck, from finished rounds: python -m benchmarks.balance FILE"""

from __future__ import annotations

import statistics
import sys

import notation


def share(results: list[bool]) -> str:
    """A share with its 95% margin."""
    mean = statistics.mean(results)
    return f"{mean:.1%} ± {1.96 * (mean * (1 - mean) / len(results)) ** 0.5:.1%} of {len(results)}"


def main() -> None:
    records = [entry.record for entry in notation.scan(sys.argv[1])]
    finished = [record for record in records if record.score]
    decided = [record for record in finished if record.score.winner]
    lengths = [len(record.moves) for record in finished]
    print(f"rounds: {len(records)}, unfinished: {len(records) - len(finished)}")
    print("draws:", share([not record.score.winner for record in finished]))
    print("the starter wins:", share([record.score.winner is record.start.mover for record in decided]))
    print(f"plies: median {statistics.median(lengths)}, from {min(lengths)} to {max(lengths)}")
    for card in records[0].rules.deck:
        wins = [
            each.color is r.score.winner for r in decided for each in r.final.apsaras if each.card == card
        ]
        print(f"{card}'s holder wins:", share(wins))


if __name__ == "__main__":
    main()
