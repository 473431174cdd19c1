"""The API reference, which pdoc makes from the signatures and docstrings."""

import enum
import html
import inspect
import re

import pytest
from pdoc.doc import Class, Function

from docs import make_reference
from tests.project.test_public_api import MODULES

pytestmark = [
    pytest.mark.slow,
    pytest.mark.filterwarnings("error"),
]  # pdoc warns of a type that it cannot resolve


def test_the_reference_has_every_public_name(tmp_path):
    make_reference.write(tmp_path)
    for module in MODULES:
        page = (tmp_path / f"{module.__name__.replace('.', '/')}.html").read_text(encoding="utf-8")
        names = [name for name in module.__all__ if not inspect.ismodule(getattr(module, name))]
        assert [name for name in names if f'id="{name}"' not in page] == []
    assert 'id="NotationError.report"' in (tmp_path / "notation.html").read_text("utf-8")
    assert "The standard rules. They never change" in html.unescape(
        (tmp_path / "apsaras_core.html").read_text("utf-8")
    )


def undocumented(value):
    """A field that its class's docstring explains by name needs no docstring of its own."""
    if not value.docstring:
        yield value.fullname
    for name, member in value.members.items() if isinstance(value, Class) else ():
        is_ours = member.taken_from[0].startswith(make_reference.PACKAGES)
        is_explained = not isinstance(member, Function) and re.search(f"`{name}[`(]", value.docstring)
        is_enum_value = isinstance(getattr(value.obj, name, None), enum.Enum)
        if is_ours and name[0] != "_" and not (member.docstring or is_explained or is_enum_value):
            yield member.fullname


def test_every_public_name_has_a_docstring():
    modules = make_reference.public_modules()
    assert {each.fullname for each in modules} == {each.__name__ for each in MODULES}
    assert [
        name for module in modules for value in module.members.values() for name in undocumented(value)
    ] == []
