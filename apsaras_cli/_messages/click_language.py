"""The language of Click's own messages. Click asks gettext, which finds them in `locale/`."""

from __future__ import annotations

import gettext
import os
from pathlib import Path

_ORIGINAL_LANGUAGE = os.environ.get("LANGUAGE", "")


def choose(language: str) -> None:
    gettext.bindtextdomain("click", Path(__file__).with_name("locale"))
    gettext.textdomain("click")
    os.environ["LANGUAGE"] = language  # gettext's module functions take it from nowhere else


def restore_environment() -> None:
    """Call this before starting another program, which should speak the user's own language."""
    os.environ["LANGUAGE"] = _ORIGINAL_LANGUAGE
