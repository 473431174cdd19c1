"""Coverage-guided fuzzing of the reader. Not part of `make test`; docs/architecture.md has the command."""

import sys

import atheris

with atheris.instrument_imports(include=["notation", "apsaras_core"]):
    from tests.notation.reading.test_errors import read_anything

atheris.Setup(sys.argv, read_anything)
atheris.Fuzz()
