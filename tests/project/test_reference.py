"""The API reference, which pdoc makes from the signatures and docstrings."""

import inspect

import pdoc
import pytest

from tests.project.test_public_api import MODULES


@pytest.mark.slow
def test_the_reference_has_every_public_name(tmp_path):
    pdoc.pdoc(*{each.__name__.partition(".")[0] for each in MODULES}, output_directory=tmp_path)
    for module in MODULES:
        page = (tmp_path / f"{module.__name__.replace('.', '/')}.html").read_text(encoding="utf-8")
        names = [name for name in module.__all__ if not inspect.ismodule(getattr(module, name))]
        assert [name for name in names if f'id="{name}"' not in page] == []
