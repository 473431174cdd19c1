import pytest

import notation
from apsaras_core import Goal, search
from tests.support.cases import PUZZLE, PUZZLE_POSITION, ROOT, cases, goal_of


def solved(record, lang="en"):
    solution = search.solve(record.start, record.goal, line=record.moves, grade=True, full=True)
    return notation.with_full_solution(record, solution, lang)


def read(text):
    return notation.loads(text)[0]


@pytest.mark.parametrize("case", [case for case in cases("puzzles") + cases("survives") if case["keys"]])
@pytest.mark.slow
def test_a_full_solution_has_every_reply_and_reads_back(case):
    puzzle = read(f'[Position "{case["position"]}"] [Goal "{goal_of(case["goal"])}"]')
    full = read(notation.dumps([solved(puzzle)]))
    assert full.final.is_over or len(full.moves) == 2 * full.goal.turns
    replies = [line.moves[0] for ply in full.line.plies[1:2] for line in ply.variations]
    assert sorted(map(repr, [*full.moves[1:2], *replies])) == sorted(map(repr, full.states[1].legal_moves()))
    assert list(notation.failing_variations(full)) == []
    for line in full.line.plies[0].variations:
        assert line.plies[0].mark == "?"
        assert line.plies[-1].comments == (search.judge(full.start, full.goal, line.moves[0]).miss.text(),)
    assert solved(full) == full


def test_the_authors_notes_and_tags_stay():
    full = solved(
        read(PUZZLE + '[Title "T"] [Difficulty "5"] {Hello} 1. B3:spin+B1!! {mine} (1. B4:spin+B1? {slow})')
    )
    key = full.line.plies[0]
    assert (full.line.before, key.mark, key.comments) == (("Hello",), "!!", ("mine",))
    assert key.variations[0].plies[0].comments == ("slow",)
    assert (full.tags["Title"], full.tags["Difficulty"], full.final.is_over) == ("T", "5", True)


def test_a_main_line_that_fails_becomes_a_variation():
    full = solved(read(PUZZLE + "1. B4:spin+B1 {wrong}"))
    assert notation.format_move(full.moves[0], full.start) == "B3:spin+B1"
    assert full.line.plies[0].variations[0].plies[0].comments == ("wrong",)


def test_a_puzzle_that_names_the_hidden_cards_is_written_as_the_solver_sees_it():
    view = notation.parse_view(PUZZLE_POSITION)
    world = next(view.worlds())
    record = notation.Record(world, (), {"Goal": "blue wins in 2"})
    assert solved(record).start == view


@pytest.mark.parametrize(
    ("moves", "paths"),
    [
        ("1. B3:spin+B1 (1. B4:spin+B1 R4:ne-B2 2. B3:ne)", [(0, 0, 0)]),
        ("1. B3:spin+B1 (1. B4:spin+B1? R4:ne-B2 2. B3:ne)", []),
        ("1. B3:spin+B1 R4:ne-B2 2. B3:ne (2. B4:nw)", [(2, 0, 0)]),
        ("1. B4:spin+B1 R4:ne-B2 2. B3:ne (2. B4:nw)", []),
    ],
)
def test_failing_variations(moves, paths):
    record = read(PUZZLE + moves)
    assert [visit.path for visit, _ in notation.failing_variations(record)] == paths


def test_a_mined_puzzle_as_a_record():
    (puzzle,) = search.mine([notation.parse_view(PUZZLE_POSITION)], 2)
    record = notation.puzzle_record(puzzle, {"Title": "T"})
    assert (record.goal, record.moves) == (Goal("blue", 2), puzzle.line)
    assert list(record.tags) == ["Title", "Difficulty", "Themes", "Position", "Goal"]


def test_a_defence_that_the_author_answers_wrongly_gets_the_right_answer():
    full = notation.loads((ROOT / "examples" / "puzzles" / "3-wheel.aps").read_bytes())[0]
    defence, wrong = next(
        (line, move)
        for line in full.line.plies[1].variations
        for move in full.states[1].play(line.moves[0]).legal_moves()
        if not full.states[1].play(line.moves[0]).play(move).is_over
    )
    authors = notation.Record(full.start, full.moves, full.tags).annotated(
        1, variation=[defence.moves[0], wrong]
    )
    corrected = solved(authors)
    assert corrected.line.plies[1].variations[0].moves == defence.moves
    assert corrected.line.plies[1].variations[0].plies[1].variations[0].moves == (wrong,)
    assert solved(corrected) == corrected


def test_the_reasons_follow_the_language_when_a_puzzle_is_solved_again():
    assert solved(solved(read(PUZZLE)), "zh") == solved(read(PUZZLE), "zh") != solved(read(PUZZLE))


def test_reasons_that_an_earlier_release_wrote_are_translated_unless_edited():
    text = (ROOT / "tests" / "format1" / "chinese-reasons.aps").read_text(encoding="utf-8")
    assert "如果 R1 是" in text
    (record,), (edited,) = (
        notation.loads(text),
        notation.loads(text.replace("这是在赌暗牌", "我认为这是在赌暗牌")),
    )
    english = notation.translate_reasons(record, "en")
    assert notation.dumps(english).isascii()
    assert "如果红1是" in notation.dumps(notation.translate_reasons(english, "zh"))
    assert "我认为这是在赌暗牌。如果 R1 是" in notation.dumps(notation.translate_reasons(edited, "en"))
