import copy
import os
import pickle
import subprocess
import sys

import attrs
import pytest

import notation
from apsaras_core import (
    STANDARD,
    Apsara,
    Card,
    Color,
    Dance,
    Ending,
    IllegalMove,
    InvalidPosition,
    InvalidRules,
    Match,
    Pass,
    Placement,
    Reason,
    Rules,
    Score,
    State,
    Step,
    new_round,
)
from tests.support.cases import cases, random_round

PIPA = STANDARD.card("pipa")
ROW = "R1=pipa:1 R2=(ruan):5 B1=dizi:1 R3=yaogu:1 R4=sheng:1 B2=konghou:1 B3=paiban:1 B4=tongbo:1; red; - / -"
EARLY = "R1=(pipa):1 B1=dizi:1 R2=(ruan):1 B2=sheng:1; red; - / -; konghou yaogu / paiban tongbo"


def test_the_authors_scoring_example():
    assert Score.from_dice([6, 5, 4, 4], [6, 6, 3, 2]) == Score(2, 1)
    # On the table, blue's second 6 is a lotus 6: dizi shows 2 with its count of 2 on top.
    outcome = notation.parse_position(
        "R1=pipa:6 R2=ruan:5 R3=yaogu:4 R4=sheng:4 / B1=dizi:2 B2=konghou:3 B3=paiban':3 B4=tongbo':2; blue; - / -"
    ).outcome
    assert (outcome.red_dice, outcome.blue_dice) == ((6, 5, 4, 4), (6, 6, 3, 2))
    assert (outcome.red, outcome.blue, outcome.winner, outcome.reason) == (2, 1, Color.RED, Ending.SIX)
    assert outcome.columns == (None, Color.BLUE, Color.RED, Color.RED)


def test_a_round_in_which_nobody_can_dance_is_over():
    state = notation.parse_position(cases("moves")[-1]["position"])
    assert state.outcome.reason is Ending.NO_DANCE
    with pytest.raises(IllegalMove, match="nobody can dance"):
        state.play(Pass())


def test_the_standard_wheel_is_the_two_cycles_of_the_five_elements():
    assert {step.value: {to.value for to in STANDARD.wheel[step]} for step in Step} == {
        "spin": {"diagonal", "leap"},
        "diagonal": {"leap", "straight"},
        "leap": {"straight", "rest"},
        "straight": {"rest", "spin"},
        "rest": {"spin", "diagonal"},
    }


REFUSALS = [
    (ROW, Dance("B1", "rest"), "not-your-apsara", "it is red's turn, and B1 is not red"),
    (ROW.replace("- / -", "spin / -"), Dance("R1", "rest"), "not-on-wheel", "diagonal or leap, not rest"),
    (ROW, Dance("R1", "straight", "e"), "blocked", "R1 cannot push R2: B1 lies behind it"),
    (ROW, Dance("R1", "leap", "e"), "blocked", "R1 cannot land: B1 lies on that cell"),
    (ROW, Dance("R1", "leap", "n"), "nothing-to-leap", "that cell is empty"),
    (ROW, Dance("R2", "leap", "e"), "nothing-to-leap", "B1 is not one"),
    (ROW, Dance("R3", "diagonal", "ne"), "splits-group", "R3 would cut R1, R2 and B1 off from the group"),
    (ROW, Dance("R1", "straight", "w"), "splits-group", "R1 would cut itself off from the group"),
    (ROW, Dance("R3", "spin"), "music-missing", "R3 must play music after the dance, on R4 or B1"),
    (ROW, Dance("R3", "spin", None, "B4", "swap"), "out-of-range", "reaches only R4 and B1"),
    (ROW, Dance("R3", "spin", None, "R3", "swap"), "out-of-range", "R3 cannot play on itself"),
    (ROW, Dance("R3", "spin", None, "B1", "raise"), "wrong-effect", "R3's effect is swap (~), not raise (+)"),
    (ROW, Dance("R2", "spin", None, "R1", "raise"), "music-after-six", "no music follows"),
    (ROW, Pass(), "cannot-pass", "red has a legal dance"),
    (ROW, Placement(PIPA, (0, 1)), "set-up-over", "red must dance"),
    (ROW.replace(":5", ":6"), Dance("R1", "rest"), "round-over", "R2 shows a 6"),
    (EARLY, Dance("R1", "rest"), "set-up-not-over", "red must place a card"),
    (EARLY, Placement(PIPA, (0, 1)), "not-in-hand", "pipa is already on the table, as R1"),
    (EARLY, Placement(STANDARD.card("paiban"), (0, 1)), "not-in-hand", "but konghou and yaogu"),
    (EARLY, Placement(None, (0, 1), face_down=True), "card-not-named", "must be named"),
    (EARLY, Placement(STANDARD.card("yaogu"), (0, 1), face_down=True), "too-many-face-down", "two cards"),
    (EARLY, Placement(STANDARD.card("yaogu"), (1, 0)), "cell-taken", "B1 already lies"),
    (EARLY, Placement(STANDARD.card("yaogu"), (15, 0)), "no-neighbour", "next to another card"),
    (EARLY, Placement(STANDARD.card("yaogu"), (14, 14)), "no-neighbour", "next to another card"),
]


@pytest.mark.parametrize(("position", "move", "code", "words"), REFUSALS)
def test_each_illegal_move_has_its_code_and_sentence(position, move, code, words):
    with pytest.raises(IllegalMove) as caught:
        notation.parse_position(position).play(move)
    for error in (caught.value, pickle.loads(pickle.dumps(caught.value)), copy.deepcopy(caught.value)):
        assert error.code is Reason(code)
        assert words in str(error)


def test_a_silent_card_plays_no_music():
    state = notation.parse_position(ROW, Rules(hidden="silent"))
    with pytest.raises(IllegalMove) as caught:
        state.play(Dance("R2", "rest", None, "B4", "raise"))
    assert caught.value.code is Reason.SILENT


@pytest.mark.parametrize("way", ["e", "w", "n", "s", "se", "nw", "ne", "sw"])
def test_a_chain_of_seven_can_be_pushed_off_any_edge(way):
    dx, dy = Dance("R1", "leap", way).direction.offset
    row = notation.parse_position(ROW).apsaras
    line = [attrs.evolve(each, cell=(n * dx, n * dy)) for n, each in enumerate(row)]
    state = State(line, Color.RED, rules=Rules(push="chain", music="may"))
    move = Dance("R1", "straight" if len(way) == 1 else "diagonal", way)
    assert move in state.legal_moves()
    assert state.play(move).cells == state.cells
    assert len(state.preview(move).slides) == 8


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
def test_what_is_never_a_dance_cannot_be_built(arguments):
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


def test_no_constructor_makes_a_broken_state():
    with pytest.raises(InvalidPosition) as caught:
        State([Apsara("R1", PIPA, (0, 0), die=7), Apsara("R3", PIPA, (5, 5))], Color.RED)
    for words in (
        "R2 is skipped",
        "not one group",
        "pipa occurs twice",
        "shows 7",
        "wrong size",
        "cannot be the mover",
    ):
        assert any(words in defect for defect in caught.value.defects)
    state = new_round(seed=1)
    with pytest.raises(TypeError):
        attrs.evolve(state, mover=Color.BLUE)
    with pytest.raises(AttributeError):
        state.mover = Color.BLUE


def test_a_name_is_no_card_and_text_is_no_move():
    for build in (lambda: Placement("pipa", (0, 0)), lambda: Apsara("R1", "pipa", (0, 0))):
        with pytest.raises(TypeError, match="a card is a Card"):
            build()
    with pytest.raises(TypeError, match="a move is a Placement"):
        new_round().play("R1=pipa")


def test_a_seed_gives_one_deal_for_good():
    state = new_round(seed=7)
    assert [[card.name for card in state.hand(color)] for color in Color] == [
        ["konghou", "ruan", "paixiao", "tongbo"],
        ["pipa", "dizi", "yaogu", "paiban"],
    ]
    assert len({new_round() for _ in range(20)}) > 10
    assert new_round(seed=-7) != state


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


@pytest.mark.parametrize(
    ("rounds", "winner"),
    [
        ("1-0 1-0", None),
        ("1-0 1-0 1-0", Color.RED),
        ("0-4 2-2", Color.BLUE),
        ("1-3 1-0 1-2 1-0 1-0", Color.RED),
        ("1-0 1-0 0-4 2-1 ", Color.RED),
        ("1-0 1-0 0-4 1-1 2-1", Color.BLUE),  # both get there: more points
        ("1-0 1-0 2-2 0-2 2-2", Color.RED),  # equal points: more rounds
        ("2-2 2-2 2-2", None),  # all equal: play on
        ("2-2 2-2 2-2 0-1", Color.BLUE),
    ],
)
def test_who_wins_a_match(rounds, winner):
    match = Match()
    for text in rounds.split():
        match = match.after(Score(*map(int, text.split("-"))))
    assert match.winner is winner
    assert match.next_starter() is (Color.BLUE if len(rounds.split()) % 2 else Color.RED)
    if winner:
        with pytest.raises(ValueError, match="already won"):
            match.after(Score(0, 0))
