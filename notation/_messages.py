"""The notation's own messages, which are in `locales/`."""

from pathlib import Path

from apsaras_core.messages import Catalogue

CATALOGUE = Catalogue(Path(__file__).with_name("locales"))

phrase = CATALOGUE.phrase
