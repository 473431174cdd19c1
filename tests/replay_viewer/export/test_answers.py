"""An exported puzzle holds what the viewer would answer."""

import io
import json
import re
from pathlib import Path

import pytest

import notation
import replay_viewer
from replay_viewer._data.record import solution
from replay_viewer._export import answers
from tests.support.cases import CLEAN, PUZZLE
from tests.support.exports import data_text, exported_records

COURSE = [
    record
    for file in sorted((Path(__file__).parents[3] / "examples" / "puzzles").glob("*.aps"))
    for record in notation.loads(file.read_bytes())
]
OF_THREE_TURNS = [record for record in COURSE if record.goal.turns == 3]


def all_answers(answer, sent=()):
    """Yield each answer with the moves that a page would send for it."""
    yield list(sent), answer
    played = [node["move"]["text"] for node in answer["line"]["nodes"]]
    for move, following in answer["next"].items():
        yield from all_answers(following, [*played, move])


@pytest.mark.slow
@pytest.mark.parametrize("record", [*notation.loads(PUZZLE), OF_THREE_TURNS[0], OF_THREE_TURNS[-1]])
def test_every_answer_is_the_viewers_own(record):
    client = replay_viewer.create_app([io.BytesIO(notation.dumps(record).encode())]).test_client()
    url = "/_" + client.get("/").location

    def served(endpoint, moves):
        while (response := client.post(f"{url}/{endpoint}", json={"moves": moves})).status_code == 202:
            pass
        return response.json

    page = replay_viewer.export_page([record])
    (exported,), kinds = exported_records(page), set()
    for moves, answer in all_answers(exported["answer"]):
        line = served("attempt", moves)
        kinds.add(kind := line["verdict"]["kind"])
        is_end = kind in ("wrong", "solved")
        assert answer["line"] == {**line, "sprites": {}, "legalMoves": [] if is_end else line["legalMoves"]}
        assert list(answer["next"]) == [each["text"] for each in answer["line"]["legalMoves"]]
        played = [node["move"]["text"] for node in line["nodes"]]
        assert answer["hints"] == ([] if is_end else served("hints", played))
    assert kinds == {"ask", "right", "wrong", "solved"}
    assert exported["soundness"] == served("soundness", [])


@pytest.mark.slow
@pytest.mark.parametrize("record", OF_THREE_TURNS[-3:])
def test_a_puzzle_of_three_turns_is_small(record):
    page = replay_viewer.export_page([record])
    assert exported_records(page)[0]["info"]["isPlayable"] and len(data_text(page)) < 60_000


def test_the_answers_do_not_depend_on_the_defenders_secret():
    def answer(card):
        text = PUZZLE.replace("(?+)", f"({card}+)")
        return json.dumps(exported_records(replay_viewer.export_page(notation.loads(text)))[0]["answer"])

    assert answer("konghou") == answer("konghou'") == answer("?")


@pytest.mark.parametrize(
    ("module", "limit", "text"),
    [(answers, "MAX_ANSWERS", PUZZLE), (solution, "SOLVER_SECONDS", PUZZLE.replace("in 2", "by 3 in 7"))],
)
def test_a_puzzle_with_too_many_or_too_slow_answers_has_none_and_is_reported(
    monkeypatch, module, limit, text
):
    monkeypatch.setattr(module, limit, 0)
    flaws = []
    page = replay_viewer.export_page(notation.loads(CLEAN + text), on_flaw=lambda *flaw: flaws.append(flaw))
    puzzle = exported_records(page)[1]
    assert "answer" not in puzzle and not puzzle["info"]["isPlayable"]
    ((number, reason),) = flaws
    assert number == 2 and "too large to be played" in reason["en"]


def test_answers_that_run_out_of_time_are_dropped_even_if_the_puzzle_was_proved(monkeypatch):
    (record,), sprites = notation.loads(PUZZLE), {}
    assert answers.answers_to(record, {})
    monkeypatch.setattr(solution, "SOLVER_SECONDS", 0)
    assert answers.answers_to(record, sprites) is None and not sprites


def test_a_puzzle_without_a_solution_is_not_called_too_large():
    flaws = []
    replay_viewer.export_page(
        notation.loads(PUZZLE.replace("in 2", "in 1")), on_flaw=lambda _, reason: flaws.append(reason["en"])
    )
    assert len(flaws) == 1 and re.fullmatch("This puzzle has no solution[^.]*.", flaws[0])
