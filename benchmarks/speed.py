"""Speed beside python-chess. Each repeat times both in turn, on deals and games that no earlier one has seen."""

from __future__ import annotations

import io
import random
import statistics
import time
from collections.abc import Callable

import chess
import chess.pgn

import notation
from apsaras_core import Color, State, new_round

REPEATS = 7
CHESS_PLIES = 80  # about a real game; random play would go on into thin endgames

chance = random.Random(2024)

# A job is prepared outside the clock, and returns how many plies or nodes it did.
Job = Callable[[], int]


def random_round(most: int = 300) -> notation.Record:
    start = state = new_round(seed=chance.getrandbits(64), starter=chance.choice(list(Color)))
    moves = []
    while len(moves) < most and (legal := state.legal_moves()):
        moves.append(chance.choice(legal))
        state = state.play(moves[-1])
    return notation.Record(start, moves, {"Event": "Random play", "Red": "random", "Blue": "random"})


def random_chess(most: int = CHESS_PLIES) -> chess.Board:
    board = chess.Board()
    while len(board.move_stack) < most and (legal := list(board.legal_moves)):
        board.push(chance.choice(legal))
    return board


def playouts() -> tuple[Job, Job]:
    starts = [random_round(8).final for _ in range(2000)]

    def ours() -> int:
        plies = 0
        for state in starts:
            while legal := state.legal_moves():
                state = state.play(chance.choice(legal))
                plies += 1
        return plies

    return ours, lambda: sum(len(random_chess().move_stack) for _ in range(250))


def chess_perft(board: chess.Board, depth: int) -> int:
    if depth == 1:
        return board.legal_moves.count()
    nodes = 0
    for move in board.legal_moves:
        board.push(move)
        nodes += chess_perft(board, depth - 1)
        board.pop()
    return nodes


def perft() -> tuple[Job, Job]:
    states = [random_round(12).final for _ in range(60)]
    boards = [random_chess(16) for _ in range(15)]

    def ours(state: State, depth: int) -> int:
        legal = state.legal_moves()
        return len(legal) if depth == 1 else sum([ours(state.play(move), depth - 1) for move in legal])

    def theirs() -> int:
        return sum(chess_perft(board, 3) for board in boards)

    return lambda: sum(ours(state, 3) for state in states), theirs


def _games() -> tuple[list[notation.Record], list[chess.pgn.Game], int, int]:
    records, boards = [random_round() for _ in range(700)], [random_chess() for _ in range(200)]
    games = [chess.pgn.Game.from_board(board) for board in boards]
    return (
        records,
        games,
        sum(len(each.moves) for each in records),
        sum(len(each.move_stack) for each in boards),
    )


def reading() -> tuple[Job, Job]:
    records, games, our_plies, their_plies = _games()
    aps, pgn = io.BytesIO(notation.dumps(records).encode()), io.StringIO("\n\n".join(map(str, games)))

    def ours() -> int:
        assert all(entry.ok for entry in notation.scan(aps))
        return our_plies

    def theirs() -> int:
        while game := chess.pgn.read_game(pgn):
            assert not game.errors
        return their_plies

    return ours, theirs


def writing() -> tuple[Job, Job]:
    records, games, our_plies, their_plies = _games()
    records = notation.loads(notation.dumps(records))  # the slower case: these keep no positions
    return lambda: notation.dumps(records) and our_plies, lambda: "\n\n".join(map(str, games)) and their_plies


def rate(job: Job) -> float:
    began = time.perf_counter()
    return job() / (time.perf_counter() - began)


def main() -> None:
    print(f"python-chess {chess.__version__}; medians of {REPEATS} repeats")
    print(f"{'work':10}{'ours/s':>12}{'chess/s':>12}{'ratio':>8}{'first':>8}{'range':>14}")
    for prepare in (playouts, perft, reading, writing):
        rates = [tuple(map(rate, prepare())) for _ in range(REPEATS)]
        ours, theirs = map(statistics.median, zip(*rates, strict=True))
        ratios = [a / b for a, b in rates]
        figures = f"{statistics.median(ratios):8.2f}{ratios[0]:8.2f}{min(ratios):8.2f}-{max(ratios):.2f}"
        print(f"{prepare.__name__:10}{ours:12,.0f}{theirs:12,.0f}{figures}")


if __name__ == "__main__":
    main()
