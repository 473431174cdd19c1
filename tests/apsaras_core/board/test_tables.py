"""The move tables must give the same results as the rule book."""

import pytest
from hypothesis import given, settings

import notation
from apsaras_core import IllegalMove, Pass, Rules, Step
from apsaras_core._board import move_tables, packed, paths
from apsaras_core._board.legal_moves import is_legal
from apsaras_core._rules import dance, music
from apsaras_core._rules.turn import take_turn
from tests.support import strategies
from tests.support.moves import EVERY_DANCE


def by_the_rule_book(position):
    """Each turn that the rule book accepts, with the position that it gives."""
    table, found = position._table, {}
    for move in (Pass(), *(each for each in EVERY_DANCE if each.dancer[0] == position.mover.name[0])):
        try:
            found[move] = packed.identity(packed.pack(take_turn(table, move)))
        except IllegalMove:
            continue
    return found


@settings(max_examples=2 * settings().max_examples)
@given(strategies.arbitrary_states(), strategies.sides)
def test_the_tables_list_and_play_what_the_rule_book_does(state, side):
    for position in (state, state.view(side)):
        assert {
            move: packed.identity(position.play(move)._packed) for move in position.legal_moves()
        } == by_the_rule_book(position)


@given(strategies.arbitrary_states(), strategies.sides)
def test_is_legal_accepts_exactly_the_listed_dances(state, side):
    for position in (state, state.view(side)):
        played = {move for move in EVERY_DANCE if is_legal(position._packed, move)}
        assert played == set(position.legal_moves()) - {Pass()}


@pytest.fixture
def fresh_tables():
    caches = paths.path_tables_for, paths._path, move_tables._move_tables
    for cache in caches:
        cache.cache_clear()
    yield
    for cache in caches:
        cache.cache_clear()


def test_a_change_to_the_rule_book_changes_the_move_list(monkeypatch, fresh_tables):
    monkeypatch.setattr(dance, "most_pushed", lambda step, rules: 0 if step is Step.DIAGONAL else 2)
    state = notation.parse_position(
        "R1=pipa:1 B1=dizi:1 B2=ruan:1 . / R2=sheng:1 R3=yaogu:1 B3=paiban:1 . / . R4=tongbo:1 . B4=konghou:1;"
        "red; - / -",
        Rules(music="may"),
    )
    texts = {notation.format_move(move, state) for move in state.legal_moves()}
    assert ("R1:e" in texts, "R2:ne" in texts) == (True, False)
    assert set(state.legal_moves()) == set(by_the_rule_book(state))


def test_only_the_rule_book_forbids_music_after_a_six(monkeypatch, fresh_tables):
    monkeypatch.setattr(music, "can_follow", lambda die: True)
    state = notation.parse_position(
        "R1=pipa:5 B1=dizi:1 B2=ruan:1 / R2=sheng:1 R3=yaogu:1 B3=paiban:1 / . R4=tongbo:1 B4=konghou:1; red; - / -"
    )
    assert "R1:spin+B1" in {notation.format_move(move, state) for move in state.legal_moves()}
    assert set(state.legal_moves()) == set(by_the_rule_book(state))
