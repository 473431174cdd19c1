import shutil
import subprocess

import pytest

from tests.support.cases import ROOT


@pytest.mark.skipif(not shutil.which("make"), reason="needs make")
def test_an_old_python_is_named_and_leaves_nothing(tmp_path):
    for name in ("Makefile", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    done = subprocess.run(["make", "run", "PYTHON=false"], cwd=tmp_path, capture_output=True, text=True)
    assert "needs Python 3.10 or later" in done.stderr
    assert (bool(done.returncode), (tmp_path / ".venv").exists()) == (True, False)
