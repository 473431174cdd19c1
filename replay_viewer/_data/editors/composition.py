"""A puzzle that is being composed. Its position may still be incomplete or illegal."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import attrs

import notation
from apsaras_core import TOP_DIE, Apsara, Color, Goal, InvalidPosition, Position, Rules, Step, View
from apsaras_core.messages import Phrase, as_phrase

from ..messages import phrase

NAMES = tuple(name for color in Color for name in color.apsara_names)

_DEFAULT_TURNS = 2

# The core treats a table with fewer than eight cards as being in set-up, and reports these defects. They do not apply
# to an unfinished puzzle.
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
    """A reason why the composition is not a valid puzzle yet, and the `apsaras` that cause it."""

    message: Phrase
    apsaras: tuple[str, ...] = ()


def _sort_key(apsara: Apsara) -> int:
    return NAMES.index(apsara.name)


def _defect_of(message: Phrase) -> Defect:
    facts = message.facts
    return Defect(message, (facts["apsara"],) if "apsara" in facts else tuple(facts.get("apsaras", ())))


@attrs.frozen
class Composition:
    """The parts of a puzzle. The goal's colour is the mover. It is immutable: each method gives a new one."""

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
        """The composition in a record's tags, even if the Position or the Goal is illegal. Raises NotationError."""
        rules = notation.parse_rules(tags)
        parts = notation.parse_position_parts(tags["Position"], rules)
        goal = notation.parse_goal(tags["Goal"]) if "Goal" in tags else Goal(parts.mover, _DEFAULT_TURNS)
        return Composition(
            rules,
            tuple(sorted(parts.apsaras, key=_sort_key)),
            parts.markers,
            attrs.evolve(goal, color=parts.mover),
        )

    def apsara(self, name: str) -> Apsara:
        """Raises KeyError if it is not on the table."""
        return {each.name: each for each in self.apsaras}[name]

    def next_names(self) -> list[str]:
        """The first free name of each side that has one."""
        taken = {each.name for each in self.apsaras}
        free = ([name for name in color.apsara_names if name not in taken] for color in Color)
        return [names[0] for names in free if names]

    def without(self, name: str) -> Composition:
        return attrs.evolve(self, apsaras=tuple(each for each in self.apsaras if each.name != name))

    def with_apsara(self, apsara: Apsara) -> Composition:
        """Add an apsara, replacing any of the same name."""
        apsaras = sorted([*self.without(apsara.name).apsaras, apsara], key=_sort_key)
        return attrs.evolve(self, apsaras=tuple(apsaras))

    def changed(self, name: str, **changes: Any) -> Composition:
        """Change some fields of one apsara, and adjust her other fields to be consistent with them."""
        new = attrs.evolve(self.apsara(name), **changes)
        if new.card:
            return self.with_apsara(
                attrs.evolve(new, heard=new.heard and new.face_down, effect=new.card.effect)
            )
        effect = new.effect if new.heard else None
        return self.with_apsara(attrs.evolve(new, turned=False, face_down=True, effect=effect))

    def view(self) -> View:
        """The position, in which every named card is known. Raises InvalidPosition."""
        return View(self.apsaras, self.goal.color, self.markers, rules=self.rules)

    def defects(self) -> list[Defect]:
        """What keeps this from being a valid puzzle; empty if nothing does."""
        missing = len(NAMES) - len(self.apsaras)
        try:
            self.goal.solver_view(self.view())
        except InvalidPosition as error:
            found = [
                message
                for message in as_phrase(error).facts["defects"]
                if message.key.split(".")[1] not in _SET_UP_DEFECTS
            ]
            return [
                *map(_defect_of, found),
                *[Defect(phrase("compose.missing", count=missing))] * bool(missing),
            ]
        except ValueError as error:
            sixes = tuple(each.name for each in self.apsaras if each.die == TOP_DIE)
            return [Defect(as_phrase(error), sixes) if sixes else _defect_of(as_phrase(error))]
        return []
