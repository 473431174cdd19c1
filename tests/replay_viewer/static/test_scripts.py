"""Runs the scripts' own unit tests, the *.test.js files beside this one."""

import subprocess
from pathlib import Path

import pytest

SUITES = sorted(Path(__file__).parent.glob("*.test.js"))


@pytest.mark.parametrize("suite", SUITES, ids=lambda suite: suite.name)
def test_a_scripts_unit_tests(node, suite):
    run = subprocess.run([node, "--test", suite], capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stdout + run.stderr
