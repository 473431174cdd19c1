import json

import pytest

import notation
from tests.support.cases import CLEAN, PUZZLE
from tests.support.sites import contents, fake_runtime, published

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def files(tmp_path):
    fake_runtime(tmp_path / "pyodide")
    texts = {"club/a.aps": CLEAN, "club/春/b.aps": PUZZLE, "club/notes.txt": "SECRET", "old/a.aps": "1-0"}
    for name, text in {**texts, "a.aps": "2-0", "unnamed.aps": "{SECRET} *"}.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")


def test_only_the_named_files_are_published_under_short_names(run, tmp_path):
    named = [tmp_path / "club", tmp_path / "old" / "a.aps", "a.aps", "club/a.aps", "-"]
    done = run("site", "public", *named, "--runtime", "pyodide", stdin="3-0")
    own = json.loads(published(tmp_path / "public"))["own"]
    assert (done.returncode, list(own)) == (
        0,
        ["club/a.aps", "club/春/b.aps", "a.aps", "a-2.aps", "records.aps"],
    )
    assert notation.loads(own["club/a.aps"]) == notation.loads(CLEAN)
    assert all(name in done.stderr for name in own)
    assert [name for name, data in contents(tmp_path / "public").items() if b"{SECRET" in data] == []


def test_a_site_without_files_says_so(run):
    assert "only the examples" in run("site", "public", "--runtime", "pyodide").stderr


@pytest.mark.parametrize("folder", [".", "club/.."])
def test_the_current_folders_name_is_not_published(run, tmp_path, folder):
    run("site", "public", folder, "--runtime", "pyodide")
    assert list(json.loads(published(tmp_path / "public"))["own"])[:3] == [
        "a.aps",
        "unnamed.aps",
        "club/a.aps",
    ]


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        (["public"], 2, "npm install pyodide"),
        (["public", "--runtime", "nowhere"], 2, "nowhere does not hold Pyodide"),
        (["public", "--runtime", "a.aps", "--lang", "zh"], 2, "没有 Pyodide"),
        (["club", "--runtime", "pyodide"], 2, "left as it is"),
        (["public", "club/notes.txt", "--runtime", "pyodide"], 1, "Nothing is written"),
        (["a.aps/public", "--runtime", "pyodide"], 1, "a.aps"),
    ],
)
def test_a_wrong_call_or_a_bad_record_writes_nothing(run, tmp_path, arguments, status, said):
    before = contents(tmp_path)
    done = run("site", *arguments)
    assert (done.returncode, said in done.stderr, contents(tmp_path) == before) == (status, True, True)
