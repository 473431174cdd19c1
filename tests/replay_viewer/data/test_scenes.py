import pytest

import notation
from apsaras_core import Color, Step
from replay_viewer._data.table import scenes
from replay_viewer._data.table.scenes import SceneBuilder
from tests.support.cases import CLEAN

(ROUND,) = notation.loads(CLEAN)
HOME = notation.Frame()


def cells(scene):
    return {card["name"]: card["cell"] for card in scene["cards"]}


def test_only_the_cards_that_slide_change_their_cells():
    builder, frame, scene = SceneBuilder(), HOME, SceneBuilder().scene(ROUND.start, HOME)
    for before, move, after in zip(ROUND.states, ROUND.moves, ROUND.states[1:], strict=False):
        old, scene = cells(scene), builder.snapshot(before, move, after, frame)["scene"]
        frame = frame.after(before, move)
        moved = {name for name in old if old[name] != cells(scene)[name]}
        assert moved == {slide.name for slide in before.preview(move).slides}


def test_a_dance_says_what_happens_to_the_dice():
    animation = SceneBuilder().animation(ROUND.states[9], ROUND.moves[9], HOME)
    assert (animation["apsara"], animation["step"], animation["target"]) == (
        "B2",
        Step.SPIN,
        ROUND.states[9].cells["R4"],
    )
    assert [(die["name"], die["byMusic"]) for die in animation["dice"]] == [("B2", False), ("R4", True)]


def test_phases_and_the_ending():
    start, dancing, end = (SceneBuilder().scene(ROUND.states[ply], HOME) for ply in (0, 8, -1))
    assert [scene["phase"] for scene in (start, dancing, end)] == ["place", "dance", "over"]
    assert "ending" not in dancing
    assert (end["ending"]["headline"]["en"], end["lead"]) == ("A draw, 1-1", (0, 0, 0))
    dice = {
        color: [(*die["values"], die["winsColumn"]) for die in end["ending"]["dice"][color]]
        for color in Color
    }
    assert dice[Color.RED] == [(6, False), (6, False), (4, False), (4, True)]
    assert dice[Color.BLUE] == [(6, False), (6, False), (5, True), (2, False)]


def test_a_face_is_sent_once_and_an_unknown_one_names_no_card():
    builder, view = SceneBuilder(), ROUND.states[8].view(Color.RED)
    scene, count = builder.scene(view, HOME), len(builder.sprites)
    assert (builder.scene(view, HOME), len(builder.sprites)) == (scene, count)
    faces = {
        card["name"]: builder.sprites[card["face"]]["en"] + card["label"]["en"] for card in scene["cards"]
    }
    assert ("ruan" in faces["R2"], "paiban" in faces["B1"]) == (True, False)


@pytest.mark.parametrize(
    ("low", "high", "words"),
    [(-2, 1, "would decide"), (0, 3, "red would lead by 0 to 3"), (-4, -1, "blue would lead by 1 to 4")],
)
def test_many_possible_scores_are_summed_up_without_a_negative_lead(low, high, words):
    assert words in scenes._leads_phrase(low, high).text()
