"""Rounds that stop early, standings, and a match in progress."""

import copy
import io
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

import notation
from apsaras_core import Color, Goal, IllegalMove, Refusal, Rules, Score, new_round
from notation import MatchRecord, NotationError, Record, Termination, dumps, loads, scan
from tests.support import strategies
from tests.support.cases import CLEAN, PUZZLE, SET_UP

PLAYED_OUT = CLEAN.removesuffix("1-1\n")


@pytest.mark.parametrize(
    ("typed", "written", "kind", "color"),
    [
        ("red resigns", "red resigns 0-1", "resigns", Color.RED),
        ("Blue  Forfeits\n3-0", "blue forfeits 3-0", "forfeits", Color.BLUE),
        ("red resigns *", "red resigns 0-1", "resigns", Color.RED),
        ("agreed 2:2", "agreed 2-2", "agreed", None),
        ("red resigns {late} 1-3 {and tired}", "red resigns 1-3 {late} {and tired}", "resigns", Color.RED),
    ],
)
@pytest.mark.parametrize("moves", [SET_UP, '[Event "nobody came"]', "1. R1=pipa B1=(?)@R1e "])
def test_a_round_that_stops_early(moves, typed, written, kind, color):
    record, following = loads(f"{moves}{typed}\n1. R1=ruan *")
    assert (record.termination, following.termination) == (Termination(kind, color), None)
    assert dumps(record).endswith(f"\n{written}\n")
    assert record.result in written
    copies = loads(dumps(record))[0], pickle.loads(pickle.dumps(record))
    assert {record} == {*copies, Record(record.start, record.line, record.tags, copy.deepcopy(record.result))}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (SET_UP + "red resigns 1-1", "blue must be ahead"),
        (SET_UP + "blue forfeits 0-2", "red must be ahead"),
        ('[Result "2-0"]' + SET_UP + "red resigns", "blue must be ahead"),
        ('[Result "0-2"]' + SET_UP + "red resigns 0-1", "Result tag says 0-2"),
        (SET_UP + "agreed", "needs the score"),
        (SET_UP + "agreed *", "needs the score"),
        (PLAYED_OUT + "agreed 1-1", "played to its end"),
        (SET_UP + "R3:rest+R4 (R3:rest+R2 red resigns)", "never closed"),
        (SET_UP + "red resignsx", "cannot read"),
    ],
)
def test_an_early_ending_must_fit(text, words):
    with pytest.raises(NotationError, match=words):
        loads(text)


def test_a_resigned_round_keeps_its_secrets_and_its_ending():
    (record,) = loads('[Result "0-2"]' + SET_UP + "red resigns")
    seen = record.seen_by(Color.RED)
    assert (seen.final.apsara("B1").card, seen.termination, seen.result) == (None, record.termination, "0-2")
    assert record.annotated(0, mark="?").termination == record.termination
    assert notation.word(record, "zh") == "红方认输：0-2，蓝方获胜"
    with pytest.raises(IllegalMove, match="red resigns"):
        record.play(record.final.legal_moves()[0])
    assert (record.undo().moves, record.undo().result) == (record.moves, "*")


def last_entry(*rounds):
    text = "".join(f'[Match "m"] [Red "{red}"] [Blue "{blue}"] {result}\n' for red, blue, result in rounds)
    return list(scan(io.StringIO(text)))[-1]


@pytest.mark.parametrize(
    ("rounds", "standing"),
    [
        (["甲 乙 3-0", "乙 甲 3-0"], "undecided after 2 rounds: points 3-3, rounds won 1-1 (甲 against 乙)"),
        (["甲 乙 0-3", "乙 甲 3-1"], "乙 wins after 2 rounds: points 1-6, rounds won 0-2 (甲 against 乙)"),
        (["a b 3-0", "B  2-0"], "undecided after 2 rounds: points 3-2, rounds won 1-1 (a against b)"),
        (["a a 3-0", "a a 3-0"], "red wins after 2 rounds: points 6-0, rounds won 2-0 (a against a)"),
        (
            ["  3-0", "a b 1-0", "b a 1-0"],
            "undecided after 3 rounds: points 4-1, rounds won 2-1 (a against b)",
        ),
        (
            ["  *", "  2-1"],
            "undecided after 1 round: points 2-1, rounds won 1-0; round 1 has no result, and is not counted",
        ),
    ],
)
def test_players_keep_their_own_points(rounds, standing):
    entry = last_entry(*(each.split(" ") for each in rounds))
    assert (notation.word(entry.scoreboard), entry.standing) == (standing, entry.scoreboard.standing)
    assert [each.code for each in entry.warnings] == ["unfinished-round"] * ("no result" in standing)


def test_a_round_after_the_decision():
    assert last_entry(("a", "b", "3-0"), ("b", "a", "3-0"), ("a", "b", "1-0")).errors == ()
    assert last_entry(*[("a", "b", "3-0")] * 3).errors[0].code == "match-decided"
    # Format 1 allows this file, so it opens with only a warning.
    entry = last_entry(("a", "b", "3-0"), ("b", "a", "0-3"), ("a", "b", "0-4"))
    assert (entry.ok, entry.warnings[0].code, entry.standing.points(Color.BLUE)) == (True, "match-decided", 0)


@given(strategies.records(), st.integers(0, 10**6))
def test_play_and_undo_keep_every_note(record, choice):
    moves = record.final.legal_moves()
    named = [move for move in moves if getattr(move, "card", True)]
    if named and not record.final.in_set_up:
        move = named[choice % len(named)]
        later = record.play(move)
        assert later.line.plies == (*record.line.plies, notation.Ply(move))
        assert later.undo() == record


def test_a_whole_match_is_saved_and_resumed_at_every_move():
    match = MatchRecord.new(seed="a secret", starter=Color.BLUE, rules=Rules(music="may"), tags={"red": "me"})
    while not match.standing.winner:
        before = match
        match = match.next_round() if match.score else match.play(match.state.legal_moves()[-1])
        text = dumps(match.records)
        resumed = MatchRecord(loads(text))
        assert (resumed, resumed.state, resumed.standing) == (match, match.state, match.standing)
        assert "secret" not in text + repr(match)
        assert match.undo().state == before.state
    assert [each.start.mover for each in match.records][:2] == [Color.BLUE, Color.RED]
    assert {(each.tags["Red"], each.rules.music) for each in match.records} == {("me", "may")}
    assert list(scan(io.StringIO(text)))[-1].standing == match.standing
    with pytest.raises(ValueError, match="already won"):
        match.next_round()


def test_a_seed_fixes_every_deal():
    def second_deal(seed):
        return MatchRecord.new(seed=seed).resign(Color.RED).next_round().state

    assert MatchRecord.new(seed=7).state == new_round(seed=7)
    assert second_deal(7) == second_deal(7) != second_deal(8)


def test_resigning_and_taking_it_back():
    match = MatchRecord.new(seed=1)
    assert match.resign(Color.RED).standing.points(Color.BLUE) == 1
    assert match.stop(Termination("agreed"), Score(2, 2)).standing.points(Color.RED) == 2
    assert match.resign(Color.RED).undo() == match


@pytest.mark.parametrize(
    ("act", "words"),
    [
        (lambda match: match.undo(), "nothing to take back"),
        (lambda match: match.next_round(), "no result yet"),
        (lambda match: match.resign(Color.RED).resign(Color.BLUE), "red resigns"),
        (lambda match: match.play(match.state.legal_moves()[-1].public()), "must be named"),
        (lambda match: MatchRecord([]), "at least one round"),
        (lambda match: MatchRecord(loads('[Match "a"] 1-0 [Match "b"] 1-0')), "not one match"),
        (lambda match: MatchRecord(loads("R1=pipa")), "unknown cards"),
    ],
)
def test_a_match_refuses_invalid_actions_and_records(act, words):
    with pytest.raises(Refusal, match=words) as caught:
        act(MatchRecord.new(seed=1))
    assert not caught.value.text("zh").isascii()


def test_a_lone_round_becomes_a_match():
    text = dumps(MatchRecord(loads(CLEAN)).next_round().records)
    assert list(scan(io.StringIO(text)))[-1].standing.points(Color.RED) == 1


def test_a_puzzle_is_written_as_its_solver_sees_it():
    (puzzle,) = loads(PUZZLE.replace("(?+)", "(konghou+)"))
    record = Record.of_puzzle(puzzle.start, Goal(Color.BLUE, 2), tags={"Event": "one"})
    assert (record.goal, record.start, list(record.tags)) == (
        puzzle.goal,
        puzzle.start.view(Color.BLUE),
        ["Event", "Position", "Goal"],
    )


def test_a_log_forgets_the_card_of_a_placement_that_is_taken_back():
    shorter, longer, other = loads(
        "R1=sheng B1=(?)@R1e * R1=sheng B1=(?)@R1e R2=ruan@R1s * R1=sheng B1=(?)@R1e R2=pipa@R1s"
    )
    assert (longer.undo(), shorter.play(longer.moves[-1])) == (shorter, longer)
    assert longer.undo().play(other.moves[-1]) == other


@pytest.mark.parametrize(
    ("rounds", "warned"),
    [("m - m", [3]), ("m n m n", [3, 4]), ("m m - m", []), ("m - m m - m", [3])],
    ids=["a tag is forgotten", "two tables", "decided", "decided at last"],
)
def test_a_match_that_other_records_interrupt_gets_a_warning(rounds, warned):
    text = "".join(f'[{"Event" if name == "-" else "Match"} "{name}"] 3-0\n' for name in rounds.split())
    entries = notation.scan(io.StringIO(text))
    assert [each.record for entry in entries for each in entry.warnings if "anew" in each.message] == warned
