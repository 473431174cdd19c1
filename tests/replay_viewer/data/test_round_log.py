"""Entering and correcting a log."""

from itertools import combinations, count

import attrs

import notation
from replay_viewer._data.editors.round_log import MatchLog
from tests.support.cases import SET_UP, random_round


def test_a_corrected_move_keeps_its_comment():
    log = MatchLog.resumed(notation.loads(SET_UP + "R3:rest+R4 {slow}"))
    other = notation.parse_move("R3:rest+R2", log.latest.states[8])
    assert log.play(other, 8).latest.line.plies[8] == notation.Ply(other, comments=["slow"])


def test_a_card_that_is_shown_for_one_apsara_is_not_offered_for_the_other():
    for seed in count():
        states, moves = random_round(seed)
        log = MatchLog.resumed([notation.Record(states[0].view(None), [move.public() for move in moves])])
        ways = log.ways_to_reveal()
        twins = [
            (a, b) for a, b in combinations(ways, 2) if ways[a].keys() == ways[b].keys() and len(ways[a]) > 4
        ]
        if twins:
            break
    (one, other), card = twins[0], next(iter(ways[twins[0][0]]))
    narrowed = attrs.evolve(log, shown={one: card}).ways_to_reveal()
    assert (card in narrowed[one], card in narrowed[other]) == (True, False)


def test_an_early_ending_waits_with_the_moves_and_comes_back_with_them():
    log = MatchLog.resumed(notation.loads(SET_UP + "R3:rest+R4 B2:spin+R4 R1:spin-R3 blue resigns 2-0"))
    corrected = log.play(notation.parse_move("R3:spin+R1", log.latest.states[8]), 8)
    assert (len(corrected.waiting), corrected.latest.termination) == (1, None)
    assert corrected.play(log.latest.moves[8], 8) == log
    assert corrected.without_waiting().play(log.latest.moves[8], 8).latest.termination is None
