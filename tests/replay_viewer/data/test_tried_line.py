import pytest

import notation
from replay_viewer._data.record.tried_line import try_line
from tests.support.cases import CLEAN, SET_UP

(ROUND,) = notation.loads(CLEAN)


def test_a_tried_line_is_a_record_that_starts_at_its_node():
    line = try_line(ROUND, "all", "8", ["r3:rest+r4"])
    assert [node["move"]["text"] for node in line["nodes"]] == ["R3:rest+R4"]
    (record,) = notation.loads(line["record"])
    assert (record.start, record.final) == (ROUND.states[8], ROUND.states[9])


@pytest.mark.parametrize("ply", [0, 3, 9])
def test_each_legal_move_has_choices_of_its_own(ply):
    moves, state = try_line(ROUND, "all", str(ply), [])["legalMoves"], ROUND.states[ply]
    assert [notation.parse_move(move["text"], state) for move in moves] == list(state.legal_moves())
    assert len({repr(move["choices"]) for move in moves}) == len(moves)


@pytest.mark.parametrize(("node_id", "texts"), [("99", []), ("8", ["B1:spin"])])
def test_a_missing_node_or_an_illegal_move_is_refused(node_id, texts):
    with pytest.raises(ValueError):
        try_line(ROUND, "all", node_id, texts)


def test_an_unknown_card_cannot_play_what_the_deal_rules_out():
    log = SET_UP.replace("(paiban')", "(?)").replace("(pipa')", "(?)") + "R3:rest+R4"
    (record,) = notation.loads('[Deal "sheng ruan konghou yaogu / paiban pipa tongbo dizi"]' + log)
    offered = [move["text"] for move in try_line(record, "all", "9", [])["legalMoves"]]
    assert ("B2:spin+R4" in offered, "B2:spin-R4" in offered) == (True, False)
    assert try_line(record, "red", "9", ["B2:spin-R4"])["nodes"]
    with pytest.raises(ValueError):
        try_line(record, "all", "9", ["B2:spin-R4"])
