"""A puzzle while it is being set up, when it need not yet be possible."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import Any

import attrs

from apsaras_core import STANDARD, Apsara, Color, Goal, InvalidPosition, Position, Rules, Step, View
from apsaras_core._messages import Phrase, phrase, phrase_of
from apsaras_core._model.terms import NAMES, NAMES_OF, TOP_DIE

from .._parsing.position_reader import read_standalone, read_written_position
from .._parsing.rule_tags import read_rule_tag
from .._parsing.tag_values import read_goal
from .._text.tag_names import RULE_TAGS

_DEFAULT_TURNS = 2

# With fewer than eight cards, the rules take a table for one in set-up, which this is not.
_SET_UP_DEFECTS = (
    "name-skipped",
    "hand-size",
    "die-in-set-up",
    "heard-in-set-up",
    "marker-in-set-up",
    "wrong-mover",
)


@attrs.frozen
class Defect:
    """What stands in the way of a puzzle, and the `apsaras` that cause it."""

    message: Phrase
    apsaras: tuple[str, ...] = ()


def _sort_key(apsara: Apsara) -> int:
    return NAMES.index(apsara.name)


def _defect_of(message: Phrase) -> Defect:
    facts = message.facts
    return Defect(message, (facts["apsara"],) if "apsara" in facts else tuple(facts.get("apsaras", ())))


@attrs.frozen
class Composition:
    """The goal's colour is the mover. It is immutable: each method gives a new one."""

    rules: Rules
    apsaras: tuple[Apsara, ...]
    markers: Mapping[Color, Step | None]
    goal: Goal

    @staticmethod
    def of(position: Position, goal: Goal | None = None) -> Composition:
        markers = {color: position.marker(color) for color in Color}
        return Composition(
            position.rules, position.apsaras, markers, goal or Goal(position.mover, _DEFAULT_TURNS)
        )

    @staticmethod
    def from_tags(tags: Mapping[str, str]) -> Composition:
        """What a record's tags say, though its Position or its Goal be impossible. Raises NotationError."""
        rules = STANDARD
        for name in filter(tags.__contains__, RULE_TAGS):
            rules, _ = read_standalone(tags[name], partial(read_rule_tag, rules, name))
        written = read_standalone(tags["Position"], partial(read_written_position, rules=rules))
        goal = Goal(written.mover, _DEFAULT_TURNS)
        if "Goal" in tags:
            goal = attrs.evolve(
                read_standalone(tags["Goal"], partial(read_goal, start=None)), color=written.mover
            )
        markers = {color: written.markers.get(color) for color in Color}
        return Composition(rules, tuple(sorted(written.apsaras, key=_sort_key)), markers, goal)

    def apsara(self, name: str) -> Apsara:
        """Raises KeyError if it is not on the table."""
        return {each.name: each for each in self.apsaras}[name]

    def next_names(self) -> list[str]:
        """The first free name of each side that has one."""
        taken = {each.name for each in self.apsaras}
        free = ([name for name in NAMES_OF[color] if name not in taken] for color in Color)
        return [names[0] for names in free if names]

    def without(self, name: str) -> Composition:
        return attrs.evolve(self, apsaras=tuple(each for each in self.apsaras if each.name != name))

    def with_apsara(self, apsara: Apsara) -> Composition:
        """In place of any other of its name."""
        apsaras = sorted([*self.without(apsara.name).apsaras, apsara], key=_sort_key)
        return attrs.evolve(self, apsaras=tuple(apsaras))

    def changed(self, name: str, **changes: Any) -> Composition:
        """With those fields of one apsara changed, and its others made to agree with them."""
        new = attrs.evolve(self.apsara(name), **changes)
        if new.card:
            return self.with_apsara(
                attrs.evolve(new, heard=new.heard and new.face_down, effect=new.card.effect)
            )
        effect = new.effect if new.heard else None
        return self.with_apsara(attrs.evolve(new, turned=False, face_down=True, effect=effect))

    def view(self) -> View:
        """With every card that has been named. Raises InvalidPosition."""
        return View(self.apsaras, self.goal.color, self.markers, rules=self.rules)

    def defects(self) -> list[Defect]:
        """Empty exactly if the goal can be asked."""
        missing = len(NAMES) - len(self.apsaras)
        try:
            self.goal.solver_view(self.view())
        except InvalidPosition as error:
            found = [
                message
                for message in phrase_of(error).facts["defects"]
                if message.key.split(".")[1] not in _SET_UP_DEFECTS
            ]
            return [
                *map(_defect_of, found),
                *[Defect(phrase("compose.missing", count=missing))] * bool(missing),
            ]
        except ValueError as error:
            sixes = tuple(each.name for each in self.apsaras if each.die == TOP_DIE)
            return [Defect(phrase_of(error), sixes) if sixes else _defect_of(phrase_of(error))]
        return []
