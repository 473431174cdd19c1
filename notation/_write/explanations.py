"""Sentences that tell a player what to do, and what the rules are."""

from __future__ import annotations

from typing import Literal, get_args

from apsaras_core import Effect, Goal, Step
from apsaras_core.messages import Language

from .._messages import phrase

Stage = Literal["card", "lying", "cell", "dancer", "step", "target", "pass"]
"""What a Picker asks for next."""

_Rule = Literal["place", "dance", "music", "score", "winning"]
RULE_TOPICS: tuple[_Rule, ...] = get_args(_Rule)
"""The topics for `explain` that together sum up the rules, in the order to read them."""


def explain(topic: Stage | _Rule | Goal | Step | Effect, lang: Language = "en") -> str:
    """A short text for a player, in whole sentences.

    >>> explain("dancer")
    'Choose a dancer.'

    For a Picker's stage it says what to choose, for a Goal what that demands, and for a Step or an Effect what it does
    under the standard rules. `place`, `dance`, `music` and `score` together sum up a round, and `winning` says how a
    match is won. Raises ValueError for any other topic.
    """
    if isinstance(topic, Goal):
        key = "wins-by" if topic.margin > 1 else topic.kind
        return phrase(f"explain.goal.{key}", margin=topic.margin, color=topic.color).text(lang)
    if isinstance(topic, (Step, Effect)):
        return phrase(f"explain.{type(topic).__name__.lower()}.{topic}").text(lang)
    if topic not in (topics := (*get_args(Stage), *RULE_TOPICS)):
        raise ValueError(
            f"a topic is a Goal or one of {', '.join(topics)}, or a Step or an Effect, not {topic!r}"
        )
    return phrase(f"explain.{topic}").text(lang)


def tip(stage: Stage, lang: Language = "en") -> str:
    """The rule that a newcomer needs at a Picker's stage, in a line or two. Raises ValueError for anything else.

    >>> tip("cell")
    'Each card must touch another, at a side or a corner.'
    """
    if stage not in get_args(Stage):
        raise ValueError(f"a stage is one of {', '.join(get_args(Stage))}, not {stage!r}")
    return phrase(f"tip.{stage}").text(lang)
