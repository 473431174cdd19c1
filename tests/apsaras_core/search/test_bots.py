from itertools import count, pairwise
from pathlib import Path
from types import SimpleNamespace

import pytest

import notation
from apsaras_core import Color, IllegalMove, Pass, Refusal, Rules, View, new_round, search
from apsaras_core.search._engine import budget
from tests.apsaras_core.search.test_solver import PUZZLE, moves_of
from tests.support.cases import random_round

RELEASED = notation.loads(Path(__file__).with_name("released_bots.aps").read_bytes())


@pytest.mark.parametrize("record", RELEASED, ids=lambda record: record.tags["Round"])
@pytest.mark.slow
def test_a_seed_replays_the_released_games(record):
    red, blue = (search.bot(record.tags[side.title()], f"{side} {record.tags['Round']}") for side in Color)
    assert search.play_round(record.start, red, blue, max_plies=60) == record.moves


@pytest.mark.parametrize("name", search.BOTS)
@pytest.mark.slow
def test_bots_are_repeatable_and_see_only_views(name):
    start = new_round(seed=5, rules=Rules(push="chain"))
    rounds = {
        search.play_round(start, search.bot(name, 1), search.bot(name, 2), max_plies=11) for _ in range(2)
    }
    assert [len(moves) for moves in rounds] == [11]
    with pytest.raises(TypeError, match="View"):
        search.bot(name).choose(start)


@pytest.mark.parametrize("name", search.BOTS)
@pytest.mark.parametrize("count", [0, 1, 2])
def test_a_bot_hides_exactly_as_many_cards_as_it_is_told(name, count):
    for seed in range(16):
        moves = search.play_round(
            new_round(seed=seed), search.bot(name, seed, hide=count), search.bot("random", seed), max_plies=7
        )
        assert sum(move.face_down for move in moves[::2]) == count


@pytest.mark.parametrize("count", [-1, 3, "1"])
def test_a_bot_cannot_hide_more_than_the_rules_allow(count):
    with pytest.raises(ValueError, match="0 to 2"):
        search.bot("greedy", hide=count)


def test_greedy_takes_the_best_score_now():
    for state in random_round(8, Rules())[0][8:-1]:
        view = state.view(state.mover)

        def mean(move, view=view):
            leads = [score.lead(view.mover) for world in view.play(move).worlds() for score in world.scores()]
            return sum(leads) / len(leads)

        assert mean(search.bot("greedy", 1).choose(view)) == max(map(mean, view.legal_moves()))


def test_strong_finds_a_win_in_two():
    assert [search.bot("strong", 1).choose(PUZZLE)] == moves_of(PUZZLE, "B3:spin+B1")


@pytest.mark.slow
def test_strong_gains_points_where_no_end_is_in_sight():
    """In the first turns only the evaluation guides it, so this fails if that has the wrong sign."""
    gained = 0
    for seed in range(4):
        start, color = random_round(seed)[0][8], list(Color)[seed % 2]
        players = {color: search.bot("strong", seed), color.opponent: search.bot("random", seed)}
        moves = search.play_round(start, players[Color.RED], players[Color.BLUE], max_plies=6)
        (before,), (after,) = start.scores(), notation.Record(start, moves).final.scores()
        gained += after.lead(color) - before.lead(color)
    assert gained >= 2


def lead_in_round(name, opponent, number):
    color = list(Color)[number % 2]
    players = {color: search.bot(name, number), color.opponent: search.bot(opponent, -number)}
    start = new_round(seed=number)
    score = notation.Record(start, search.play_round(start, players[Color.RED], players[Color.BLUE])).score
    return score.lead(color) if score else 0


@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(search.BOTS[: search.BOTS.index("skilled")])))
@pytest.mark.slow
def test_each_quick_level_beats_the_one_below(weaker, stronger):
    leads = [lead_in_round(stronger, weaker, number) for number in range(40)]
    assert sum(lead > 0 for lead in leads) > sum(lead < 0 for lead in leads)


@pytest.mark.parametrize("name", search.BOTS)
def test_a_bot_must_see_its_own_cards(name):
    for view in (new_round(seed=7).view(Color.BLUE), PUZZLE.view(None)):
        with pytest.raises(Refusal, match="own cards"):
            search.bot(name, 1).choose(view)


def test_a_finished_round_is_refused_with_a_code():
    with pytest.raises(Refusal) as refusal:
        search.bot("random").choose(random_round(1)[0][-1].view(None))
    assert refusal.value.code == "round-over"


@pytest.mark.parametrize("seconds", [0, 2, 5])
@pytest.mark.parametrize(("name", "plies"), [("strong", 8), ("master", 7), ("master", 8), ("master", 14)])
def test_a_bot_that_is_out_of_time_stops_and_plays_a_legal_move(monkeypatch, name, plies, seconds):
    clock = count()  # a second passes whenever a search looks at it
    monkeypatch.setattr(budget, "time", SimpleNamespace(monotonic=clock.__next__))
    state = random_round(1)[0][plies]
    assert search.bot(name, 1).choose(state.view(state.mover), seconds=seconds) in state.legal_moves()
    assert seconds < next(clock) <= seconds + 4


@pytest.mark.slow
def test_master_has_a_move_wherever_its_time_runs_out(monkeypatch):
    clock = count()
    monkeypatch.setattr(budget, "time", SimpleNamespace(monotonic=clock.__next__))
    state = random_round(1)[0][14]
    view = state.view(state.mover)
    unlimited = search.bot("master", 1).choose(view)
    needed = next(clock)
    chosen = [
        search.bot("master", 1).choose(view, seconds=each) for each in (needed // 2, needed - 1, needed)
    ]
    assert set(chosen) <= set(state.legal_moves())
    assert chosen[-1] == unlimited


class FirstMove:
    def __init__(self):
        self.seen = []

    def choose(self, view):
        self.seen.append(view)
        return view.legal_moves()[0]


def test_a_custom_player_gets_its_own_views():
    player, start = FirstMove(), new_round(seed=2)
    record = notation.Record(start, search.play_round(start, search.bot("random", 1), player, max_plies=12))
    assert isinstance(player, search.Player)
    assert player.seen == [state.view(Color.BLUE) for state in record.states[1:12:2]]
    assert {type(view) for view in player.seen} == {View}


def test_a_players_illegal_move_is_refused():
    player = FirstMove()
    player.choose = lambda view: Pass()
    with pytest.raises(IllegalMove):
        search.play_round(new_round(seed=2), player, player)
