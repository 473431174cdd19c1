import random

import attrs
import pytest

import notation
from apsaras_core import STANDARD, Step
from notation import Results, Share, loads, stats
from tests.support.cases import CASES, CLEAN, PUZZLE, SET_UP, random_round

HIDES_MORE = SET_UP + "5. R3:rest+R4 B2:spin+R4 6. R1:spin-R3 "  # blue does; red starts, and holds sheng


def test_players_results_follow_them_across_colours():
    text = '[Red "甲"] [Blue "Bot"] 3-1 [Red "bot "] [Blue "甲"] 2-2 [Red "乙"] [Blue "甲"] red forfeits [Red "乙"] *'
    found = stats(loads(f"{text}\n{PUZZLE}"))
    assert found.players == (
        Results("甲", 2, 1, 0, 6, 3),
        Results("乙", 0, 0, 1, 0, 1),
        Results("Bot", 0, 1, 1, 3, 5),
    )
    assert (found.rounds, found.unfinished, found.starter) == (4, 1, None)


def test_the_balance_of_known_rounds():
    found = stats(loads(3 * f"{HIDES_MORE}blue resigns\n" + f"{HIDES_MORE}agreed 1-1"))
    shares = found.starter, found.hiding, found.draws, found.face_down, found.cards[STANDARD.card("sheng")]
    assert [each.value for each in shares] == [0.875, 0.125, 0.25, 0.375, 0.875]
    assert found.steps[Step.SPIN].value == pytest.approx(2 / 3)
    assert (len(found.cards), found.median_plies, found.starter.is_telling) == (8, 11, False)
    assert "too small" in found.findings()[0]


def test_a_log_with_unknown_cards_credits_no_card():
    assert stats(loads(CLEAN.replace("(pipa')", "(?)"))).cards == {}


def test_a_real_advantage_is_named_and_an_even_split_is_not():
    red, blue = loads(f"{HIDES_MORE}blue resigns {HIDES_MORE}red resigns")
    assert (
        "The starter scores more than half, and chance is unlikely to be the cause."
        in stats([red] * 35 + [blue] * 5).findings()
    )
    assert [each[:18] for each in stats([red] * 22 + [blue] * 18).findings()] == ["No advantage shows"]
    assert not stats([red] * 40).findings("zh")[0].isascii()


def test_margins_contain_the_true_value_95_percent_of_the_time():
    rounds, chance = (
        loads(f"{HIDES_MORE}blue resigns {HIDES_MORE}red resigns {HIDES_MORE}agreed 0-0"),
        random.Random(1),
    )
    shares = [stats(chance.choices(rounds, k=40)).starter for _ in range(150)]
    assert 0.9 <= sum(abs(each.value - 0.5) <= each.margin for each in shares) / len(shares) < 0.995
    assert not Share(0.9, 0.1, 10).differs_from(0.5)
    assert notation.Share(0.9, 0.1, 100).differs_from(Share(0.5, 0.1, 100))


def test_a_match_needs_its_names_only_once():
    text = '[Match "m"] [Red "甲"] [Blue "乙"] 1-0\n[Match "m"] 0-3\n[Match "m"] [Red "乙"] 2-0\n[Match "n"] 4-0\n4-0'
    players = notation.stats(notation.loads(text)).players
    assert players == (notation.Results("乙", 2, 0, 1, 5, 1), notation.Results("甲", 1, 0, 2, 1, 5))


def season(*scores, red="甲", blue="乙", first=1):
    """The rounds of a match, with colours changed after each."""
    names = [red, blue]
    return "".join(
        f'[Match "Match"] [Round "{number}"] [Red "{names[1 - number % 2]}"] [Blue "{names[number % 2]}"] {score}\n'
        for number, score in enumerate(scores, first)
    )


def matches_of(found):
    return {each.name: (each.matches_won, each.matches_lost) for each in found.players}


def test_a_match_goes_to_the_person_who_won_it_and_ranks_before_rounds():
    rounds = '[Red "乙"] [Blue "丙"] 1-0\n' * 5
    found = stats(loads(season("3-0", "1-3") + rounds + season("1-0", blue="丙")))
    assert list(matches_of(found).items()) == [("甲", (1, 0)), ("丙", (0, 0)), ("乙", (0, 1))]


def test_a_match_can_be_won_by_whoever_began_as_blue():
    assert matches_of(stats(loads(season("0-3", "3-0")))) == {"乙": (1, 0), "甲": (0, 1)}


def test_a_match_goes_on_in_the_next_file_only_if_its_round_says_so():
    begun = loads(season("3-0"))
    assert matches_of(stats({"a": begun, "b": loads(season("0-3", first=2))}))["甲"] == (1, 0)
    assert matches_of(stats({"a": begun, "b": loads(season("3-0"))}))["甲"] == (0, 0)


def test_a_match_that_was_saved_twice_counts_once():
    rounds = loads(season(f"{SET_UP} agreed 3-0", f"{HIDES_MORE} agreed 0-3"))
    assert matches_of(stats({"half": rounds[:1], "whole": rounds, "copy": rounds}))["甲"] == (1, 0)


def test_pairs_have_the_leader_first_with_a_share_and_an_elo():
    text = (
        season("0-1", "1-0", "1-0", "0-0")
        + '[Red "甲"] [Blue "丙"] 1-0 [Red "丁"] [Blue "丁"] 1-0 [Red "甲"] 1-0'
    )
    by_names = {pair.names: pair for pair in stats(loads(text)).pairs}
    assert set(by_names) == {("乙", "甲"), ("甲", "丙")}
    close, clear = by_names["乙", "甲"], by_names["甲", "丙"]
    assert (close.results, close.share.value, round(close.elo)) == (Results("乙", 2, 1, 1, 2, 1), 0.625, 89)
    assert (clear.share.value, clear.elo) == (1, None)


def test_a_pair_has_its_results_by_seat_and_its_forfeits_by_kind():
    text = """[Red "甲"] [Blue "乙"] 3-1
        [Red "甲"] [Blue "乙"] [Termination "timeout"] blue forfeits
        [Red "乙"] [Blue "甲"] [Termination "timeout"] red forfeits
        [Red "乙"] [Blue "甲"] [Termination "crash"] red forfeits
        [Red "乙"] [Blue "甲"] blue forfeits
        [Red "乙"] [Blue "甲"] [Termination "tired"] blue resigns
        [Red "甲"] [Blue "丙"] 1-0"""
    by_names = {pair.names: pair for pair in stats(loads(text)).pairs}
    pair, other = by_names["甲", "乙"], by_names["甲", "丙"]
    assert pair.seats == {"red": Results("甲", 2, 0, 0, 4, 1), "blue": Results("甲", 2, 0, 2, 2, 2)}
    assert pair.forfeits == ({"": 1}, {"timeout": 2, "crash": 1})
    assert (list(other.seats), other.forfeits) == (["red"], ({}, {}))


def test_an_even_pair_is_listed_once():
    (pair,) = stats(loads(season("1-0", "1-0"))).pairs
    assert (pair.share.value, pair.elo) == (0.5, 0)


def test_one_players_rounds_include_those_that_leave_the_name_out():
    text = '[Match "m"] [Red "Bot"] [Blue "乙"] 3-0 [Match "m"] 3-0 [Red "乙"] [Blue "丙"] 1-0'
    found = stats(loads(text), player=" ｂot")
    assert (found.rounds, matches_of(found)) == (2, {"Bot": (1, 0), "乙": (0, 1)})


def test_one_players_other_spelling_is_warned_of():
    (warning,) = stats(loads('[Red "张伟"] 1-0 [Red "张 伟"] 1-0'), player="张伟").warnings
    assert "张 伟" in warning.text()


def test_the_width_is_the_greatest_that_a_round_reaches():
    rounds = [notation.Record(states[0], moves) for states, moves in map(random_round, range(5, 10))]

    def width(state):
        return max(max(line) - min(line) + 1 for line in zip(*state.cells.values(), strict=True))

    widths = sorted(max(map(width, each.states[1:])) for each in rounds)
    assert widths != sorted(width(each.final) for each in rounds)
    assert (stats(rounds).median_width, stats(rounds).greatest_width) == (widths[2], widths[-1])
    assert (
        stats(rounds).median_set_up_width == sorted(width(each.states[8]) for each in rounds)[2] < widths[2]
    )


def test_a_blank_says_why():
    even = SET_UP.replace("(pipa')", "pipa'").replace("(paiban')", "(?)")
    hiding, cards = stats(loads(f"{even} red resigns")).why_blank()
    assert ("equally many" in hiding, "all eight" in cards) == (True, True)
    assert stats(loads(f"{SET_UP} red resigns")).why_blank() == stats(loads("1-0")).why_blank() == []


def test_a_game_that_two_files_hold_counts_once():
    friday, chinese = (
        loads((CASES / "twice" / name).read_bytes()) for name in ("friday.aps", "friday-zh.aps")
    )
    found = stats({"a": friday, "b": chinese})
    assert (found.rounds, found.draws.rounds) == (1, 1)
    assert [each.text() for each in found.warnings] == [
        "b: 1 round is the same game as one in a, and is counted once"
    ]


@pytest.mark.parametrize(
    ("one", "other", "rounds"),
    [
        (
            f'[Red "Bot"] {HIDES_MORE} red resigns',
            f'[Red "bot"] [Event "x"] {HIDES_MORE} {{!}} red resigns',
            1,
        ),
        (f"{HIDES_MORE} red resigns", f"{HIDES_MORE.replace('(paiban', '(paixiao')} red resigns", 2),
        (f"{HIDES_MORE} red resigns", HIDES_MORE.replace("(pipa')", "(?)") + "red resigns", 1),
        (f'[Red "甲"] {HIDES_MORE} red resigns', f'[Red "乙"] {HIDES_MORE} red resigns', 2),
        (f"{HIDES_MORE} red resigns", f"{SET_UP} red resigns", 2),
        ('[Red "甲"] 2-1', '[Red "甲"] 2-1', 2),
    ],
    ids=[
        "other notes",
        "another hidden card",
        "an unknown card",
        "other players",
        "other moves",
        "bare scores",
    ],
)
def test_what_counts_as_the_same_game(one, other, rounds):
    found = stats({"a": loads(one), "b": loads(other)})
    assert (found.rounds, len(found.warnings)) == (rounds, 2 - rounds)


def test_a_repeat_within_one_file_is_counted_and_named():
    found = stats({"a": loads(CLEAN * 3)})
    assert (found.rounds, found.warnings[0].text()[:18]) == (3, "a: 2 rounds repeat")


def test_names_that_differ_only_in_spaces_get_a_warning():
    found = stats(loads('[Red "王芳"] [Blue "甲"] 1-0 [Red "王 芳"] [Blue "乙"] 1-0'))
    assert [each.text().partition(";")[0] for each in found.warnings] == [
        '"王芳" and "王 芳" are counted as different players'
    ]


def test_the_advantage_that_could_hide_is_the_least_that_would_be_named():
    even = Share(0.5, 0.04, 600)
    (sentence,) = attrs.evolve(stats([]), starter=even).findings()
    assert "under 6 percentage points" in sentence
    assert [attrs.evolve(even, value=value).differs_from(0.5) for value in (0.55, 0.56)] == [False, True]
