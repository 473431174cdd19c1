import os
import pickle
import subprocess
import sys

import pytest

import notation
from apsaras_core import (
    STANDARD,
    Apsara,
    Card,
    Dance,
    IllegalMove,
    InvalidRules,
    Match,
    Placement,
    Reason,
    Rules,
    Score,
    Step,
    new_round,
)
from tests.support.cases import random_round


def test_the_standard_wheel_is_the_two_cycles_of_the_five_elements():
    assert {step.value: {to.value for to in STANDARD.wheel[step]} for step in Step} == {
        "spin": {"diagonal", "leap"},
        "diagonal": {"leap", "straight"},
        "leap": {"straight", "rest"},
        "straight": {"rest", "spin"},
        "rest": {"spin", "diagonal"},
    }


@pytest.mark.parametrize(
    "arguments",
    [
        ("R5", "rest"),
        ("R1", "spin", "n"),
        ("R1", "straight", "ne"),
        ("R1", "leap"),
        ("R1", "rest", None, "B1"),
    ],
)
def test_an_impossible_dance_cannot_be_built(arguments):
    with pytest.raises(IllegalMove) as caught:
        Dance(*arguments)
    assert caught.value.code is Reason.NO_SUCH_MOVE


@pytest.mark.parametrize(
    "build",
    [
        lambda: Rules(deck=STANDARD.deck[:8]),
        lambda: Rules(deck=[*STANDARD.deck[:8], Card("PIPA", "raise", 1, 1)]),
        lambda: Rules(wheel={"spin": []}),
        lambda: Rules(wheel={"twirl": ["spin"]}),
        lambda: Rules(ranges={"spin": [(8, 0)]}),
        lambda: Rules(ranges={"spin": [(0, 0)]}),
        lambda: Rules(push="two"),
        lambda: Card("pipa", "raise", 0, 7),
        lambda: Card("pipa 2", "raise", 1, 1),
        lambda: Card("pipa", "louder", 1, 1),
    ],
)
def test_rules_check_themselves(build):
    with pytest.raises(InvalidRules):
        build()


def test_a_string_is_refused_as_a_card_or_a_move():
    for build in (lambda: Placement("pipa", (0, 0)), lambda: Apsara("R1", "pipa", (0, 0))):
        with pytest.raises(TypeError, match="a card is a Card"):
            build()
    with pytest.raises(TypeError, match="a move is a Placement"):
        new_round().play("R1=pipa")


def test_pickles_work_in_a_process_with_other_hashes():
    states, moves = random_round(3, Rules(push="chain"))
    values = [states[20], states[20].view(None), moves[0], moves[20], states[-1].outcome, states[0].rules]
    values += [Match().after(Score(2, 1)), notation.Record(states[0], moves)]
    assert len(set(values)) == len(values)
    script = "import pickle, sys; v = pickle.load(sys.stdin.buffer); {*v}; pickle.dump(v, sys.stdout.buffer)"
    environment = {**os.environ, "PYTHONHASHSEED": "1"}
    done = subprocess.run(
        [sys.executable, "-c", script], input=pickle.dumps(values), capture_output=True, env=environment
    )
    assert set(pickle.loads(done.stdout)) == set(values)
