import pytest
from hypothesis import given

from apsaras_core import Color, State, View
from notation import NotationError, Record, dumps, format_position, loads
from tests.support import strategies
from tests.support.cases import CLEAN, PUZZLE, SET_UP, random_round

(TRUE,) = loads(CLEAN)
REDS_LOG = CLEAN.replace("(paiban')", "(?)").replace("(pipa')", "(?)")
DEAL = '[Deal "konghou ruan sheng yaogu / pipa dizi paiban tongbo"]\n'


def code_of(text):
    with pytest.raises(NotationError) as caught:
        loads(text)
    return caught.value.code


def test_a_players_own_log_checks_and_replays():
    (record,) = loads(REDS_LOG)
    assert all(type(state) is View for state in record.states)
    assert record.states[8:-1] == tuple(state.view(Color.RED) for state in TRUE.states[8:-1])
    assert dumps(record) == REDS_LOG


def test_a_stated_score_must_be_possible_in_some_world():
    assert {str(world.outcome) for world in loads(REDS_LOG)[0].final.worlds()} == {"1-1", "2-0"}
    assert loads(REDS_LOG.replace("1-1", "2-0"))[0].result == "2-0"
    assert loads(REDS_LOG.replace("1-1", ""))[0].result == "*"
    assert code_of(REDS_LOG.replace("1-1", "0-4")) == "wrong-result"


@pytest.mark.parametrize("deal", ["", '[Deal "konghou ruan sheng yaogu / ? ? ? ?"]\n'])
def test_shown_names_the_cards_and_undoes_spins(deal):
    (record,) = loads(f'{deal}[Shown "B1=paiban\' b2 = 琵琶’"]\n{REDS_LOG}')
    assert (record.moves, record.result, type(record.final)) == (TRUE.moves, "1-1", State)
    assert "Shown" not in dumps(record)
    # After one spin of B2, it lies upright.
    (early,) = loads('[Shown "B2=pipa"]\n' + REDS_LOG.partition("6.")[0])
    assert early.moves[3] == TRUE.moves[3]


def test_shown_names_the_cards_of_a_position():
    (record,) = loads(PUZZLE + '[Shown "R2=konghou\'"]')
    assert "R2=(konghou'+):3" in record.tags["Position"]


@pytest.mark.parametrize(
    ("shown", "code"),
    [
        ("B1=sheng", "invalid-shown"),
        ("B1=paiban B1=paiban", "invalid-shown"),
        ("B1=pipa B2=pipa", "invalid-shown"),
        ("B7=paiban", "invalid-shown"),
        ("R2=ruan", "invalid-shown"),
        ("B1=paixiao", "wrong-effect"),
        ("B1=lute", "unknown-card"),
    ],
)
def test_shown_must_fit(shown, code):
    assert code_of(f'[Shown "{shown}"]\n{REDS_LOG}') == code


def test_music_must_fit_some_world():
    assert code_of(REDS_LOG.replace("B1:rest~R2", "B1:rest+R2", 1)) == "wrong-effect"
    assert code_of(REDS_LOG.replace("B2:spin+R2", "B2:spin-R2")) == "wrong-effect"


def test_unknown_cards_placed_from_a_known_hand_must_fit_that_hand():
    (record,) = loads(DEAL + REDS_LOG)
    assert loads(dumps(record)) == [record] == [Record(record.start, record.line, record.tags, record.result)]
    assert all(visit.before.play(visit.ply.move) == visit.after for visit in record.walk())
    lowers = REDS_LOG.partition("6.")[0].replace("B2:spin+R4", "B2:spin-R4")
    assert len(loads(lowers)[0].moves) == 10
    assert code_of(DEAL + lowers) == "no-world-fits"
    assert code_of(DEAL + "R1=ruan B1=(?)@R1e R2=sheng@R1w B2=paixiao@R1n") == "no-world-fits"


def test_a_card_of_a_partly_known_hand_may_be_the_unknown_one():
    (record,) = loads('[Deal "? ? ? ? / pipa ? ? ?"]\n' + SET_UP.replace("(pipa')", "(?)"))
    assert len(record.moves) == 8


@pytest.mark.parametrize(
    ("variation", "is_legal"),
    [
        ("B1=dizi@R1n", True),
        ("B1=(paixiao)@R1n", True),
        ("B1=(?)@R1n", True),
        ("B1=ruan@R1n", False),
        ("B1=sheng@R1n", False),
    ],
)
@pytest.mark.parametrize("deal", ["", '[Deal "? ? ? ? / ? ? ? ?"]\n'])
def test_a_variation_places_only_what_the_hand_could_hold(deal, variation, is_legal):
    text = deal + REDS_LOG.replace("B1=(?)@R1nw", f"B1=(?)@R1nw ({variation})")
    if is_legal:
        assert len(loads(text)[0].line.plies[1].variations) == 1
    else:
        assert code_of(text) in ("not-in-hand", "no-world-fits")


@given(strategies.rules, strategies.sides, strategies.counts)
def test_a_record_as_one_side_knows_it(rules, side, tenth):
    states, moves = random_round(tenth, rules, most=3 * tenth)
    record = Record(states[0], moves, {"Red": "me", "Note": "secret"}).annotated(
        0, mark="!", comment="secret"
    )
    (seen,) = loads(dumps(record.seen_by(side)))
    if states[-1].is_over:
        assert seen == record
    else:
        assert list(map(format_position, seen.states)) == [
            format_position(state.view(side)) for state in states
        ]
        assert "secret" not in dumps(seen)
        assert (seen.tags["Red"], seen.line.plies[0].mark) == ("me", "!")
        assert seen.seen_by(side) == seen


def test_a_puzzle_loses_its_goal_only_when_the_solvers_cards_are_hidden():
    (record,) = loads(PUZZLE)
    assert record.seen_by(Color.BLUE) == record
    assert record.seen_by(Color.RED).goal is None
