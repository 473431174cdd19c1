import pytest

from replay_viewer._storage.file_index import FileIndex
from replay_viewer._storage.locator import RecordLocator
from tests.support.cases import CLEAN, SET_UP

SIBLING = SET_UP + "R3:rest+R2 *\n"


def index_of(*texts):
    return FileIndex("file", "".join(texts).encode(), None)


@pytest.mark.parametrize(
    ("texts", "number"),
    [
        (["*\n", CLEAN, SIBLING], 2),
        ([SIBLING, "*\n", CLEAN.replace("Random", "Best")], 3),
        ([SIBLING, CLEAN.replace("R1=sheng'", "R1=shneg'")], 2),
        ([SIBLING], None),
        (['[Event "another"] R1=pipa *'], None),
    ],
)
def test_an_edited_record_is_found_again_and_never_mistaken_for_another(texts, number):
    locator = RecordLocator()
    found = locator.find(index_of(*texts), 1, locator.fingerprint(index_of(CLEAN, SIBLING).row(1)))
    assert (found and found.number) == number


def test_after_a_restart_a_record_is_found_by_its_first_characters():
    fingerprint = RecordLocator().fingerprint(index_of(CLEAN).row(1))
    assert (
        RecordLocator().find(index_of(SIBLING, CLEAN.replace("R4:se", "R4:se {new}")), 1, fingerprint).number
        == 2
    )
    assert RecordLocator().find(index_of(SIBLING), 1, fingerprint) is None
