"""The examples in JavaScript, run as the docs say."""

import os
import shlex
import subprocess
import sysconfig

import pytest

import notation
from apsaras_core import Color
from tests.support.cases import ROOT
from tests.support.command import COMMAND

EXAMPLES = ROOT / "examples"
pytestmark = pytest.mark.slow


@pytest.fixture
def play(node, tmp_path):
    """Runs the terminal game on the lines that a player types. Gives what it showed, and the saved match."""

    def play(lines, *options):
        path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
        screen = subprocess.check_output(
            [node, EXAMPLES / "terminal_game.mjs", "--file", "m.aps", "--seed", "1", *options],
            input="".join(f"{line}\n" for line in lines),
            encoding="utf-8",
            cwd=tmp_path,
            env={**os.environ, "PATH": path},
        )
        return screen, notation.MatchRecord(notation.loads((tmp_path / "m.aps").read_bytes()))

    return play


def test_a_match_is_begun_and_then_resumed_in_chinese_and_played_to_its_end(play):
    screen, match = play(["99", "lute", "1", "0", "２", "1", "1"], "--bot", "careful")
    (record,) = match.records
    assert record.moves[0].card == record.start.hand(Color.RED)[1]
    assert "Blue places an unknown card face down as B1" in screen
    assert not [card for card in record.start.hand(Color.BLUE) if card.name in screen]

    screen, match = play(["1"] * 3000, "--bot", "greedy", "--lang", "zh")
    assert match.records[0].moves[:2] == record.moves
    assert match.standing.winner
    assert screen.endswith(notation.word(match, "zh") + "\n")


def test_the_bot_plays_whole_rounds_from_both_seats(node):
    player = "cmd:" + shlex.join([node, str(EXAMPLES / "bot.mjs")])
    text = subprocess.check_output(
        [*COMMAND, "selfplay", "--red", player, "--blue", "random", "--games", "4", "--swap"]
    )
    assert [each.final.is_over for each in notation.loads(text)] == [True] * 4


def test_the_manual_shows_that_bot():
    assert (EXAMPLES / "bot.mjs").read_text(encoding="utf-8") in (ROOT / "docs" / "bots.md").read_text(
        encoding="utf-8"
    )
