import pytest

from apsaras_core import (
    Color,
    Match,
    Score,
)


@pytest.mark.parametrize(
    ("rounds", "winner"),
    [
        ("1-0 1-0", None),
        ("1-0 1-0 1-0", Color.RED),
        ("0-4 2-2", Color.BLUE),
        ("1-3 1-0 1-2 1-0 1-0", Color.RED),
        ("1-0 1-0 0-4 2-1 ", Color.RED),
        ("1-0 1-0 0-4 1-1 2-1", Color.BLUE),  # both reach a target: more points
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
