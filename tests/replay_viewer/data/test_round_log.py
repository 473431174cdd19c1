"""Entering and correcting a log."""

from itertools import combinations, count

import notation
from replay_viewer._data.editors.round_log import RoundLog
from tests.support.cases import SET_UP, random_round


def test_a_corrected_move_keeps_its_comment():
    log = RoundLog(*notation.loads(SET_UP + "R3:rest+R4 {slow}"))
    other = notation.parse_move("R3:rest+R2", log.record.states[8])
    assert log.play(other, 8).record.line.plies[8] == notation.Ply(other, comments=["slow"])


def test_a_card_that_is_shown_for_one_apsara_is_not_offered_for_the_other():
    for seed in count():
        states, moves = random_round(seed)
        log = RoundLog(notation.Record(states[0].view(None), [move.public() for move in moves]))
        ways = {
            each.name: log.ways_to_reveal(each.name) for each in log.record.final.apsaras if not each.card
        }
        twins = [
            (a, b) for a, b in combinations(ways, 2) if ways[a].keys() == ways[b].keys() and len(ways[a]) > 4
        ]
        if twins:
            break
    (one, other), card = twins[0], next(iter(ways[twins[0][0]]))
    narrowed = log.with_revealed_card(one, card).ways_to_reveal
    assert (card in narrowed(one), card in narrowed(other)) == (True, False)


def test_an_early_ending_waits_with_the_moves_and_comes_back_with_them():
    log = RoundLog(*notation.loads(SET_UP + "R3:rest+R4 B2:spin+R4 R1:spin-R3 blue resigns 2-0"))
    corrected = log.play(notation.parse_move("R3:spin+R1", log.record.states[8]), 8)
    assert (len(corrected.waiting), corrected.record.termination) == (1, None)
    assert corrected.play(log.record.moves[8], 8) == log
    assert corrected.without_waiting().play(log.record.moves[8], 8).record.termination is None
