"""Picking a move in stages."""

import pickle
from typing import get_args

import pytest
from hypothesis import given

import notation
from apsaras_core import Cell, Color, Dance, Goal, IllegalMove, Pass, Placement, new_round
from notation import Picker
from tests.support import strategies
from tests.support.cases import CLEAN

PUSH = notation.parse_position(
    "R1=pipa:1 B1=(dizi):2 B2=yaogu:1 / R2=ruan:3 R3=sheng:1 R4=tongbo:1 / B3=paiban:1 B4=konghou:1; red; leap / spin"
)
STAGES = {
    Placement: [("card", "lying", "cell"), ("card", "cell")],
    Dance: [("dancer", "step", "target"), ("dancer", "step")],
    Pass: [("pass",)],
}


def every_picker(picker):
    yield picker
    for option in picker.options:
        yield from every_picker(picker.choose(option))


def after(picker, *labels):
    for label in labels:
        (option,) = [each for each in picker.options if each.label() == label]
        picker = picker.choose(option)
    return picker


@given(strategies.states, strategies.sides)
def test_every_legal_move_is_reached_by_exactly_one_path_and_no_path_is_a_dead_end(state, side):
    # A State, the mover's view, and the views in which the mover's cards are unknown.
    position = state if side is state.mover and len(state.cells) % 2 else state.view(side)
    pickers = list(every_picker(Picker(position)))
    reached = [each.move for each in pickers if not each.options]
    assert sorted(map(repr, reached)) == sorted(map(repr, position.legal_moves() or [None]))
    for picker in pickers:
        assert {option.stage for option in picker.options} == {picker.stage} - {None}
        if picker.options:
            assert picker.move is None
            assert picker.choose(picker.options[-1]).back() == picker
            for lang in notation.LANGUAGES:
                assert len({option.label(lang) for option in picker.options}) == len(picker.options)
        elif picker.move:
            assert pickers[0].path_to(picker.move) == picker.chosen
            assert tuple(option.stage for option in picker.chosen) in STAGES[type(picker.move)]


@given(strategies.arbitrary_states(), strategies.sides)
def test_the_cells_to_tap_are_where_the_cards_lie_after_the_step(state, side):
    view = state.view(side)
    for picker in every_picker(Picker(view)):
        if isinstance(move := picker.move, Dance):
            shift, (dancer, step, *music) = view.preview(move).shift, picker.chosen
            cells = {name: cell - shift for name, cell in view.play(move).cells.items()}
            assert (picker.cells, step.cell) == (cells, cells[move.dancer])
            assert (dancer.apsara, dancer.cell) == (move.dancer, view.cells[move.dancer])
            assert [(each.apsara, each.cell) for each in music if each.effect] == [
                (name, cells[name]) for name in cells if name == move.target
            ]


@given(strategies.arbitrary_states())
def test_every_tap_chooses_something_or_is_explained_without_a_secret(state):
    cells = [Cell(x, y) for x in range(-1, 4) for y in range(-1, 4)]
    seen = list(every_picker(Picker(state.view(state.mover))))
    for picker in [each for each in seen if each.stage][:6]:
        knowing_all = Picker(state, chosen=picker.chosen)
        for cell in cells:
            assert bool(picker.why_not(cell)) != bool(picker.options_at(cell))
            assert picker.why_not(cell) == knowing_all.why_not(cell)
            assert "not among those offered" not in picker.why_not(cell)


def test_a_pushed_target_is_tapped_where_she_ends_up():
    picker = after(Picker(PUSH), "R2", "straight north")
    assert [(each.label(), each.cell) for each in picker.options] == [
        ("raise R1", (0, -1)),
        ("raise B1", (1, 0)),
    ]
    assert picker.choose(*picker.options_at((0, -1))).move == notation.parse_move("R2:n+R1", PUSH)
    assert pickle.loads(pickle.dumps(picker)) == picker


@pytest.mark.parametrize(
    ("labels", "cell", "reason"),
    [
        ((), (5, 5), "First choose one of red's apsaras to dance."),
        ((), (1, 0), "It is red's turn, and B1 is not red."),
        (("R2",), (-1, 0), "After leap the wheel allows red straight or rest, not diagonal."),
        (("R2",), (4, 1), "R2 cannot get there: a step goes one cell, and a leap two in a line."),
        (
            ("R2", "straight north"),
            (2, 0),
            "R2 cannot play on B2: after this straight step its music reaches only R1 and B1.",
        ),
        (("R2", "straight north"), (0, 1), "Music is played on an apsara in range: choose a marked one."),
    ],
)
def test_a_wrong_tap_is_explained(labels, cell, reason):
    assert after(Picker(PUSH), *labels).why_not(cell) == reason


def test_only_the_given_moves_are_offered():
    move = notation.parse_move("R2:n+B1", PUSH)
    assert [each.move for each in every_picker(Picker(PUSH, [move, move]))] == [None, None, None, move]
    assert Picker(PUSH, [move]).why_not((0, 0)) == "That move is not among those offered."
    assert Picker(PUSH, []).stage is None
    with pytest.raises(IllegalMove):
        Picker(PUSH, [Pass()])
    with pytest.raises(ValueError, match="not one of the picker's moves"):
        Picker(PUSH).path_to(Pass())


def test_a_foreign_option_is_refused_and_back_stops_at_the_start():
    picker = Picker(PUSH)
    assert picker.back() == picker
    done = after(picker, "R2", "straight north", "raise B1")
    for each, option in (
        (picker, Picker(new_round()).options[0]),
        (picker, done.chosen[1]),
        (done, done.chosen[2]),
    ):
        with pytest.raises(ValueError, match="not one of the picker's options"):
            each.choose(option)


def test_a_finished_round_has_nothing_to_pick():
    picker = Picker(notation.loads(CLEAN)[0].final)
    assert (picker.stage, picker.options, picker.move, picker.prompt(), picker.why_not((0, 0))) == (
        None,
        (),
        None,
        "",
        "",
    )


@pytest.mark.parametrize("lang", notation.LANGUAGES)
def test_every_topic_has_its_own_explanation(lang):
    goals = Goal(Color.RED, 2), Goal(Color.RED, 2, 3), Goal(Color.RED, 2, kind="survives")
    topics = [*get_args(notation.Stage), "place", "dance", "music", "score", *goals]
    assert len({notation.explain(topic, lang) for topic in topics}) == len(topics)
    assert Picker(PUSH).prompt(lang) == notation.explain("dancer", lang)
    with pytest.raises(ValueError, match="a topic is a Goal or one of card"):
        notation.explain("chess", lang)


def test_a_cell_may_be_a_list_as_json_gives_it():
    assert [each.apsara for each in Picker(PUSH).options_at([0, 0])] == ["R1"]


def test_a_tap_when_only_a_pass_is_left_says_so():
    stuck = notation.parse_position(
        ". . . B3=dizi:5 . . / . . . . B1=paixiao:1 . / . . . R1=paiban:2 R2=yaogu:1 . /"
        "B2=konghou:2 . R3=tongbo:3 . . B4=sheng:3 / . R4=pipa:2 . . . .; red; spin / diagonal"
    )
    picker = Picker(stuck)
    assert picker.why_not((0, 0)) == picker.prompt() == "No apsara can dance, so the only move is to pass."
    assert picker.choose(*picker.options).move == Pass()


@given(strategies.states, strategies.sides)
def test_its_json_is_each_moves_json_with_its_path(state, side):
    position = state.view(side)
    picker = Picker(position)
    for data, move in zip(picker.to_json("zh"), position.legal_moves(), strict=True):
        choices = [(each["stage"], each["label"], each.get("cell")) for each in data.pop("choices")]
        assert data == notation.to_json(move, position)
        assert choices == [
            (each.stage, each.label("zh"), each.cell and list(each.cell)) for each in picker.path_to(move)
        ]


def test_a_choices_json_has_only_what_is_set():
    (dance,) = Picker(PUSH, [notation.parse_move("R2:n+B1", PUSH)]).to_json()
    assert dance["choices"] == [
        {"stage": "dancer", "label": "R2", "apsara": "R2", "cell": [0, 1]},
        {"stage": "step", "label": "straight north", "cell": [0, 0]},
        {"stage": "target", "label": "raise B1", "apsara": "B1", "cell": [1, 0]},
    ]
