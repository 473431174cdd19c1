import pytest
from hypothesis import given

import notation
from apsaras_core import IllegalMove, Placement, new_round
from notation import NotationError
from tests.support import strategies

LATE = (
    "R1=pipa:1 R2=(ruan'+):5 . / R3=yaogu:1 R4=sheng:1 B1=dizi:1 / B2=konghou:1 B3=paiban:1 B4=tongbo:1; "
    "red; spin / -"
)
EARLY = "R1=(sheng'):1 B1=(paixiao):1 . / . . R2=dizi':1; blue; - / -; pipa konghou / ruan paiban tongbo"


def full_width(text):
    return "".join(chr(ord(c) + 0xFEE0) if "!" <= c <= "~" else "\u3000" if c == " " else c for c in text)


@given(strategies.states, strategies.sides)
def test_positions_round_trip_on_one_line_and_on_several(state, side):
    view = state.view(side)
    for multiline in (False, True):
        assert (
            notation.parse_position(notation.format_position(state, multiline=multiline), state.rules)
            == state
        )
        assert notation.parse_view(notation.format_position(view, multiline=multiline), state.rules) == view


@pytest.mark.parametrize(
    "typed",
    [
        LATE.upper(),
        full_width(LATE),
        LATE.replace(" . /", " /\r\n\r\n").replace("1 /", "1\n"),
        "\ufeff. . . .\n. "
        + LATE.replace("/ R3", "/ . R3").replace("/ B2", "/ . B2").replace("; red", " . . / ... ;\nred"),
        LATE.replace("=", " = ").replace(":", "\t:\xa0").replace("'+", "’ +").replace("/ -", "/ —"),
        LATE.replace("pipa", "琵琶").replace("(ruan", "（阮") + "; - / -",
    ],
)
def test_positions_as_people_type_them(typed):
    assert notation.format_position(notation.parse_position(typed)) == LATE


@pytest.mark.parametrize(
    ("text", "defects"),
    [
        (LATE.replace("/ B2", "/ . / B2"), ["not one group"]),
        (LATE.replace("dizi", "pipa").replace("B4", "B3"), ["pipa occurs twice", "B3 occurs twice"]),
        (LATE.replace("B4", "B5"), ["there is no B5"]),
        (
            LATE.replace("dizi:1", "dizi:0").replace("pipa:1", "pipa:6").replace(":5", ":6"),
            ["shows 0", "R1 and R2 show 6"],
        ),
        (
            LATE.replace("pipa", "(pipa)").replace("sheng", "(sheng~)"),
            ["3 cards face down", "sheng plays lower"],
        ),
        (LATE.replace("dizi", "(?+)").replace("paiban", "(?=)"), ["no world fits: B1", "no world fits: B3"]),
        (LATE + "; paixiao / -", ["red's hand has the wrong size"]),
        (EARLY.replace("R2", "R3"), ["R2 is skipped"]),
        (
            EARLY.replace("):1 .", "-):2 .").replace("blue; -", "red; rest"),
            ["shows 2", "heard", "marker", "mover"],
        ),
        (EARLY.replace("pipa ", ""), ["it should hold 2, not 1"]),
    ],
)
def test_every_defect_is_named(text, defects):
    with pytest.raises(NotationError) as caught:
        notation.parse_view(text)
    assert caught.value.code == "invalid-position"
    assert [defect for defect in defects if defect not in caught.value.message] == []


@pytest.mark.parametrize(
    ("text", "code", "line", "column"),
    [
        ("", "syntax", 1, 1),
        ("R1=pipa; red; - / -", "syntax", 1, 1),
        ("R1=pipa:1\n  B1=琴:1; red; - / -", "unknown-card", 2, 6),
        ("R1=pipa:1; green; - / -", "syntax", 1, 12),
        ("R1=pipa:1; red; spin", "syntax", 1, 21),
        ("R1=pipa:1234567; red; - / -", "number-too-long", 1, 9),
        (LATE.replace("dizi", "(?)"), "invalid-position", 1, 55),
    ],
)
def test_errors_point_at_the_place(text, code, line, column):
    with pytest.raises(NotationError) as caught:
        notation.parse_position(text)
    assert (caught.value.code, caught.value.line, caught.value.column) == (code, line, column)


def test_a_placement_is_read_with_any_anchor_and_written_with_the_first():
    state = notation.parse_position(EARLY)
    moves = {notation.parse_move(text, state) for text in ("B2=ruan@R2w", " b2 = 阮 @ b1 s ", "B2=ruan@R1se")}
    assert [notation.format_move(move, state) for move in moves] == ["B2=ruan@R1se"]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("B3=ruan@R1s", "wrong-name"),
        ("R3=pipa@R1s", "not-your-apsara"),
        ("B2=ruan", "bad-anchor"),
        ("B2=ruan@R4s", "bad-anchor"),
        ("B2=lute@R1s", "unknown-card"),
        ("B2=ruan@R1e", "cell-taken"),
        ("B2=ruan@R1s B3=paiban@R1n", "syntax"),
        ("B9:n", "no-such-move"),
    ],
)
def test_bad_moves(text, code):
    with pytest.raises(NotationError) as caught:
        notation.parse_move(text, notation.parse_position(EARLY))
    assert caught.value.code == code


def test_a_placement_that_does_not_fit_has_no_text():
    state = new_round(seed=1)
    with pytest.raises(IllegalMove):
        notation.format_move(Placement(state.hand(state.mover)[0], (3, 3)), state)
