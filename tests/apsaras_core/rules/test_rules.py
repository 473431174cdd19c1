import copy
import pickle

import attrs
import pytest

import notation
from apsaras_core import (
    STANDARD,
    Apsara,
    Color,
    Dance,
    Ending,
    IllegalMove,
    InvalidPosition,
    Pass,
    Placement,
    Reason,
    Rules,
    Score,
    State,
    new_round,
)
from tests.support.cases import cases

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


@pytest.mark.parametrize(
    ("board", "move", "words"),
    [
        ("R1 R2 / B1 . R3 R4 B2 B3 B4", "R1:se", "R1 cannot pass between B1 and R2"),
        ("R1 . R4 B2 B3 B4 / . R2 R3 / . B1 .", "R1:se", "R1 cannot push R2 between B1 and R3"),
        ("R1 / . R2 / . . R3 R4 B2 B3 B4 / . . B1 .", "R1^se", "R1 cannot push R3 between B1 and R4"),
        ("R1 R2 / . . R3 R4 B2 B3 B4 / . B1", "R1:se", ""),  # one card beside the way is no obstacle
        ("R1 R3 R4 B2 B3 B4 / B1 R2", "R1^se", ""),  # a leap goes over everything
    ],
)
def test_a_clear_diagonal_stops_a_card_between_two_others(board, move, words):
    cards = iter(STANDARD.deck)
    text = " ".join(f"{each}={next(cards)}:1" if each[0] in "RB" else each for each in board.split())
    between, clear = (
        notation.parse_position(f"{text}; red; - / -", Rules(leap="push", music="may", diagonal=option))
        for option in ("between", "clear")
    )
    dance = notation.parse_move(move, between)
    assert (dance in clear.legal_moves()) == (not words)
    if words:
        with pytest.raises(IllegalMove, match=words) as caught:
            clear.play(dance)
        assert caught.value.code is Reason.BLOCKED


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
    with pytest.raises(InvalidPosition):
        attrs.evolve(state, hands={Color.RED: state.hand(Color.RED)})
    with pytest.raises(AttributeError):
        state.mover = Color.BLUE
