"""Sentences that tell a player what to do, and what the rules are."""

from __future__ import annotations

from typing import Literal, get_args

from apsaras_core import Goal
from apsaras_core.messages import Language

from .._messages import phrase

Stage = Literal["card", "lying", "cell", "dancer", "step", "target", "pass"]
"""What a Picker asks for next."""

_Rule = Literal["place", "dance", "music", "score"]


def explain(topic: Stage | _Rule | Goal, lang: Language = "en") -> str:
    """A short text for a player, in whole sentences.

    >>> explain("dancer")
    'Choose a dancer.'

    For a Picker's stage it says what to choose, and for a Goal what that demands. `place`, `dance`, `music` and
    `score` together sum up the standard rules of a round. Raises ValueError for any other topic.
    """
    if isinstance(topic, Goal):
        key = "wins-by" if topic.margin > 1 else topic.kind
        return phrase(f"explain.goal.{key}", margin=topic.margin, color=topic.color).text(lang)
    if topic not in (topics := (*get_args(Stage), *get_args(_Rule))):
        raise ValueError(f"a topic is a Goal or one of {', '.join(topics)}, not {topic!r}")
    return phrase(f"explain.{topic}").text(lang)
