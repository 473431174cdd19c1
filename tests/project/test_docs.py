"""The examples in the docs and the docstrings run, and print what they show."""

import doctest
import importlib
import os
import pkgutil
import re
import shlex

import pytest

import apsaras_core
import notation
from apsaras_cli._engine.answers import HANDLERS
from tests.support.cases import ROOT
from tests.support.command import run_command

PAGES = [*sorted(ROOT.glob("README*.md")), *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(aps|console|jsonl|python|pycon) ?(\S*)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def read(page):
    return page.read_text(encoding="utf-8")


def output_of(command, folder, lang, stdin=""):
    environment = {**os.environ, "PYTHONIOENCODING": "utf-8", "APSARAS_LANG": lang}
    return run_command(
        shlex.split(command)[1:], stdin.encode(), folder, environment, merged=True
    ).stdout.decode()


def assert_shown(shown, printed):
    assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed


@pytest.mark.parametrize(
    "page", [page for page in PAGES if BLOCK.search(read(page))], ids=lambda page: page.name
)
@pytest.mark.slow
def test_a_pages_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for kind, file, text in BLOCK.findall(read(page)):
        if file:
            (tmp_path / file).write_text(text, encoding="utf-8")
        elif kind == "python":
            exec(text, names)
        elif kind == "pycon":
            test = doctest.DocTestParser().get_doctest(text, names, page.name, str(page), 0)
            assert doctest.DocTestRunner().run(test, clear_globs=False).failed == 0
            names = test.globs
        elif kind == "jsonl":
            for request, shown in re.findall(r"→ (.*\n)← (.*\n)", text):
                assert_shown(shown, output_of("apsaras engine", tmp_path, "en", request))
        else:
            for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", text, re.MULTILINE):
                assert_shown(shown, output_of(command, tmp_path, "zh" if ".zh." in page.name else "en"))


def test_docstrings():
    names = [
        each.name
        for p in (apsaras_core, notation)
        for each in pkgutil.walk_packages(p.__path__, f"{p.__name__}.")
    ]
    results = [
        doctest.testmod(importlib.import_module(name)) for name in ["apsaras_core", "notation", *names]
    ]
    assert sum(each.failed for each in results) == 0 < sum(each.attempted for each in results)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", read(page)):
        target = page.parent / path
        assert target.exists()
        if anchor:
            assert anchor in [
                re.sub("[,:]", "", title.lower().replace(" ", "-"))
                for title in re.findall(r"(?m)^#+ (.*)", read(target))
            ]


def test_every_error_code_is_documented():
    codes = read(ROOT / "docs" / "notation.md")
    assert [code for code in notation.ERROR_CODES if f"`{code}`" not in codes] == []


def test_every_request_of_the_engine_is_documented():
    page = read(ROOT / "docs" / "engine.md")
    assert [do for do in HANDLERS if f"\n| `{do}` |" not in page] == []
