"""A whole match of Flying Apsaras in a terminal, against a bot or a second player.

python examples/terminal_game.py --blue strong
python examples/terminal_game.py --blue human
python examples/terminal_game.py --resume match.aps
"""

from __future__ import annotations

import argparse
import io
import sys
from pathlib import Path

import notation
from apsaras_core import STANDARD, Color, Match, Move, Rules, State, new_round, search

HUMAN = "human"
HELP = "Type a move (like R1=pipa, B1=(dizi')@R1e, R1:ne+B2), or: moves, undo, save FILE, quit."


class Game:
    """A match so far. Its records are its whole state, so undoing is dropping moves and saving is `dumps`."""

    def __init__(
        self, players: dict[Color, str], rounds: list[notation.Record], rules: Rules, seed: int | None
    ):
        self.players, self.rounds, self.rules, self.seed = players, rounds, rules, seed
        self.bots = {color: search.bot(name, seed) for color, name in players.items() if name != HUMAN}
        self.looking: Color | None = None

    def standing(self) -> Match:
        match = Match()
        for record in self.rounds:
            match = match.after(record.score) if record.score else match
        return match

    def deal(self) -> None:
        number = len(self.rounds) + 1
        seed = None if self.seed is None else f"{self.seed}/{number}"
        start = new_round(seed=seed, starter=self.standing().next_starter(), rules=self.rules)
        names = {color.value.title(): name for color, name in self.players.items()}
        self.rounds.append(
            notation.Record(start, tags={"Match": "Terminal game", "Round": str(number), **names})
        )
        print(f"\n=== Round {number} ===")

    def set_moves(self, moves: tuple[Move, ...]) -> None:
        self.rounds[-1] = notation.Record(self.rounds[-1].start, moves, self.rounds[-1].tags)

    def undo(self) -> None:
        """Back to before the last move of this round that a person made."""
        record = self.rounds[-1]
        own = [ply for ply, state in enumerate(record.states[:-1]) if state.mover not in self.bots]
        if own:
            self.set_moves(record.moves[: own[-1]])
        print("Taken back." if own else "There is nothing to take back in this round.")

    def save(self, path: Path) -> None:
        if path.exists() and input(f"Replace {path}? (yes/no) ").strip().lower() != "yes":
            return
        draft = path.with_name(path.name + ".part")
        draft.write_bytes(notation.dumps(self.rounds).encode())
        draft.replace(path)
        print(f"Saved. The file names every card, so don't peek. Go on with: --resume {path}")

    def hand_over(self, mover: Color) -> None:
        """Two people share one screen, so neither sees the other's view."""
        if not self.bots and self.looking is not mover:
            print("\x1b[2J\x1b[3J\x1b[H" if sys.stdout.isatty() and self.looking else "", end="")
            input(f"Give the screen to {mover}, then press Enter. ")
            record = self.rounds[-1]
            if record.moves:
                print("Last move:", notation.format_move(record.moves[-1].public(), record.states[-2]))
        self.looking = mover

    def ask(self) -> Move | None:
        """The mover's move, or None after an undo."""
        state = self.rounds[-1].final
        self.hand_over(state.mover)
        view = state.view(state.mover)
        print(f"\n{notation.diagram(view)}")
        while True:
            typed = input(f"{view.mover}> ").strip()
            command, _, name = typed.partition(" ")
            try:
                if command == "quit":
                    raise EOFError
                if command == "undo":
                    self.undo()
                    return None
                if command == "moves":
                    print(*(notation.format_move(move, view) for move in view.legal_moves()))
                elif command == "save":
                    self.save(Path(name.strip() or "match.aps"))
                else:
                    return notation.parse_move(typed, view)
            except notation.NotationError as error:
                print(error.message)
                print(f"Did you mean: {' or '.join(error.suggestions)}" if error.suggestions else HELP)
            except (OSError, ValueError) as error:
                print(f"Not saved: {error}")

    def play(self) -> None:
        while not self.standing().winner:
            if not self.rounds or self.rounds[-1].score:
                self.deal()
            state = self.rounds[-1].final
            bot = self.bots.get(state.mover)
            move = bot.choose(state.view(state.mover)) if bot else self.ask()
            if move is None:
                continue
            print(f"{state.mover} plays {notation.format_move(move.public(), state)}")
            self.set_moves((*self.rounds[-1].moves, move))
            if self.rounds[-1].score:
                match, self.looking = self.standing(), None
                print(f"\n{notation.diagram(self.rounds[-1].final)}")
                for color in Color:
                    print(f"{color}: points {match.points(color)}, rounds won {match.rounds_won(color)}")
        print(f"{self.standing().winner} wins the match.")


def read(path: Path) -> list[notation.Record]:
    try:
        return notation.loads(path.read_bytes())
    except notation.NotationError as error:
        sys.exit(f"{path}:{error.report()}")
    except OSError as error:
        sys.exit(f"{path}: {error.strerror}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    choices = [HUMAN, *search.BOTS]
    parser.add_argument("--red", choices=choices, help="default: human")
    parser.add_argument("--blue", choices=choices, help="default: strong")
    parser.add_argument("--resume", type=Path, metavar="FILE", help="go on with a saved match")
    parser.add_argument("--rules", type=Path, metavar="FILE", help="play under a rules file")
    parser.add_argument("--seed", type=int, help="fix the deals and the bots")
    given = parser.parse_args()

    rounds = read(given.resume) if given.resume else []
    if rounds and not (isinstance(rounds[-1].final, State) or rounds[-1].score):
        sys.exit(f"{given.resume}: the last round has unknown cards, so it cannot be played on")
    if len({record.tags.get("Match") for record in rounds}) > 1 or (rounds and "Match" not in rounds[0].tags):
        sys.exit(f"{given.resume}: this is not one saved match")
    rules = rounds[-1].rules if rounds else read(given.rules)[0].rules if given.rules else STANDARD
    saved = {name: value for name, value in rounds[-1].tags.items() if value in choices} if rounds else {}
    players = {
        Color.RED: given.red or saved.get("Red", HUMAN),
        Color.BLUE: given.blue or saved.get("Blue", "strong"),
    }

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    print(HELP)
    try:
        Game(players, rounds, rules, given.seed).play()
    except (EOFError, KeyboardInterrupt):
        print("\nGoodbye.")


if __name__ == "__main__":
    main()
