import copy
import io
import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import notation
from apsaras_core import STANDARD, Color, Goal, IllegalMove, Pass, Rules, State, new_round
from notation import NotationError, Record, dumps, loads
from tests.support import strategies
from tests.support.cases import CASES, CLEAN, PUZZLE, SET_UP, random_round

GUIDE = """[Event "Friday table"]
[Red "红队"]
[Blue "Window seat"]

1. R1=pipa B1=(dizi')@R1e
2. R2=ruan@R1s {keeps both raisers close} B2=yaogu@R1se?! (2... B2=yaogu@R1sw)
*
"""


@settings(max_examples=3 * settings().max_examples)
@given(st.lists(strategies.records(), min_size=1, max_size=2))
def test_whole_trees_round_trip(records):
    text = dumps(records)
    again = loads(text.encode())
    assert again == records
    assert [each.states for each in again] == [each.states for each in records]
    assert [list(each.tags) for each in again] == [list(each.tags) for each in records]
    assert dumps(again) == text
    assert {*pickle.loads(pickle.dumps(again)), *copy.deepcopy(again)} == set(records)


def test_canonical_text():
    assert dumps(loads(GUIDE.replace("@R1se", "@B1s").replace("@R1sw", "@R2w").replace("\n2.", ""))) == GUIDE


def test_comments_keep_their_places():
    text = "{a}\n1. R1=pipa {b} {c} ({d} 1. R1=pipa' {e} (1. R1=(pipa)) {f}) {g} B1=dizi@R1e!!\n* {h}\n\n{i}\n*\n"
    assert dumps(loads(text)) == text
    assert loads(text + "\n{last words}")[1].line.after == ("last words",)


def test_escapes():
    (record,) = loads('[Site "C:\\games\\[x] \\"q\\" \\\\"]\n{a \\} b \\n\n \\[Red "x"]} *')
    assert record.tags["Site"] == 'C:\\games\\[x] "q" \\'
    assert record.line.before == ('a } b \\n\n [Red "x"]',)


def test_a_bracket_in_a_comment_is_a_tag_only_if_it_reads_as_one():
    assert loads('{see\n[the "notes" above]\n[1]} *')[0].line.before == ('see\n[the "notes" above]\n[1]',)


def test_known_tags_match_in_any_case_and_unknown_ones_are_kept_in_order():
    (record,) = loads('[zeta "1"] [RED "a"] [Alpha "two\nlines"] [result "＊"]')
    assert list(record.tags.items()) == [
        ("zeta", "1"),
        ("Red", "a"),
        ("Alpha", "two\nlines"),
        ("Result", "*"),
    ]
    assert record.tags["red"] == "a"


def test_where_records_end():
    text = '[A "1"]\n\n[B "1"]\n\n[C "2"]\n[A "2"]\nR1=pipa [A "3"] 2-1 B1=dizi * *'
    assert [dict(each.tags) for each in loads(text)] == [
        {"A": "1", "B": "1"},
        {"C": "2", "A": "2"},
        {"A": "3"},
        {},
        {},
    ]


def test_an_omitted_forced_pass_is_inserted():
    (record,) = loads((CASES / "files" / "pass-left-out.aps").read_bytes())
    assert record.moves[-2] == Pass()
    assert "12. pass B2:spin" in dumps(record)


def test_a_record_writes_the_tags_that_its_start_needs():
    rules = Rules(music="may", wheel={"rest": ["spin"]}, ranges={"spin": [(1, -2), (0, 1)]})
    states, moves = random_round(1, rules)
    tags = {"Wheel": "rest: spin", "Range": "spin: nne s", "Options": "music=may"}
    assert Record(states[0], moves).tags == tags
    assert set(Record(states[0], moves[:3]).tags) == {*tags, "Deal"}
    assert set(Record(states[9], moves[9:]).tags) == {*tags, "Position"}
    assert Record(new_round(seed=1), tags=tags).rules == STANDARD
    assert loads(dumps(Record(new_round(seed=1, starter=Color.BLUE))))[0].start.mover is Color.BLUE
    assert loads(notation.format_rules(rules))[0].rules == rules


def test_programs_can_walk_and_annotate():
    (record,) = loads(CLEAN)
    other = next(move for move in record.states[8].legal_moves() if move != record.moves[8])
    noted = record.annotated(8, mark="?", comment="slow", variation=[other]).annotated(
        (8, 0, 0), comment="quick"
    )
    visit = list(noted.walk())[9]
    assert (visit.path, visit.ply.comments, visit.before) == ((8, 0, 0), ("quick",), record.states[8])
    assert "5. R3:rest+R4? {slow} (5. R1:spin-R3 {quick}) B2:spin+R4" in dumps(noted)
    assert dumps(record) == CLEAN
    with pytest.raises(IllegalMove):
        record.annotated(9, variation=[other])


@pytest.mark.parametrize(
    "arguments",
    [
        {"tags": {"two words": ""}},
        {"tags": {"Red": "", "red": ""}},
        {"tags": {"Format": "2"}},
        {"tags": {"Goal": "red wins in 1"}},
        {"result": "4-4"},
    ],
)
def test_a_record_that_could_not_be_read_cannot_be_built(arguments):
    with pytest.raises(NotationError):
        Record(new_round(seed=1), **arguments)


def test_a_puzzle_has_a_goal():
    (record,) = loads(PUZZLE.replace("blue wins in 2", "BLUE  wins by 1 in ２"))
    assert (record.goal, record.tags["Goal"]) == (Goal(Color.BLUE, 2), "blue wins in 2")


def test_matches_have_standings():
    rounds = [("a", "3-1"), ("a", "*"), ("a", "3-0"), ("a", "1-0"), ("b", "0-1")]
    entries = list(
        notation.scan(io.StringIO("".join(f'[Match "{name}"] {score}\n' for name, score in rounds)))
    )
    assert [each.standing.points(Color.RED) for each in entries] == [3, 3, 6, 6, 0]
    assert [[error.code for error in each.errors] for each in entries] == [[], [], [], ["match-decided"], []]


def test_cards_that_are_all_named_give_states():
    assert all(type(state) is State for state in loads(SET_UP)[0].states)


def test_threads_can_read_at_once():
    texts = [dumps(Record(states[0], moves)) for states, moves in map(random_round, range(60))]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda text: dumps(loads(text)), texts)) == texts


@pytest.mark.parametrize(
    ("side", "kept"), [("blue", {"Title", "Hint-zh"}), ("red", set()), ("onlooker", set())]
)
def test_only_a_puzzles_solver_keeps_its_title_and_hint(side, kept):
    (record,) = notation.loads('[Title "Spin"] [Hint-zh "旋转"] [Note "R2 is konghou"]' + PUZZLE)
    assert set(record.seen_by(notation.SIDES[side]).tags) - {"Position", "Goal"} == kept
