import io
import json
import re

import pytest

import notation
import replay_viewer
from apsaras_core import Goal
from replay_viewer._data.record.page import record_info
from replay_viewer._data.record.summary import RecordSummary
from replay_viewer._export.data import export_records, exportable_records
from tests.support.cases import CLEAN, PUZZLE, SET_UP
from tests.support.languages import english_and_chinese


def exported_data(records, side):
    return [data for _, data in export_records(exportable_records(records, side), side, {})]


def test_the_next_puzzle_is_the_first_good_one_and_only_a_puzzle_looks_for_it():
    goal = {"goal": Goal("red", 1), "has_goal": True}
    plain, broken, good = (
        RecordSummary(url="/plain", number=2),
        RecordSummary(url="/broken", number=3, errors=(notation.NotationError("syntax", ""),), **goal),
        RecordSummary(url="/good", number=4, **goal),
    )
    assert record_info(good, {}.get, [plain, broken, good])["nextPuzzle"] == "/good"
    assert record_info(plain, {}.get, [good])["nextPuzzle"] is None


def test_an_export_has_a_replay_for_each_viewpoint_that_it_may_show():
    records = notation.loads(CLEAN + SET_UP + "*\n" + PUZZLE)
    viewpoint = ["all", "red", "blue", "onlooker"]
    whole, blues = (exported_data(records, side) for side in (None, "blue"))
    assert [list(each["replays"]) for each in whole] == [viewpoint, viewpoint, ["all", "blue", "puzzle"]]
    assert [list(each["replays"]) for each in blues] == [viewpoint, ["blue"], ["blue", "puzzle"]]
    assert [each["defaultViewpoint"] for each in whole] == ["all", "all", "blue"]


@pytest.mark.parametrize(("count", "side"), [(0, None), (1, "green")])
def test_an_export_needs_a_record_and_a_real_side(count, side):
    with pytest.raises(ValueError, match="at least one record"):
        exportable_records(notation.loads("*")[:count], side)


def test_a_served_and_an_exported_page_get_the_same_data():
    def without_addresses(data):
        return json.loads(re.sub(r"/record/\w+/|#record=", "", json.dumps(data)))

    text = '[Match "Final"]' + CLEAN + '[Match "Final"] 4-0\n' + f"{PUZZLE}*\n" * 2
    client = replay_viewer.create_app([io.BytesIO(text.encode())]).test_client()
    urls = dict.fromkeys(re.findall(r'href="(/record/[^"]+)"', client.get("/").text))
    for url, exported in zip(urls, exported_data(notation.loads(text), None), strict=True):
        while (response := client.get(f"/_{url}?solution=1")).status_code == 202:
            pass
        served = response.json
        served["info"]["viewpoints"] = exported["info"]["viewpoints"]
        assert without_addresses([served["info"], served["replay"]]) == without_addresses(
            [exported["info"], exported["replays"][exported["defaultViewpoint"]]]
        )


@pytest.mark.parametrize(
    ("name", "value", "chinese"),
    [
        ("Event", "Self-play", "电脑对弈"),
        ("Match", "Match 3", "第 3 场比赛"),
        ("Themes", "lotus, my own", "莲花、my own"),
        ("Title", "master", "master"),
        ("Red", "Self-play", "Self-play"),
    ],
)
def test_what_the_commands_write_is_translated_only_in_the_tag_that_they_write_it_to(name, value, chinese):
    assert english_and_chinese(RecordSummary(url="", number=1, tags={name: value}).name(name)) == (
        value,
        chinese,
    )
