from apsaras_core import (
    Color,
    new_round,
)


def test_a_seed_gives_one_deal_on_every_python():
    state = new_round(seed=7)
    assert [[card.name for card in state.hand(color)] for color in Color] == [
        ["konghou", "ruan", "paixiao", "tongbo"],
        ["pipa", "dizi", "yaogu", "paiban"],
    ]
    assert len({new_round() for _ in range(20)}) > 10
    assert new_round(seed=-7) != state
