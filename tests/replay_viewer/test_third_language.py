"""A third language takes catalogue files and no code. This adds one, English in capitals, to a copy of the packages."""

import json
import os
import re
import shutil
import subprocess
import sys
from string import Formatter

import pytest

import notation
from tests.project.test_catalogues import PACKAGES, entries
from tests.support.browser import press, says
from tests.support.cases import CLEAN, ROOT

pytestmark = pytest.mark.slow


def in_capitals(template):
    return "".join(
        re.sub("[{}]", r"\g<0>\g<0>", text.upper())
        + (f"{{{name}{':' * bool(style)}{style}}}" if name else "")
        for text, name, style, _ in Formatter().parse(template)
    )


@pytest.fixture(scope="module")
def with_third_language(tmp_path_factory):
    """Runs Python on the copy, and gives what it prints."""
    folder = tmp_path_factory.mktemp("packages")
    for package in (*PACKAGES, "examples"):
        others = [f"{lang}.json" for lang in notation.LANGUAGES if lang not in ("en", "zh")]
        shutil.copytree(ROOT / package, folder / package, ignore=shutil.ignore_patterns(*others))
    for package in PACKAGES:
        translated = {key: in_capitals(text) for key, text in entries(package).items()}
        translated |= {"language.tag": "xx"} if "language.tag" in translated else {}
        (folder / package / "locales" / "xx.json").write_text(json.dumps(translated))
    (folder / "game.aps").write_text(
        '[Title "plain"] [Title-xx "OWN"] {[en] one} {[xx] TWO} ' + CLEAN.split("]\n")[-1], "utf-8"
    )

    def run(*arguments):
        environment = {**os.environ, "PYTHONPATH": str(folder), "PYTHONUTF8": "1"}
        done = subprocess.run([sys.executable, *arguments], cwd=folder, env=environment, capture_output=True)
        assert done.returncode == 0, done.stderr.decode()
        return done.stdout.decode()

    return run


def test_the_library_speaks_it_and_writes_records_that_it_can_read(with_third_language):
    script = """if True:
        import notation
        (record,) = notation.loads("1. R1=pipa red resigns")
        print(notation.LANGUAGES, notation.describe(record.moves[0], record.start, "xx"), notation.word(record, "xx"))
        print(notation.dumps(record, words="xx") == notation.dumps(record))
        print(">PIPA<" in notation.svg(record.final, lang="xx"))
    """
    assert with_third_language("-c", script).splitlines() == [
        "('en', 'xx', 'zh') RED PLACES PIPA AS R1. RED RESIGNS: 0-1, BLUE WINS",
        "True",
        "True",
    ]


def test_the_command_speaks_it(with_third_language):
    assert "1 record, NONE BAD" in with_third_language(
        "-m", "apsaras_cli", "check", "game.aps", "--lang", "xx"
    )
    assert "[Deck" in with_third_language("-m", "apsaras_cli", "rules", "--lang", "xx")


def test_the_viewer_speaks_it(with_third_language):
    script = """if True:
        import replay_viewer
        client, headers = replay_viewer.create_app("game.aps").test_client(), {"Accept-Language": "xx"}
        print(client.get("/play", headers=headers).text)
        print(client.get("/_" + client.get("/").location).text.strip())
    """
    *html, data = with_third_language("-c", script).splitlines()
    assert '<html lang="xx">' in html
    assert ">PLAY A MATCH<" in "".join(html)
    page = json.loads(data)
    start = page["replay"]["nodes"]["0"]
    assert page["info"]["title"] == {"en": "plain", "xx": "OWN", "zh": "plain"}
    assert start["comments"] == [{"en": "one", "xx": "", "zh": "one"}, {"en": "", "xx": "TWO", "zh": ""}]
    assert start["scene"]["status"]["xx"] == "RED PLACES A CARD."


def test_the_switch_of_an_exported_page_goes_through_all_three(with_third_language, new_page, tmp_path):
    with_third_language("-m", "apsaras_cli", "export", "game.aps", "-o", str(tmp_path / "page.html"))
    page = new_page((tmp_path / "page.html").as_uri())
    for name, heading in (("ENGLISH", "MOVES"), ("中文", "着法"), ("English", "Moves")):
        press(page, name)
        says(page, "#moves-title", heading)
