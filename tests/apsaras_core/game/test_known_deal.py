"""What unknown cards can be when it is known whom they were dealt to, and the small facts that front ends ask for."""

import pytest
from hypothesis import given

import notation
from apsaras_core import STANDARD, Apsara, Color, KnownDeal, Score, new_round
from tests.support import strategies

PIPA = STANDARD.card("pipa")


@given(strategies.arbitrary_states(), strategies.colors)
def test_a_deal_leaves_exactly_the_worlds_with_those_hands(state, color):
    view, dealt = state.view(color), set(state.cards_of(color.opponent))
    deal = KnownDeal({color.opponent: dealt})
    worlds = [world for world in view.worlds() if set(world.cards_of(color.opponent)) == dealt]
    assert deal.worlds(view) == worlds
    assert {name: set(cards) for name, cards in deal.candidates(view).items()} == {
        each.name: {world.apsara(each.name).card for world in worlds}
        for each in view.apsaras
        if not each.card
    }
    assert set(deal.scores(view)) == {
        Score(each.red, each.blue) for world in worlds for each in world.scores()
    }
    assert {move for move in view.legal_moves() if deal.allows(view, move)} == {
        move for world in worlds for move in world.legal_moves()
    }


@given(strategies.states, strategies.sides)
def test_an_empty_deal_agrees_with_the_view(state, side):
    view = state.view(side)
    unknown = {each.name: view.candidates(each.name) for each in view.apsaras if not each.card}
    assert (KnownDeal().candidates(view), KnownDeal().scores(view)) == (unknown, view.scores())
    assert KnownDeal().candidates(state) == {}


def test_a_record_gives_its_deal_for_the_players_asked_for():
    (record,) = notation.loads('[Deal "pipa ruan dizi yaogu / ? ? ? ?"] 1. R1=(?) *')
    assert list(map(str, record.known_deal().candidates(record.final)["R1"])) == [
        "pipa",
        "ruan",
        "dizi",
        "yaogu",
    ]
    assert record.known_deal(Color.BLUE) == record.known_deal([Color.BLUE]) == KnownDeal()
    assert {KnownDeal().with_cards({"red": [PIPA, None]})} == {KnownDeal({Color.RED: [PIPA]})}


def test_the_next_name_and_a_players_cards_follow_the_set_up():
    state, names = new_round(seed=1, starter=Color.BLUE), []
    dealt = {color: set(state.hand(color)) for color in Color}
    while state.next_name:
        names.append(state.next_name)
        state = state.play(state.legal_moves()[-1])
        assert {color: set(state.cards_of(color)) for color in Color} == dealt
    assert (names, state.next_name) == (["B1", "R1", "B2", "R2", "B3", "R3", "B4", "R4"], None)
    assert tuple(names[::2]) == Color.BLUE.apsara_names
    assert list(map(Color.of_apsara, names)) == [Color.BLUE, Color.RED] * 4
    assert state.view(Color.RED).cards_of(Color.BLUE)[:2] == (None, None)


@pytest.mark.parametrize(
    ("card", "die", "turned", "is_six"),
    [(PIPA, 2, False, True), (PIPA, 2, True, False), (PIPA, 6, False, False), (None, 2, False, False)],
)
def test_a_lotus_six_is_a_lower_die_that_counts_as_6(card, die, turned, is_six):
    assert Apsara("R1", card, (0, 0), die, turned).is_lotus_six is is_six
