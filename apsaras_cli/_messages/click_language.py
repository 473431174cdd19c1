"""The language of Click's own messages. Click asks gettext, which finds them in `locale/`."""

from __future__ import annotations

import gettext
import os
from pathlib import Path

_ORIGINAL_LANGUAGE = os.environ.get("LANGUAGE", "")


def choose(language: str) -> None:
    gettext.bindtextdomain("click", Path(__file__).with_name("locale"))
    gettext.textdomain("click")
    os.environ["LANGUAGE"] = (
        language  # gettext's module functions read the language only from the environment
    )


def restore_environment() -> None:
    """Call this before starting another program, so that it inherits the user's original LANGUAGE."""
    os.environ["LANGUAGE"] = _ORIGINAL_LANGUAGE
