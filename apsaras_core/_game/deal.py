"""The deal."""

from __future__ import annotations

import hashlib
import os

from .._model.ruleset import STANDARD, Rules
from .._model.terms import HAND_SIZE, Color, as_int
from .position import State


def new_round(*, seed: int | str | None = None, starter: Color = Color.RED, rules: Rules = STANDARD) -> State:
    """An empty table, and four cards dealt to each player.

    A seed gives the same deal on every Python version, so keep it as secret as the hands. Without one,
    the deal is unpredictable.
    """
    seed = as_int(seed)
    if seed is not None and not isinstance(seed, (int, str)):
        raise TypeError(f"a seed is a whole number or a string, not {seed!r}")
    key = os.urandom(32) if seed is None else str(seed).encode()
    # `random.shuffle` may change between Python versions; sorting by a hash does not.
    order = sorted(range(len(rules.deck)), key=lambda n: hashlib.sha256(bytes([n]) + key).digest())
    cards = [rules.deck[n] for n in order]
    hands = {Color.RED: cards[:HAND_SIZE], Color.BLUE: cards[HAND_SIZE : 2 * HAND_SIZE]}
    return State((), starter, hands=hands, rules=rules)
