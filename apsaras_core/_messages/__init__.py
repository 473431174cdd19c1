"""How messages are kept and worded. `phrase` makes the core's own; the rest is public as `apsaras_core.messages`."""

from .languages import LANGUAGES, Language, check_language
from .localized import HasMessage, LocalizedError
from .phrase import Catalogue, Phrase, as_phrase, phrase

__all__ = [
    "LANGUAGES",
    "Catalogue",
    "HasMessage",
    "Language",
    "LocalizedError",
    "Phrase",
    "as_phrase",
    "check_language",
    "phrase",
]
