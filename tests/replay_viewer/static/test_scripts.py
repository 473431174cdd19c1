"""Runs the scripts' own unit tests, the *.test.js files beside this one."""

import subprocess
from pathlib import Path

import pytest

from tests.replay_viewer import script_types

SUITES = sorted(Path(__file__).parent.glob("*.test.js"))


@pytest.mark.parametrize("suite", SUITES, ids=lambda suite: suite.name)
def test_a_scripts_unit_tests(node, suite):
    run = subprocess.run([node, "--test", suite], capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stdout + run.stderr


def test_the_scripts_types_are_those_of_the_page_data():
    written = script_types.TARGET.read_text(encoding="utf-8")
    assert written == script_types.text(), "run: python -m tests.replay_viewer.script_types"
