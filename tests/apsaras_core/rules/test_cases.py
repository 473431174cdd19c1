import pytest

import notation
from tests.support.cases import CASES, SIDES, cases


@pytest.mark.parametrize("case", cases("moves"))
def test_legal_moves_and_result(case):
    state = notation.parse_position(case["position"])
    assert notation.format_position(state) == case["position"]
    assert sorted(notation.format_move(move, state) for move in state.legal_moves()) == case["moves"]
    assert str(state.outcome or "*") == case["result"]
    assert {notation.parse_move(text, state) for text in case["moves"][::7]} <= set(state.legal_moves())


def perft(state, depth):
    moves = state.legal_moves()
    return len(moves) if depth == 1 else sum(perft(state.play(move), depth - 1) for move in moves)


@pytest.mark.parametrize("case", cases("perft"))
def test_perft(case):
    state = notation.parse_position(case["position"])
    assert [perft(state, depth + 1) for depth in range(len(case["counts"]))] == case["counts"]


def test_games():
    text = (CASES / "games.aps").read_text(encoding="utf-8")
    records = notation.loads(text)
    ends = [
        {"plies": len(each.moves), "position": notation.format_position(each.final), "result": each.result}
        for each in records
    ]
    assert ends == cases("games")
    assert notation.dumps(records) == text.rstrip() + "\n"


@pytest.mark.parametrize("case", cases("views"))
def test_views(case):
    state = notation.parse_position(case["position"])
    view = state.view(SIDES[case["side"]])
    worlds = list(view.worlds())
    assert notation.format_position(view) == case["view"]
    assert notation.parse_view(case["view"]) == view
    assert len(worlds) == len(set(worlds)) == case["worlds"]
    assert state in worlds
