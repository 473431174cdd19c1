"""One round for two players on this machine. It prints its port; then start examples/client.py twice.

It reads moves as lines of text, in English or Chinese words, and sends each player lines of JSON:

    {"color": "red", "view": POSITION}     at the start: all that this player may know
    {"move": MOVE}                         after every move, as this player may see it
    {"error": SENTENCE}                    if their move is refused, in the language of --lang
    {"final": POSITION}                    at the end, when nothing is secret any more
"""

from __future__ import annotations

import argparse
import json
import socket
import sys
from io import BufferedRWPair
from pathlib import Path

import notation
from apsaras_core import Color, State, new_round
from apsaras_core.messages import Catalogue


def send(player: BufferedRWPair, **message: object) -> None:
    player.write(json.dumps(message).encode() + b"\n")
    player.flush()


def referee(state: State, players: dict[Color, BufferedRWPair], lang: notation.Language) -> State:
    for color, player in players.items():
        send(player, color=color, view=notation.format_position(state.view(color)))
    while not state.is_over:
        if not (typed := players[state.mover].readline(1 << 16).decode(errors="replace")):
            raise ConnectionError(f"{state.mover} has left")
        try:
            # Judged on the mover's view, so that not even a refusal can give a secret away.
            move = notation.parse_move(typed, state.view(state.mover))
        except notation.NotationError as error:
            send(players[state.mover], error=error.text(lang))
            continue
        for color, player in players.items():
            send(player, move=notation.format_move(move if color is state.mover else move.public(), state))
        state = state.play(move)
    for player in players.values():
        send(player, final=notation.format_position(state))
    return state


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--port", type=int, default=0)
    parser.add_argument("--seed", type=int, help="fix the deal; whoever knows the seed knows the cards")
    parser.add_argument("--lang", choices=notation.LANGUAGES, default="en")
    given = parser.parse_args()
    try:
        with socket.create_server(("127.0.0.1", given.port)) as listener:
            print(listener.getsockname()[1], flush=True)
            players = {color: listener.accept()[0].makefile("rwb") for color in Color}
            print(referee(new_round(seed=given.seed), players, given.lang).outcome)
    except (OSError, OverflowError, KeyboardInterrupt) as error:
        messages = Catalogue(Path(__file__).with_name("locales"))
        sys.exit(messages.phrase("unfinished", why=error).text(given.lang))
