"""A whole match of Flying Apsaras in a terminal, against a bot or a second player.

python examples/terminal_game.py --blue casual --lang zh
python examples/terminal_game.py --blue human
python examples/terminal_game.py --resume match.aps
"""

from __future__ import annotations

import argparse
import io
import os
import sys
from pathlib import Path

import notation
from apsaras_core import STANDARD, Color, Move, Position, Refusal, search
from apsaras_core.messages import Catalogue
from notation import MatchRecord, printable

# This program's own prompts. All that is said about the game comes from the library.
PROMPTS = Catalogue(Path(__file__).with_name("locales"))
COMMANDS = {"着法": "moves", "悔棋": "undo", "认输": "resign", "保存": "save", "退出": "quit"}


def prompt(key: str, lang: notation.Language, **facts: object) -> str:
    return PROMPTS.phrase(key, **facts).text(lang)


def tell(move: Move, before: Position, lang: notation.Language) -> None:
    print(
        notation.format_move(move.public(), before, words=lang),
        notation.describe(move.public(), before, lang),
    )


def obey(
    match: MatchRecord, typed: str, bots: dict[Color, search.Bot], lang: notation.Language
) -> MatchRecord:
    view = match.state.view(match.state.mover)
    command, _, name = typed.strip().partition(" ")
    command = COMMANDS.get(command, command)
    if command == "quit":
        raise EOFError
    if command == "resign":
        return match.resign(view.mover)
    if command == "undo":
        match = match.undo()
        while match.state.mover in bots or match.score:
            match = match.undo()
        print(prompt("undone", lang))
    elif command == "moves":
        print(*(notation.format_move(move, view, words=lang) for move in view.legal_moves()))
    elif command == "save":
        path = Path(name.strip() or "match.aps")
        if not path.exists() or input(prompt("replace", lang, file=path)).strip().lower() == "yes":
            draft = path.with_name(path.name + ".part")
            draft.write_bytes(notation.dumps(match.records).encode())
            draft.replace(path)
            print(prompt("saved", lang))
    else:
        return match.play(notation.parse_move(typed, view))
    return match


def ask(match: MatchRecord, bots: dict[Color, search.Bot], lang: notation.Language) -> MatchRecord:
    mover, record, answer = match.state.mover, match.records[-1], match
    if not bots:  # two people share the screen, and neither may see the other's view
        print("\x1b[2J\x1b[3J\x1b[H" * (sys.stdout.isatty() and bool(record.moves)), end="")
        input(prompt("hand-over", lang, color=mover))
        if record.moves:
            tell(record.moves[-1], record.states[-2], lang)
    print(f"\n{notation.diagram(match.state.view(mover), lang=lang)}")
    while answer is match:
        try:
            answer = obey(match, input(f"{notation.word(mover, lang)}> "), bots, lang)
        except notation.NotationError as error:
            print(error.text(lang), error.advice(lang) or prompt("help", lang), sep="\n")
        except (ValueError, OSError) as error:
            print(error.text(lang) if isinstance(error, Refusal) else prompt("not-saved", lang, why=error))
    return answer


def play(match: MatchRecord, bots: dict[Color, search.Bot], lang: notation.Language) -> None:
    print(prompt("help", lang))
    while not match.standing.winner:
        match = match.next_round() if match.score else match
        if bot := bots.get(match.state.mover):
            move = bot.choose(match.state.view(match.state.mover))
            tell(move, match.state, lang)
            match = match.play(move)
        else:
            match = ask(match, bots, lang)
        if match.score:
            print(
                f"\n{notation.diagram(match.state, lang=lang)}"
                if match.state.is_over
                else notation.word(match.records[-1], lang)
            )
            print(printable(notation.word(match, lang)))
    print(match.scoreboard.verdict(lang))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--red", choices=["human", *search.BOTS], help="default: human")
    parser.add_argument("--blue", choices=["human", *search.BOTS], help="default: strong")
    parser.add_argument("--resume", type=Path, metavar="FILE", help="go on with a saved match")
    parser.add_argument("--rules", type=Path, metavar="FILE", help="play under a rules file")
    parser.add_argument("--seed", type=int, help="fix the deals and the bots")
    parser.add_argument("--lang", choices=notation.LANGUAGES, default=os.environ.get("APSARAS_LANG", "en"))
    given = parser.parse_args()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        rules = notation.loads(given.rules.read_bytes())[0].rules if given.rules else STANDARD
        match = MatchRecord.new(
            seed=given.seed, rules=rules, tags={"Red": given.red or "human", "Blue": given.blue or "strong"}
        )
        if given.resume:
            match = MatchRecord(notation.loads(given.resume.read_bytes()), seed=given.seed)
        names = {color: getattr(given, color) or match.records[-1].tags.get(color.title()) for color in Color}
        play(
            match,
            {color: search.bot(name, given.seed) for color, name in names.items() if name in search.BOTS},
            given.lang,
        )
    except (ValueError, OSError) as error:
        sys.exit(
            error.text(given.lang) if isinstance(error, (Refusal, notation.NotationError)) else str(error)
        )
    except (EOFError, KeyboardInterrupt):
        print("\n" + prompt("goodbye", given.lang))


if __name__ == "__main__":
    main()
