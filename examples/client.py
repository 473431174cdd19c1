"""A player for examples/server.py: you, or a bot. It follows the round on its own View.

python examples/client.py PORT
python examples/client.py PORT --bot greedy
"""

from __future__ import annotations

import argparse
import json
import socket
import sys
from io import BufferedRWPair

import notation
from apsaras_core import Color, search


def play(server: BufferedRWPair, bot: search.Bot | None) -> None:
    def receive() -> dict[str, str]:
        if not (line := server.readline()):
            raise ConnectionError("The server has left.")
        return dict(json.loads(line))

    hello = receive()
    color, view = Color(hello["color"]), notation.parse_view(hello["view"])
    print(f"You are {color}.")
    while not view.is_over:
        if view.mover is color:
            text = (
                notation.format_move(bot.choose(view), view)
                if bot
                else input(f"{notation.diagram(view)}\n> ")
            )
            server.write(text.encode(errors="replace") + b"\n")
            server.flush()
        message = receive()
        print(notation.printable(message.get("error") or f"{view.mover} plays {message['move']}"))
        if "move" in message:
            view = view.play(notation.parse_move(message["move"], view))
    print(notation.diagram(notation.parse_position(receive()["final"])))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("port", type=int)
    parser.add_argument("--bot", choices=search.BOTS)
    parser.add_argument("--seed", type=int, help="for the bot")
    given = parser.parse_args()
    try:
        with (
            socket.create_connection(("127.0.0.1", given.port)) as link,
            link.makefile("rwb") as server,
        ):
            play(server, search.bot(given.bot, given.seed) if given.bot else None)
    except (OSError, EOFError, KeyboardInterrupt) as error:
        sys.exit(f"The round was not finished. {error}")


if __name__ == "__main__":
    main()
