"""The language of Click's own messages. Click asks gettext for them.

They are the catalogue's `click.` keys, which `make translations` compiles into the files that gettext reads.
"""

from __future__ import annotations

import gettext
import os

from . import CATALOGUE

_ORIGINAL_LANGUAGE = os.environ.get("LANGUAGE", "")


def choose(language: str) -> None:
    gettext.bindtextdomain("click", CATALOGUE.folder)
    gettext.textdomain("click")
    os.environ["LANGUAGE"] = (
        language  # gettext's module functions read the language only from the environment
    )


def restore_environment() -> None:
    """Call this before starting another program, so that it inherits the user's original LANGUAGE."""
    os.environ["LANGUAGE"] = _ORIGINAL_LANGUAGE
