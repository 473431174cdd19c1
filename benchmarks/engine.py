"""Round trips to `apsaras engine`, beside the same to python-chess, and the engine's memory. For Linux.

python -m benchmarks.engine [--requests N]
"""

from __future__ import annotations

import argparse
import json
import random
import re
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from itertools import count
from pathlib import Path

import chess

TIMED_ROUNDS = 100
CHESS_PLIES = 80


class Client:
    """Asks one process, and notes how long each answer took, from encoding the request to decoding the answer."""

    def __init__(self, *arguments):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self.process = subprocess.Popen([sys.executable, "-m", *arguments], **pipes)
        self.seconds, self.requests = defaultdict(list), 0

    def ask(self, kind, **request):
        began = time.perf_counter()
        self.process.stdin.write(json.dumps(request).encode() + b"\n")
        self.process.stdin.flush()
        answer = json.loads(self.process.stdout.readline())
        self.seconds[kind].append(time.perf_counter() - began)
        self.requests += 1
        assert "error" not in answer, answer
        return answer

    def resident_mib(self):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.search(r"VmRSS:\s*(\d+)", status)[1]) / 1024


def serve_chess():
    """The peer: a position as text, and its moves with their names, or the position after one."""
    for line in sys.stdin:
        request = json.loads(line)
        board = chess.Board(request["position"])
        if request["do"] == "moves":
            answer = {"moves": [{"text": board.san(move), "uci": move.uci()} for move in board.legal_moves]}
        else:
            board.push_san(request["move"])
            answer = {"position": board.fen(), "is_over": board.is_game_over()}
        print(json.dumps(answer), flush=True)


def play_round(engine, seed):
    position, chance = engine.ask("deal", do="deal", seed=seed)["position"], random.Random(seed)
    while not position["is_over"]:
        phase = "in set-up" if position["in_set_up"] else "after set-up"
        moves = engine.ask(("moves", phase), do="moves", position=position["text"])["moves"]
        move = chance.choice(moves)["text"]
        position = engine.ask(("play", phase), do="play", position=position["text"], move=move)["position"]


def play_chess(peer, seed):
    position, chance = chess.STARTING_FEN, random.Random(seed)
    for _ in range(CHESS_PLIES):
        move = chance.choice(peer.ask("moves", do="moves", position=position)["moves"])["text"]
        answer = peer.ask("play", do="play", position=position, move=move)
        if answer["is_over"]:
            return
        position = answer["position"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--requests", type=int, default=100_000)
    parser.add_argument("--peer", action="store_true", help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.peer:
        serve_chess()
        return
    engine, peer = Client("apsaras_cli", "engine"), Client("benchmarks.engine", "--peer")
    with engine.process, peer.process:
        for seed in range(TIMED_ROUNDS):
            play_round(engine, seed)
            play_chess(peer, seed)
        del engine.seconds["deal"]
        for (do, phase), seconds in sorted(engine.seconds.items()):
            median, peers = statistics.median(seconds), statistics.median(peer.seconds[do])
            slow = statistics.quantiles(seconds, n=20)[-1]
            print(
                f"{do} {phase}: median {1000 * median:.1f} ms, 95% within {1000 * slow:.1f} ms;"
                f" python-chess {1000 * peers:.2f} ms, ratio {median / peers:.1f}",
                flush=True,
            )
        seeds = count(TIMED_ROUNDS)
        for quarter in range(1, 5):
            while engine.requests < given.requests * quarter // 4:
                play_round(engine, next(seeds))
            print(f"after {engine.requests:,} requests: {engine.resident_mib():.1f} MiB resident", flush=True)


if __name__ == "__main__":
    main()
