"""A player for examples/server.py: you, or a bot. It follows the round on its own View.

python examples/client.py PORT --lang zh
python examples/client.py PORT --bot greedy
"""

from __future__ import annotations

import argparse
import json
import socket
import sys
from io import BufferedRWPair
from pathlib import Path

import notation
from apsaras_core import Color, search
from apsaras_core.messages import Catalogue


def play(server: BufferedRWPair, bot: search.Bot | None, lang: notation.Language) -> None:
    def receive() -> dict[str, str]:
        if not (line := server.readline()):
            raise ConnectionError("The server has left.")
        return dict(json.loads(line))

    hello = receive()
    color, view = Color(hello["color"]), notation.parse_view(hello["view"])
    while not view.is_over:
        if view.mover is color:
            prompt = f"{notation.diagram(view, lang=lang)}\n{notation.word(color, lang)}> "
            text = notation.format_move(bot.choose(view), view) if bot else input(prompt)
            server.write(text[:200].encode(errors="replace") + b"\n")
            server.flush()
        message = receive()
        if "error" in message:
            print(notation.printable(message["error"]))
        else:
            move = notation.parse_move(message["move"], view)
            print(notation.describe(move, view, lang))
            view = view.play(move)
    print(notation.diagram(notation.parse_position(receive()["final"]), lang=lang))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("port", type=int)
    parser.add_argument("--bot", choices=search.BOTS)
    parser.add_argument("--seed", type=int, help="for the bot")
    parser.add_argument("--lang", choices=notation.LANGUAGES, default="en")
    given = parser.parse_args()
    try:
        with (
            socket.create_connection(("127.0.0.1", given.port)) as link,
            link.makefile("rwb") as server,
        ):
            play(server, search.bot(given.bot, given.seed) if given.bot else None, given.lang)
    except (OSError, EOFError, KeyboardInterrupt) as error:
        messages = Catalogue(Path(__file__).with_name("locales"))
        sys.exit(messages.phrase("unfinished", why=error).text(given.lang))


if __name__ == "__main__":
    main()
