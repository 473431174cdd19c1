"""One round for two players on this machine. Each gets only their own view and the public moves.

    python examples/server.py          # prints its port; then start examples/client.py twice

The server sends lines of JSON and reads moves as lines of text:

    {"color": "red", "view": POSITION}     once, at the start
    {"move": MOVE}                         after every move, as that player may see it
    {"error": SENTENCE}                    to a player whose move was refused
    {"final": POSITION}                    at the end, when nothing is secret any more
"""

from __future__ import annotations

import argparse
import json
import socket
import sys
from contextlib import ExitStack
from io import BufferedRWPair

import notation
from apsaras_core import Color, State, new_round


def send(player: BufferedRWPair, **message: str) -> None:
    player.write(json.dumps(message).encode() + b"\n")
    player.flush()


def referee(state: State, players: dict[Color, BufferedRWPair]) -> State:
    for color, player in players.items():
        send(player, color=color, view=notation.format_position(state.view(color)))
    while not state.is_over:
        typed = players[state.mover].readline(200).decode(errors="replace")
        if not typed:
            raise ConnectionError(f"{state.mover} has left")
        try:
            # Judged on the mover's view, so that not even a refusal can give a secret away.
            move = notation.parse_move(typed, state.view(state.mover))
        except notation.NotationError as error:
            send(players[state.mover], error=error.message)
            continue
        for color, player in players.items():
            send(player, move=notation.format_move(move if color is state.mover else move.public(), state))
        state = state.play(move)
    for player in players.values():
        send(player, final=notation.format_position(state))
    return state


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--port", type=int, default=0)
    parser.add_argument("--seed", type=int, help="fix the deal; whoever knows the seed knows the cards")
    given = parser.parse_args()
    try:
        with socket.create_server(("127.0.0.1", given.port)) as listener, ExitStack() as stack:
            print(listener.getsockname()[1], flush=True)
            players: dict[Color, BufferedRWPair] = {}
            for color in Color:
                connection = stack.enter_context(listener.accept()[0])
                players[color] = stack.enter_context(connection.makefile("rwb"))
            print(referee(new_round(seed=given.seed), players).outcome)
    except (OSError, OverflowError, KeyboardInterrupt) as error:
        sys.exit(f"The round was not finished. {error}")


if __name__ == "__main__":
    main()
