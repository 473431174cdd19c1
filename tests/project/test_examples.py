"""The bundled records, and the examples in Python played to their end."""

import random
import re
import subprocess
import sys

import pytest
from hypothesis import given

import notation
from apsaras_core import STANDARD
from tests.support import strategies
from tests.support.cases import ROOT

EXAMPLES = ROOT / "examples"
FILES = notation.find_files(EXAMPLES)


def read(name):
    return notation.loads((EXAMPLES / name).read_bytes())


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_every_example_reads_cleanly(file):
    assert {each.errors + each.warnings for each in notation.scan(file)} == {()}


def test_the_games_are_finished_and_the_match_is_decided():
    assert [bool(each.score) for each in read("games/rounds.aps")] == [True] * 12
    assert list(notation.scan(EXAMPLES / "games" / "match.aps"))[-1].standing.winner


def test_the_rules_file_spells_out_the_standard_rules():
    assert [each.rules for each in read("rules/printed-game.aps")] == [STANDARD]


def started(script, *arguments, **options):
    command = [sys.executable, "-u", "-X", "utf8", EXAMPLES / script, *map(str, arguments)]
    return subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8", **options
    )


class Terminal:
    """Types at the terminal game's prompts."""

    def __init__(self, *arguments, folder):
        self.process = started("terminal_game.py", *arguments, cwd=folder)
        self.screen = self._until_prompt()

    def _until_prompt(self):
        text = ""
        while not text.endswith(("> ", "Enter. ", "no) ")) and (char := self.process.stdout.read(1)):
            text += char
        return text

    def type(self, line):
        print(line, file=self.process.stdin, flush=True)
        self.screen = self._until_prompt()
        return self.screen

    def play_last_listed_move(self):
        return self.type(self.type("moves").split("\n")[0].split()[-1])

    def finish(self):
        while "wins the match" not in self.screen:
            self.type("") if self.screen.endswith("Enter. ") else self.play_last_listed_move()
        self.process.communicate()
        return self.process.returncode


@pytest.mark.slow
def test_a_match_against_a_bot_with_undo_save_and_resume(tmp_path):
    game = Terminal("--blue", "greedy", "--seed", 1, folder=tmp_path)
    assert "blue holds ? ? ? ?" in game.screen
    assert "no card named lute" in game.type("R1=lute")
    before = game.play_last_listed_move()
    game.play_last_listed_move()
    assert game.type("undo").partition("\n\n")[2] == before.partition("\n\n")[2]
    assert "Saved" in game.type("save my game.aps")
    assert "Goodbye" in game.type("quit")
    game.process.communicate()
    assert len(notation.loads((tmp_path / "my game.aps").read_bytes())[0].moves) == 2

    game = Terminal("--resume", "my game.aps", "--seed", 1, folder=tmp_path)
    assert game.screen.partition("\n\n")[2] == before.partition("\n\n")[2]
    assert game.finish() == 0


def test_a_match_of_two_people_keeps_their_cards_apart(tmp_path):
    game = Terminal("--blue", "human", "--seed", 2, folder=tmp_path)
    reds = re.search("red holds (.*)", game.type(""))[1].split()
    shown_to_blue = game.play_last_listed_move() + game.type("")
    assert "R1=(?) Red places an unknown card face down as R1." in shown_to_blue
    assert not [card for card in reds if card in shown_to_blue]
    assert game.finish() == 0


def test_a_resumed_match_keeps_its_notes_and_speaks_chinese(tmp_path):
    (record,) = notation.MatchRecord.new(seed=1, tags={"Red": "小红", "Blue": "random"}).records
    moves = record.final.legal_moves()
    noted = record.play(moves[0]).annotated(0, comment="好棋", variation=moves[1:2])
    (tmp_path / "m.aps").write_text(notation.dumps(noted), encoding="utf-8")
    game = Terminal("--resume", "m.aps", "--lang", "zh", folder=tmp_path)
    assert "轮到红方摆牌" in game.screen
    assert "没有叫“lute”的牌" in game.type("红2=lute@红1东")
    assert "红方认输：0-1，蓝方获胜" in game.type("认输")
    game.type("save new.aps")
    game.process.communicate()
    first, second = notation.loads((tmp_path / "new.aps").read_bytes())
    assert (first.line.plies[0], first.result, second.tags["Round"]) == (noted.line.plies[0], "0-1", "2")


@pytest.mark.filterwarnings("ignore::UserWarning", "ignore::DeprecationWarning")
def test_the_environment_passes_pettingzoos_own_tests():
    from pettingzoo.test import api_test, seed_test

    from examples.pettingzoo_env import env

    api_test(env(), num_cycles=200)
    api_test(env(max_plies=10), num_cycles=30)
    seed_test(env)


@given(strategies.states, strategies.colors)
def test_the_environment_numbers_each_move_and_observes_no_secret(state, color):
    from examples.pettingzoo_env import env

    def observed(world):
        game = env(state.rules)
        game._state = world
        return {name: part.tolist() for name, part in game.observe(color.value).items()}

    seen = observed(state)
    assert sum(seen["action_mask"]) == len(state.legal_moves()) * (state.mover is color)
    assert observed(state.view(color).sample(random.Random(1))) == seen
