"""One round as a PettingZoo AEC environment. It needs `pip install pettingzoo`; the library does not.

An observation and its action mask are made from the agent's View alone, so neither holds a secret.

    python examples/pettingzoo_env.py     # a round of random play
"""

from __future__ import annotations

import random
from itertools import product
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

import notation
from apsaras_core import (
    STANDARD,
    Color,
    Dance,
    Direction,
    Effect,
    Move,
    Placement,
    Rules,
    Step,
    View,
    new_round,
)

NAMES = [f"{side}{number}" for side in "RB" for number in "1234"]
CELLS = list(product(range(-1, 8), repeat=2))  # all that a placement can name

# Every move has a number. A dance's effect is left out, since it is that of the dancer's card.
ACTIONS = [
    ("pass",),
    *product(["place"], range(9), CELLS, (False, True), (False, True)),
    *product(["dance"], "1234", Step, [None, *Direction], [None, *NAMES]),
]
NUMBERS = {action: number for number, action in enumerate(ACTIONS)}


def number_of(move: Move, rules: Rules) -> int:
    if isinstance(move, Placement):
        return NUMBERS["place", rules.deck.index(move.card), move.cell, move.turned, move.face_down]
    if isinstance(move, Dance):
        return NUMBERS["dance", move.dancer[1], move.step, move.direction, move.target]
    return NUMBERS["pass",]


def encoded(view: View, color: Color) -> np.ndarray:
    """A row for each apsara, then one for the hand, then one for the wheel. 0 is absent or unknown."""
    deck, rows = view.rules.deck, np.zeros((10, 9), np.int8)
    for each in view.apsaras:
        card, effect = [None, *deck].index(each.card), [None, *Effect].index(each.effect)
        lying = each.lotus or 0, each.turned, each.face_down, each.heard
        rows[NAMES.index(each.name)] = each.die, *each.cell, card, effect, *lying
    rows[8] = [card in view.hand(color) for card in deck]
    rows[9, :4] = (
        *([None, *Step].index(view.marker(side)) for side in Color),
        color is Color.BLUE,
        view.mover is color,
    )
    return rows


_METADATA = {"name": "flying_apsaras_v0", "render_modes": ["ansi"], "is_parallelizable": False}


class FlyingApsaras(AECEnv[str, dict[str, np.ndarray], int | None]):
    """The reward is 1 for the round's winner and -1 for the loser. A round is cut off after `max_plies`."""

    metadata = _METADATA

    def __init__(self, rules: Rules = STANDARD, max_plies: int = 300, render_mode: str | None = None) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.rules, self.max_plies, self.render_mode = rules, max_plies, render_mode
        self.possible_agents = [color.value for color in Color]
        self._deals = random.Random()
        self._actions = {agent: spaces.Discrete(len(ACTIONS)) for agent in self.possible_agents}
        self._observations = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 9, (10, 9), np.int8),
                action_mask=spaces.Box(0, 1, (len(ACTIONS),), np.int8),
            )
            for agent in self.possible_agents
        }

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self._actions[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self._observations[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._deals.seed(int(seed))
        starter = self._deals.choice(list(Color))
        self._state, self._plies = (
            new_round(seed=self._deals.getrandbits(64), starter=starter, rules=self.rules),
            0,
        )
        self.agents, self.agent_selection = list(self.possible_agents), starter.value
        self.rewards, self._cumulative_rewards = dict.fromkeys(self.agents, 0), dict.fromkeys(self.agents, 0)
        self.terminations, self.truncations = (
            dict.fromkeys(self.agents, False),
            dict.fromkeys(self.agents, False),
        )
        self.infos = {agent: {} for agent in self.agents}

    def _legal(self, view: View) -> dict[int, Move]:
        return {number_of(move, self.rules): move for move in view.legal_moves()}

    def observe(self, agent: str) -> dict[str, np.ndarray]:
        view, mask = self._state.view(Color(agent)), np.zeros(len(ACTIONS), np.int8)
        if view.mover == agent:
            mask[list(self._legal(view))] = 1
        return {"observation": encoded(view, Color(agent)), "action_mask": mask}

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        move = None if action is None else self._legal(self._state.view(self._state.mover)).get(int(action))
        if move is None:
            raise ValueError(f"action {action} is not legal now: choose among those of the action mask")
        self._state, self._plies = self._state.play(move), self._plies + 1
        outcome = self._state.outcome
        for color in Color:
            self.rewards[color.value] = int(np.sign(outcome.lead(color))) if outcome else 0
            self.terminations[color.value] = bool(outcome)
            self.truncations[color.value] = not outcome and self._plies >= self.max_plies
        self.agent_selection = self._state.mover.value
        self._accumulate_rewards()

    def render(self) -> str:
        return notation.diagram(self._state.view(None))

    def close(self) -> None:
        """There is nothing to release."""


env = raw_env = FlyingApsaras  # the names under which PettingZoo's own environments are made

if __name__ == "__main__":
    game = env(render_mode="ansi")
    game.reset()
    for agent in game.agent_iter():
        mask = game.observe(agent)["action_mask"]
        is_done = game.terminations[agent] or game.truncations[agent]
        game.step(None if is_done else game.action_space(agent).sample(mask))
    print(game.render())
