from hypothesis import assume, given
from hypothesis import strategies as st

import notation
from apsaras_core import Color
from apsaras_core._board.tree import Endings, Scorer, by_dice, layout
from apsaras_core.search._engine.node import Node
from tests.support import strategies
from tests.support.cases import PUZZLE_POSITION


def shares(pairs):
    pairs, found = list(pairs), {}
    for lead, ways in pairs:
        found[lead] = found.get(lead, 0) + ways
    return {lead: ways / sum(found.values()) for lead, ways in found.items()}


def check_a_walk(view, numbers):
    color, node = view.mover, Node.root(view)
    leads = Scorer(node.tree.cast, node.side).judged(shares)
    dice = by_dice(lambda tally: tally)
    for number in numbers:
        children = node.children()
        assert (tuple(children), node.is_over) == (view.legal_moves(), view.is_over)
        assert leads(node.tally) == shares((score.lead(color), ways) for score, ways in view.scores().items())
        if view.is_over:
            return
        ends = {dice(children[move].tally) for move in view.final_moves()}
        for wanted in {*ends, dice(children[view.legal_moves()[0]].tally)}:
            endings = Endings(node.tree, lambda tally, wanted=wanted: dice(tally) == wanted)
            assert endings.best(node.layout, node.tally, 0) == (wanted in ends)
        assert (
            Endings(node.tree, lambda tally, ends=ends: dice(tally) not in ends).best(
                node.layout, node.tally, 0
            )
            == 0
        )
        move = view.legal_moves()[number % len(children)]
        view, node = view.play(move), children[move]


@given(strategies.states, st.lists(st.integers(0, 999), min_size=8, max_size=8))
def test_the_tree_has_a_views_moves_ends_and_scores(state, numbers):
    assume(not state.in_set_up and not state.is_over)
    check_a_walk(state.view(state.mover), numbers)


def test_a_standstill_is_an_ending():
    names = ["R1=pipa", "B1=dizi", "R2=ruan", "B2=sheng", "R3=yaogu", "B3=paiban", "R4=tongbo", "B4=konghou"]
    rows = " / ".join(". " * row + f"{name}:1" for row, name in enumerate(names))
    view = notation.parse_position(f"{rows}; red; rest / spin").view(Color.RED)
    assert view.final_moves()
    for number in range(len(view.legal_moves())):
        check_a_walk(view, [number, 0])


def test_the_layouts_are_forgotten_when_there_are_too_many(monkeypatch):
    monkeypatch.setattr(layout, "_MOST_LAYOUTS", 5)
    view = notation.parse_view(PUZZLE_POSITION)
    check_a_walk(view, range(3, 11))
    root = Node.root(view)
    assert (
        len({id(after.layout) for node in root.children().values() for after in node.children().values()}) > 5
    )
    assert len(root.layout._floor.layouts) <= 5
