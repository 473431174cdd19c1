from apsaras_core import Score
from replay_viewer._storage.file_index import FileIndex
from tests.support.cases import CLEAN


def test_records_are_read_only_as_far_as_asked():
    file = FileIndex("three", CLEAN.encode() * 3, None)
    assert (file.row(2).number, len(file.rows), file.complete) == (2, 2, False)
    assert (file.row(4), file.row(0), file.complete) == (None, None, True)


def test_a_broken_record_replays_up_to_its_error_and_has_no_score():
    good, broken = FileIndex("two", (CLEAN + CLEAN.replace("R4:se", "R4:n")).encode(), None).rows_from()
    assert (good.score, broken.score) == (Score(1, 1), None)
    assert (len(broken.record().moves), len(broken.errors)) == (24, 1)


def test_a_file_that_cannot_be_read_is_one_row_that_says_so(tmp_path):
    (row,) = FileIndex("gone", tmp_path / "gone.aps", None).rows_from()
    assert (row.errors[0].code, row.record()) == ("unreadable", None)
