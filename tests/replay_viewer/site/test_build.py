import io
import json
import re
import subprocess
import sys
import zipfile

import pytest

import notation
from replay_viewer import write_site
from replay_viewer._site.python_files import PYODIDE_SERIES, packages_zip
from tests.support.cases import CLEAN, PUZZLE, ROOT
from tests.support.sites import contents, fake_runtime

pytestmark = pytest.mark.slow

CLUB = {"club.aps": notation.loads(CLEAN)}


@pytest.fixture
def runtime(tmp_path):
    return fake_runtime(tmp_path / "runtime")


def test_a_site_is_the_same_wherever_it_is_written_and_names_no_path_of_this_machine(tmp_path, runtime):
    for name in ("one", "two/deeper"):
        write_site(tmp_path / name, runtime, CLUB)
    files = contents(tmp_path / "one")
    assert files == contents(tmp_path / "two" / "deeper")
    (packages,) = (
        zipfile.ZipFile(io.BytesIO(data)) for name, data in files.items() if name.endswith("packages.zip")
    )
    files |= {name: packages.read(name) for name in packages.namelist()}
    for path in (tmp_path, ROOT, sys.prefix):
        assert [name for name, data in files.items() if f"{path}/".encode() in data] == []
    assert "licences/Flask/LICENSE.txt" in files


def test_the_service_worker_lists_every_other_file_and_a_host_needs_to_know_no_odd_name(tmp_path, runtime):
    write_site(tmp_path / "site", runtime)
    files = contents(tmp_path / "site")
    listed = json.loads(re.search(rb"self.site = (.*);", files.pop("offline.js"))[1])
    assert listed["files"] == sorted(files)
    assert [name for name in files if re.search(r"(^|/)[._]|\.mjs$", name)] == []
    assert all(icon["src"] in files for icon in json.loads(files["manifest.json"])["icons"])


def test_an_update_keeps_other_files_the_python_folder_and_links_to_records(tmp_path, runtime):
    def version():
        (python,), (pages,) = ([each.name for each in site.glob(f"{kind}-*")] for kind in ("python", "pages"))
        link = re.search(
            r'href="(/record/.*?)"', (site / pages / "first-en.html").read_text(encoding="utf-8")
        )
        return python, link[1], pages

    site = tmp_path / "site"
    (site / ".git").mkdir(parents=True)
    write_site(site, runtime, CLUB)
    (site / "CNAME").write_text("mine")
    before = version()
    write_site(site, runtime, {"club.aps": notation.loads(CLEAN + PUZZLE)})
    assert version()[:2] == before[:2] and version()[2] != before[2]
    assert (site / "CNAME").read_text() == "mine" and (site / ".git").is_dir()


@pytest.mark.parametrize("name", ["index.html", "game.aps", "pages-0123456789ab/mine.txt"])
def test_a_folder_that_is_not_ours_is_left_alone(tmp_path, runtime, name):
    (tmp_path / "mine" / name).parent.mkdir(parents=True)
    (tmp_path / "mine" / name).write_text("<title>Flying Apsaras</title>")
    before = contents(tmp_path)
    for folder in (tmp_path / "mine", tmp_path / "mine" / name):
        with pytest.raises(ValueError, match="left as it is"):
            write_site(folder, runtime)
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    ("file", "content", "message"),
    [
        ("pyodide.asm.wasm", None, "has no pyodide.asm.wasm"),
        ("pyodide.asm.wasm", "<html>", "damaged"),
        ("pyodide.mjs", "", "damaged"),
        ("python_stdlib.zip", "PK", "damaged"),
        ("package.json", '{"version": "0.27.7"}', "version 0.27.7"),
        ("package.json", "[]", r"version \?"),
    ],
)
def test_a_wrong_runtime_is_refused_with_the_way_to_get_one(tmp_path, runtime, file, content, message):
    (runtime / file).unlink()
    if content is not None:
        (runtime / file).write_text(content)
    with pytest.raises(ValueError, match=f"{message}.*npm install pyodide@{PYODIDE_SERIES}"):
        write_site(tmp_path / "site", runtime)
    assert not (tmp_path / "site").exists()


def test_every_text_names_the_series_of_the_pinned_runtime():
    pinned = json.loads((ROOT / "package.json").read_text())["devDependencies"]["pyodide"]
    files = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("apsaras_cli/locales/*.json")]
    named = {
        series for file in files for series in re.findall(r"pyodide@(\d+)", file.read_text(encoding="utf-8"))
    }
    assert named == {pinned.partition(".")[0]} == {PYODIDE_SERIES}


USE_ALL = """
import sys
sys.path.insert(0, ".")
from replay_viewer._site.in_browser import Site
site = Site('{"own": {}, "bundled": {}}', None)
status, text, _ = site.respond("POST", "/_/open", "[Red \\"飞天\\"] 1. 红1=琵琶".encode("gbk"), "en")
print(status, site.respond("GET", "/log", b"", "zh")[0])
"""


def test_the_packages_need_nothing_else(tmp_path):
    zipfile.ZipFile(io.BytesIO(packages_zip())).extractall(tmp_path)
    done = subprocess.run(
        [sys.executable, "-I", "-S", "-c", USE_ALL], cwd=tmp_path, capture_output=True, text=True
    )
    assert (done.stdout, done.stderr) == ("200 200\n", "")
