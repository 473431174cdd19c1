"""Records and matches through the engine."""

import pytest

import notation
from apsaras_core import Color, new_round
from notation import MatchRecord, to_json
from tests.support.cases import CLEAN, PUZZLE, SET_UP, random_round
from tests.support.engine import ask, fields_of, refusal


def test_a_round_that_is_written_is_read_back():
    states, moves = random_round(1)
    texts = notation.format_line(moves, states[0]).split()
    text = ask("write", **fields_of(states[0]), moves=texts, tags={"Red": '甲"'})["text"]
    assert notation.loads(text) == [notation.Record(states[0], moves, {"Red": '甲"'})]
    (record,) = ask("read", text=text)["records"]
    assert (record["text"], record["position"], record["score"]) == (
        text,
        to_json(states[0]),
        to_json(*states[-1].scores()),
    )
    assert [each["text"] for each in record["moves"]] == texts
    assert [each["position"] for each in record["moves"]] == list(map(notation.format_position, states[1:]))


def test_a_records_own_tags_can_be_written_back():
    (record,) = ask("read", text=f'[Options "push=chain"] {SET_UP}')["records"]
    start, moves = record["position"], [each["text"] for each in record["moves"]]
    written = ask("write", position=start["text"], rules=start["rules"], moves=moves, tags=record["tags"])
    assert written["text"] == record["text"]


def test_a_round_can_be_written_with_an_early_ending():
    text = ask("write", **fields_of(new_round(seed=7)), result="blue resigns")["text"]
    assert ask("read", text=text, lang="zh")["records"][0]["status"].startswith("蓝方认输")


def test_reading_gives_notes_goals_standings_and_warnings():
    text = f'{PUZZLE}1. B3:spin+B1! {{the key}} * [Match "m"] 2-1 [Match "m"] [Option "x"] 1-0'
    answer = ask("read", text=text)
    puzzle, _, second_round = answer["records"]
    assert (puzzle["goal"]["text"], puzzle["standing"]) == ("blue wins in 2", None)
    assert (puzzle["moves"][0]["mark"], puzzle["moves"][0]["comments"]) == ("!", ["the key"])
    assert second_round["standing"]["points"] == {"red": 3, "blue": 1}
    assert [(each["type"], each["record"]) for each in answer["warnings"]] == [("warning", 3)]


def test_reading_as_a_side_leaves_the_others_secrets_out():
    answer = ask("read", text=SET_UP + "{B1 is the paiban}", **{"as": "red"})
    assert answer["records"][0]["moves"][1]["text"] == "B1=(?)@R1nw"
    assert "paiban" not in str(answer)


def test_a_match_is_played_to_its_end_with_nothing_but_its_text():
    answer, match = ask("match-new", seed=5, tags={"Red": "甲"}), MatchRecord.new(seed=5, tags={"Red": "甲"})
    while not answer["standing"]["winner"]:
        if answer["score"]:
            answer, match = ask("match-next", match=answer["match"], seed=5), match.next_round()
        text = ask("choose", position=answer["position"]["text"], bot="beginner", seed=1)["move"]
        move, before = notation.parse_move(text, match.state), match.state
        answer, match = ask("match-play", match=answer["match"], move=text), match.play(move)
        assert answer["said"] == notation.describe(move.public(), before)
    assert len(match.records) > 1
    assert ask("match-resume", match=answer["match"], lang="zh") == {
        "match": notation.dumps(match.records),
        "position": to_json(match.state),
        "score": to_json(match.score),
        "status": notation.word(match.records[-1], "zh"),
        "standing": to_json(match.standing),
        "match_status": notation.word(match, "zh"),
    }
    assert refusal("match-next", match=answer["match"]) == ("match-decided", "match")


def test_a_resignation_ends_the_round_and_can_be_taken_back():
    new = ask("match-new", seed=7, starter="blue")
    resigned = ask("match-resign", match=new["match"], color="blue")
    assert (new["position"]["mover"], resigned["score"]["winner"]) == (Color.BLUE, Color.RED)
    assert refusal("match-play", match=resigned["match"], move="B1=ruan") == ("round-over", "move")
    assert ask("match-undo", match=resigned["match"]) == new


@pytest.mark.parametrize(
    ("do", "fields", "expected"),
    [
        ("read", {"text": CLEAN + SET_UP + "R1:n"}, ("splits-group", "text")),
        ("read", {"text": ""}, ("no-record", "text")),
        ("write", {"moves": ["R1=pipa"]}, ("not-in-hand", "moves")),
        ("write", {"moves": "R1=ruan"}, ("wrong-type", "moves")),
        ("write", {"tags": {"a b": ""}}, ("syntax", "tags")),
        ("write", {"tags": {"Round": 1}}, ("wrong-type", "tags")),
        ("write", {"moves": ["R1=ruan"], "result": "2-1"}, ("wrong-result", "result")),
        ("match-new", {"tags": {"Goal": "red wins in 1"}}, ("invalid-goal", "tags")),
        ("match-new", {"tags": {"options": "push=chain"}}, ("wrong-value", "tags")),
        ("match-resume", {"match": "1. R1=pipa *"}, ("match", "match")),
        ("match-next", {"match": notation.dumps(MatchRecord.new(seed=1).records)}, ("match", "match")),
        (
            "match-undo",
            {"match": notation.dumps(MatchRecord.new(seed=1).records)},
            ("nothing-to-undo", "match"),
        ),
    ],
)
def test_an_error_has_its_code_and_names_the_field(do, fields, expected):
    assert refusal(do, **fields_of(new_round(seed=7)), **fields) == expected
