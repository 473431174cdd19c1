from apsaras_core import Score
from replay_viewer._data.record.match import match_summary
from replay_viewer._data.record.summary import RecordSummary


def summary(rounds, current, **options):
    """Summarise a match. Each item of `rounds` is one record: its match's name, its score and optionally more tags."""
    summaries = {
        number: RecordSummary(
            url=f"/{number}",
            number=number,
            tags={"Match": name, **dict(*tags)} if name else {},
            score=score,
            result=str(score or "*"),
        )
        for number, (name, score, *tags) in enumerate(rounds, start=1)
    }
    return match_summary(summaries[current], summaries.get, **options)


def labels(match):
    return [each["label"]["en"] for each in match["rounds"]]


def test_a_match_is_the_consecutive_records_with_its_name():
    rounds = [("A", Score(4, 0)), (None, Score(4, 0)), ("A", Score(0, 1)), ("A", None), ("B", Score(4, 0))]
    assert summary(rounds, 2) is None
    match = summary(rounds, 4)
    assert [(each["url"], each["current"]) for each in match["rounds"]] == [("/3", False), ("/4", True)]
    assert match["before"]["en"] == "Undecided after 1 round: points 0-1, rounds won 0-1."


def test_rounds_after_the_decision_do_not_count():
    match = summary([("A", Score(4, 0)), ("A", Score(2, 0)), ("A", Score(0, 4))], 3)
    assert match["after"]["en"].startswith("Red wins after 2 rounds: points 6-0")


def test_a_long_match_links_the_nearest_earlier_rounds_and_the_next():
    expected = [*(f"Round {number}: *" for number in range(16, 40)), "Round 40", "Round 41"]
    assert labels(summary([("A", None)] * 100, 40)) == expected


def test_players_who_change_colours_keep_their_points():
    rounds = [
        ("A", Score(3, 0), {"Red": "甲", "Blue": "乙"}),
        ("A", Score(3, 0), {"Red": "乙", "Blue": "甲"}),
    ]
    assert "points 3-3, rounds won 1-1 (甲 against 乙)" in summary(rounds, 2)["after"]["en"]


def test_without_its_earlier_rounds_a_match_has_no_standing():
    later = summary([("A", Score(1, 0), {"Round": "3"}), ("A", None, {"Round": "4"})], 2)
    assert labels(later) == ["Round 3: 1-0", "Round 4"]
    for match in (later, summary([("A", Score(1, 0))], 1, is_excerpt=True)):
        assert "not known" in match["after"]["en"]
    assert "points 1-0" in summary([("A", Score(1, 0), {"Round": "3"})] * 2, 1)["after"]["en"]
